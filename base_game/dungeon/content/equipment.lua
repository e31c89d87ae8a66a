-- All that can be carried.

prototype "any_item" {
  abstract = true,
  equipment = {},
  look = { sheet = "art/equipment.png", size = { 16, 16 } },
}
prototype "any_potion" { abstract = true, extends = "any_item", equipment = { stack = 6, free = true } }

prototype "coin" {
  extends = "any_item",
  info = { name = "Coins", description = "They go to the bank on leaving." },
  equipment = { stack = 100, price = 1, currency = true },
  look = { cell = { 0, 0 } },
}

prototype "dagger" {
  extends = "any_item",
  info = { name = "Dagger", description = "Can be thrown once, for 2 dice." },
  equipment = {
    price = 25,
    slots = { "hand" },
    on_use = {
      {
        target = "range",
        range = 8,
        relation = "foe",
        effects = { { effect = "damage", dice = 2, against = "defence" } },
      },
    },
  },
  look = { cell = { 1, 0 } },
}

prototype "staff" {
  extends = "any_item",
  info = { name = "Staff", description = "+1 attack. Strikes diagonally. Two hands." },
  equipment = {
    price = 100,
    slots = { "hand", "off_hand" },
    passives = { { figure = "attack", add = 1 }, { figure = "range", at_least = 1.5 } },
  },
  look = { cell = { 2, 0 } },
}

prototype "short_sword" {
  extends = "any_item",
  info = { name = "Short sword", description = "+1 attack." },
  tags = { list = { "heavy" } },
  equipment = { price = 150, slots = { "hand" }, passives = { { figure = "attack", add = 1 } } },
  look = { cell = { 3, 0 } },
}

prototype "broadsword" {
  extends = "any_item",
  info = { name = "Broadsword", description = "+2 attack." },
  tags = { list = { "heavy" } },
  equipment = { price = 250, slots = { "hand" }, passives = { { figure = "attack", add = 2 } } },
  look = { cell = { 4, 0 } },
}

prototype "long_sword" {
  extends = "any_item",
  info = { name = "Long sword", description = "+2 attack. Strikes diagonally." },
  tags = { list = { "heavy" } },
  equipment = {
    price = 350,
    slots = { "hand" },
    passives = { { figure = "attack", add = 2 }, { figure = "range", at_least = 1.5 } },
  },
  look = { cell = { 5, 0 } },
}

prototype "crossbow" {
  extends = "any_item",
  info = { name = "Crossbow", description = "+1 attack. Shoots 12 tiles. Two hands." },
  tags = { list = { "heavy" } },
  equipment = {
    price = 350,
    slots = { "hand", "off_hand" },
    passives = { { figure = "attack", add = 1 }, { figure = "range", at_least = 12 } },
  },
  look = { cell = { 6, 0 } },
}

prototype "battle_axe" {
  extends = "any_item",
  info = { name = "Battle axe", description = "+3 attack. Two hands." },
  tags = { list = { "heavy" } },
  equipment = { price = 450, slots = { "hand", "off_hand" }, passives = { { figure = "attack", add = 3 } } },
  look = { cell = { 7, 0 } },
}

prototype "helmet" {
  extends = "any_item",
  info = { name = "Helmet", description = "+1 defence." },
  tags = { list = { "armour" } },
  equipment = { price = 125, slots = { "head" }, passives = { { figure = "defence", add = 1 } } },
  look = { cell = { 0, 1 } },
}

prototype "shield" {
  extends = "any_item",
  info = { name = "Shield", description = "+1 defence." },
  tags = { list = { "armour" } },
  equipment = { price = 150, slots = { "off_hand" }, passives = { { figure = "defence", add = 1 } } },
  look = { cell = { 1, 1 } },
}

prototype "chain_mail" {
  extends = "any_item",
  info = { name = "Chain mail", description = "+1 defence." },
  tags = { list = { "armour" } },
  equipment = { price = 500, slots = { "body" }, passives = { { figure = "defence", add = 1 } } },
  look = { cell = { 2, 1 } },
}

prototype "plate_armour" {
  extends = "any_item",
  info = { name = "Plate armour", description = "+2 defence. One die fewer for movement." },
  tags = { list = { "armour" } },
  equipment = {
    price = 850,
    slots = { "body" },
    passives = { { figure = "defence", add = 2 }, { figure = "move_dice", add = -1, at_least = 1 } },
  },
  look = { cell = { 3, 1 } },
}

prototype "tools" {
  extends = "any_item",
  info = { name = "Tools", description = "Disarms a trap one time in two." },
  equipment = { price = 250, passives = { { figure = "disarm", at_least = 3 } } },
  look = { cell = { 4, 1 } },
}

prototype "warding_cloak" {
  extends = "any_item",
  info = { name = "Warding cloak", description = "+1 defence. Even a wizard can wear it." },
  equipment = { price = 400, slots = { "back" }, passives = { { figure = "defence", add = 1 } } },
  look = { cell = { 5, 1 } },
}

prototype "kings_blade" {
  extends = "any_item",
  info = { name = "The king's blade", description = "+3 attack." },
  tags = { list = { "heavy" } },
  equipment = { price = 700, slots = { "hand" }, passives = { { figure = "attack", add = 3 } } },
  look = { cell = { 6, 1 } },
}

prototype "iron_key" {
  extends = "any_item",
  info = { name = "Iron key", description = "Opens one locked door." },
  look = { cell = { 7, 1 } },
}

prototype "healing_potion" {
  extends = "any_potion",
  info = { name = "Healing potion", description = "Heals 4." },
  equipment = { price = 100, on_use = {
    { effects = { { effect = "heal", amount = 4 } } },
  } },
  look = { cell = { 0, 2 } },
}

prototype "strength_potion" {
  extends = "any_potion",
  info = { name = "Strength potion", description = "+2 attack for one blow." },
  equipment = {
    price = 60,
    on_use = {
      { effects = { { effect = "add_condition", what = "emboldened" } } },
    },
  },
  look = { cell = { 1, 2 } },
}

prototype "stoneskin_potion" {
  extends = "any_potion",
  info = { name = "Stoneskin potion", description = "+2 defence until hurt." },
  equipment = {
    price = 60,
    on_use = {
      { effects = { { effect = "add_condition", what = "stone_skinned" } } },
    },
  },
  look = { cell = { 2, 2 } },
}

prototype "haste_potion" {
  extends = "any_potion",
  info = { name = "Haste potion", description = "Doubles one move." },
  equipment = {
    price = 40,
    on_use = {
      { effects = { { effect = "add_condition", what = "hasted" } } },
    },
  },
  look = { cell = { 3, 2 } },
}

prototype "antidote" {
  extends = "any_potion",
  info = { name = "Antidote", description = "Ends poison, and heals 1." },
  equipment = {
    price = 30,
    on_use = {
      { effects = { { effect = "remove_condition", what = "poisoned" }, { effect = "heal", amount = 1 } } },
    },
  },
  look = { cell = { 4, 2 } },
}

prototype "silver_bell" {
  extends = "any_item",
  info = { name = "The silver bell", description = "Its note opens the barrow." },
  look = { cell = { 5, 2 } },
}

prototype "jade_idol" {
  extends = "any_item",
  info = { name = "The jade idol", description = "Both companies were paid for it." },
  look = { cell = { 6, 2 } },
}
