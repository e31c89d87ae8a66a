-- The deck of 24: 8 of gold, 6 potions, 4 hazards and 6 wandering monsters. Then treasures placed by hand.

prototype "any_treasure" {
  abstract = true,
  treasure = {},
  look = { sheet = "art/treasure.png", size = { 16, 16 } },
}

prototype "loose_change" {
  extends = "any_treasure",
  info = { name = "Loose change", description = "A few coins glint in the dust." },
  treasure = { weight = 3, gives = { { item = "coin", count = 25 } } },
  look = { cell = { 0, 0 } },
}

prototype "fat_purse" {
  extends = "any_treasure",
  info = { name = "A fat purse", description = "Someone hid a purse here." },
  treasure = { weight = 3, gives = { { item = "coin", count = 50 } } },
  look = { cell = { 1, 0 } },
}

prototype "hoard" {
  extends = "any_treasure",
  info = { name = "A hoard", description = "A false bottom, and a hoard beneath it!" },
  treasure = { weight = 2, gives = { { item = "coin", count = 100 } } },
  look = { cell = { 2, 0 } },
}

prototype "red_flask" {
  extends = "any_treasure",
  info = { name = "A red flask", description = "A red flask, still sealed." },
  treasure = { weight = 3, gives = { { item = "healing_potion" } } },
  look = { cell = { 3, 0 } },
}

prototype "amber_flask" {
  extends = "any_treasure",
  info = { name = "An amber flask", description = "An amber flask, warm to the touch." },
  treasure = { weight = 1, gives = { { item = "strength_potion" } } },
  look = { cell = { 4, 0 } },
}

prototype "grey_flask" {
  extends = "any_treasure",
  info = { name = "A grey flask", description = "A grey flask, oddly heavy." },
  treasure = { weight = 1, gives = { { item = "stoneskin_potion" } } },
  look = { cell = { 5, 0 } },
}

prototype "blue_flask" {
  extends = "any_treasure",
  info = { name = "A blue flask", description = "A blue flask that fizzes." },
  treasure = { weight = 1, gives = { { item = "haste_potion" } } },
  look = { cell = { 6, 0 } },
}

prototype "hidden_dart" {
  extends = "any_treasure",
  info = { name = "A hidden dart", description = "A dart springs from the woodwork!" },
  treasure = {
    weight = 2,
    returns = true,
    event = {
      { effects = { { effect = "damage", amount = 1 } } },
    },
  },
  look = { cell = { 7, 0 } },
}

prototype "foul_spores" {
  extends = "any_treasure",
  info = { name = "Foul spores", description = "A cloud of spores bursts out!" },
  treasure = {
    weight = 2,
    returns = true,
    event = {
      { effects = { { effect = "damage", dice = 1 }, { effect = "add_condition", what = "poisoned" } } },
    },
  },
  look = { cell = { 0, 1 } },
}

prototype "wandering_monster" {
  extends = "any_treasure",
  info = { name = "A wandering monster", description = "The noise draws something near!" },
  treasure = { weight = 6, returns = true, event = {
    { effects = { { effect = "spawn" } } },
  } },
  look = { cell = { 1, 1 } },
}

prototype "kings_blessing" {
  extends = "any_treasure",
  info = { name = "The kings' blessing", description = "The old kings lend you their strength." },
  treasure = {
    event = {
      { effects = { { effect = "change_figure", figure = "body", amount = 1 } } },
    },
  },
  look = { cell = { 2, 1 } },
}

prototype "old_chart" {
  extends = "any_treasure",
  info = { name = "An old chart", description = "A chart of these halls, traps and all." },
  treasure = {
    event = {
      { target = "self", effects = { { effect = "reveal", amount = 40 } } },
      { target = "map", pick = "all", place = "trigger", effects = { { effect = "reveal" } } },
    },
  },
  look = { cell = { 3, 1 } },
}

prototype "field_kit" {
  extends = "any_treasure",
  info = { name = "A field kit", description = "A surgeon's kit, with a flask for each who is near." },
  treasure = {
    event = {
      {
        target = "sight",
        range = 4,
        pick = "all",
        relation = "friend",
        effects = { { effect = "give_item", what = "healing_potion" } },
      },
    },
  },
  look = { cell = { 4, 1 } },
}
