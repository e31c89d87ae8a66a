-- Heroes, monsters and merchants. A hero's attack is 1, and the rest comes from the weapon in its pack.

prototype "any_creature" {
  abstract = true,
  creature = {},
  health = { max = 1 },
  pack = {},
  body = {},
  look = {
    sheet = "art/creatures.png",
    size = { 32, 32 },
    offset = { 0, -2 },
    z = 70,
    directions = 2,
    glide = 0.1,
  },
}

prototype "any_hero" {
  abstract = true,
  extends = "any_creature",
  creature = {
    controller = "player",
    reveals_map = true,
    opens_doors = true,
    can_leave = true,
    move_dice = 2,
    blocks = 2,
    capacity = 9,
  },
}

prototype "barbarian" {
  extends = "any_hero",
  info = { name = "Barbarian", description = "Hits hardest and lasts longest." },
  health = { max = 8 },
  creature = { mind = 2, conditions = { "whirlwind" } },
  pack = { contents = { { item = "broadsword" } } },
  look = { cell = { 0, 0 } },
}

prototype "dwarf" {
  extends = "any_hero",
  info = { name = "Dwarf", description = "Disarms traps five times in six." },
  health = { max = 7 },
  creature = { mind = 3, conditions = { "trapcraft" } },
  pack = { contents = { { item = "short_sword" } } },
  look = { cell = { 1, 0 } },
}

prototype "elf" {
  extends = "any_hero",
  info = { name = "Elf", description = "A sword, and the magic of earth." },
  health = { max = 6 },
  creature = { mind = 4, schools = { "earth" } },
  pack = { contents = { { item = "short_sword" } } },
  look = { cell = { 2, 0 } },
}

prototype "wizard" {
  extends = "any_hero",
  info = { name = "Wizard", description = "Nine spells and no armour." },
  health = { max = 4 },
  creature = { mind = 6, schools = { "fire", "water", "air" }, refuses = { "armour", "heavy" } },
  pack = { contents = { { item = "dagger" } } },
  look = { cell = { 3, 0 } },
}

prototype "goblin" {
  extends = "any_creature",
  info = { name = "Goblin" },
  creature = { move = 10, attack = 2, defence = 1, mind = 1 },
  look = { cell = { 0, 1 } },
}

prototype "goblin_archer" {
  extends = "any_creature",
  info = { name = "Goblin archer" },
  creature = { move = 8, attack = 1, defence = 1, mind = 1, range = 8 },
  look = { cell = { 1, 1 } },
}

prototype "orc" {
  extends = "any_creature",
  info = { name = "Orc" },
  creature = { move = 8, attack = 3, defence = 2, mind = 2, opens_doors = true },
  look = { cell = { 2, 1 } },
}

prototype "orc_shaman" {
  extends = "any_creature",
  info = { name = "Orc shaman", description = "Throws fire and mends its friends." },
  health = { max = 2 },
  creature = {
    move = 6,
    attack = 2,
    defence = 2,
    mind = 3,
    opens_doors = true,
    spells = { "ember", "mending_waters" },
  },
  look = { cell = { 3, 1 } },
}

prototype "bog_fiend" {
  extends = "any_creature",
  info = { name = "Bog fiend" },
  health = { max = 2 },
  creature = { move = 6, attack = 3, defence = 3, mind = 3 },
  look = { cell = { 4, 1 } },
}

prototype "skeleton" {
  extends = "any_creature",
  info = { name = "Skeleton" },
  tags = { list = { "undead" } },
  creature = { move = 6, attack = 2, defence = 2, mind = 0 },
  look = { cell = { 5, 1 } },
}

prototype "skeleton_archer" {
  extends = "any_creature",
  info = { name = "Skeleton archer" },
  tags = { list = { "undead" } },
  creature = { move = 6, attack = 2, defence = 1, mind = 0, range = 8 },
  look = { cell = { 6, 1 } },
}

prototype "zombie" {
  extends = "any_creature",
  info = { name = "Zombie" },
  tags = { list = { "undead" } },
  creature = { move = 5, attack = 2, defence = 3, mind = 0 },
  look = { cell = { 7, 1 } },
}

prototype "mummy" {
  extends = "any_creature",
  info = { name = "Mummy" },
  tags = { list = { "undead" } },
  health = { max = 2 },
  creature = { move = 4, attack = 3, defence = 4, mind = 0 },
  look = { cell = { 0, 2 } },
}

prototype "black_knight" {
  extends = "any_creature",
  info = { name = "Black knight" },
  health = { max = 3 },
  creature = { move = 7, attack = 4, defence = 4, mind = 3, opens_doors = true },
  look = { cell = { 1, 2 } },
}

prototype "gargoyle" {
  extends = "any_creature",
  info = { name = "Gargoyle" },
  tags = { list = { "warden" } },
  health = { max = 3 },
  creature = { move = 6, attack = 4, defence = 5, mind = 4 },
  look = { cell = { 2, 2 } },
}

prototype "cultist" {
  extends = "any_creature",
  info = { name = "Cultist", description = "Sings foes to sleep." },
  creature = {
    move = 6,
    attack = 2,
    defence = 2,
    mind = 4,
    opens_doors = true,
    spells = { "slumber", "ember" },
  },
  look = { cell = { 3, 2 } },
}

prototype "snagtooth" {
  extends = "any_creature",
  info = { name = "Snagtooth", description = "Chief of the cellar goblins." },
  tags = { list = { "chief" } },
  health = { max = 3 },
  creature = { move = 8, attack = 3, defence = 2, mind = 2, opens_doors = true },
  pack = { contents = { { item = "coin", count = 75 } } },
  look = { cell = { 4, 2 } },
}

prototype "gaoler" {
  extends = "any_creature",
  info = { name = "Grulk the Gaoler", description = "He keeps the key, and hurls those who ask for it." },
  health = { max = 4 },
  creature = { move = 7, attack = 4, defence = 3, mind = 2, opens_doors = true, conditions = { "hurl" } },
  pack = { contents = { { item = "iron_key" }, { item = "coin", count = 50 } } },
  look = { cell = { 5, 2 } },
}

prototype "morvane" {
  extends = "any_creature",
  info = {
    name = "Morvane, the Hollow King",
    description = "He calls up the dead, and drinks the life of the living.",
  },
  tags = { list = { "undead", "king" } },
  health = { max = 11 },
  creature = {
    move = 6,
    attack = 5,
    defence = 5,
    mind = 6,
    opens_doors = true,
    spells = { "raise_dead", "drain_life", "fire_bolt" },
    on_death = {
      { target = "map", pick = "all", keyword = "undead", effects = { { effect = "leave_map" } } },
    },
  },
  look = { cell = { 6, 2 } },
}

prototype "smith" {
  extends = "any_creature",
  info = { name = "Brenna the smith", description = "Weapons." },
  creature = {
    controller = "nobody",
    merchant = true,
    wares = { "dagger", "staff", "short_sword", "broadsword", "long_sword", "crossbow", "battle_axe" },
    scarce = { "broadsword", "long_sword", "crossbow", "battle_axe" },
  },
  look = { cell = { 4, 0 } },
}

prototype "armourer" {
  extends = "any_creature",
  info = { name = "Osric the armourer", description = "Armour and tools." },
  creature = {
    controller = "nobody",
    merchant = true,
    wares = { "helmet", "shield", "chain_mail", "plate_armour", "tools" },
    scarce = { "shield", "chain_mail", "plate_armour", "tools" },
  },
  look = { cell = { 5, 0 } },
}

prototype "apothecary" {
  extends = "any_creature",
  info = { name = "Old Maud", description = "Potions." },
  creature = {
    controller = "nobody",
    merchant = true,
    wares = { "healing_potion", "strength_potion", "stoneskin_potion", "haste_potion", "antidote" },
    scarce = { "strength_potion", "stoneskin_potion", "haste_potion", "antidote" },
  },
  look = { cell = { 6, 0 } },
}

prototype "abbot" {
  extends = "mummy",
  info = { name = "Abbot Orrin", description = "Dead since Monday, and only half way through his sermon." },
  tags = { list = { "undead", "abbot" } },
  health = { max = 4 },
  creature = { defence = 3, opens_doors = true },
}

prototype "sexton" {
  extends = "any_creature",
  info = { name = "Tansy the sexton", description = "She has not slept for a week." },
  creature = { controller = "nobody" },
  look = { cell = { 6, 0 } },
}
