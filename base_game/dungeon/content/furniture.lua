-- Things that stand in the way, and things to search.

prototype "any_furniture" {
  abstract = true,
  furniture = {},
  pack = {},
  look = { sheet = "art/furniture.png", size = { 48, 56 }, z = 40 },
}
prototype "any_scenery" { abstract = true, extends = "any_furniture", furniture = { searchable = false } }

prototype "chest" {
  extends = "any_furniture",
  info = { name = "Chest" },
  furniture = { draws = false },
  pack = { contents = { { item = "coin", count = 60 } } },
  look = { cell = { 0, 0 }, animations = { searched = { cell = { 1, 0 } } } },
}

prototype "barrel" {
  extends = "any_furniture",
  info = { name = "Barrel" },
  look = { cell = { 2, 0 } },
}

prototype "crate" {
  extends = "any_furniture",
  info = { name = "Crate" },
  look = { cell = { 3, 0 } },
}

prototype "table" {
  extends = "any_furniture",
  info = { name = "Table" },
  body = { width = 2, height = 2 },
  look = { cell = { 4, 0 } },
}

prototype "bookcase" {
  extends = "any_furniture",
  info = { name = "Bookcase" },
  body = { width = 2, height = 1 },
  furniture = { blocks_sight = true },
  look = { cell = { 5, 0 } },
}

prototype "weapon_rack" {
  extends = "any_furniture",
  info = { name = "Weapon rack" },
  furniture = { draws = false },
  pack = { contents = { { item = "dagger" } } },
  look = { cell = { 6, 0 } },
}

prototype "throne" {
  extends = "any_furniture",
  info = { name = "Throne" },
  look = { cell = { 7, 0 } },
}

prototype "tomb" {
  extends = "any_furniture",
  info = { name = "Tomb" },
  body = { width = 1, height = 2 },
  look = { cell = { 0, 1 } },
}

prototype "altar" {
  extends = "any_furniture",
  info = { name = "Altar" },
  body = { width = 2, height = 1 },
  look = { cell = { 1, 1 } },
}

prototype "bench" {
  extends = "any_furniture",
  info = { name = "Alchemist's bench" },
  body = { width = 2, height = 1 },
  furniture = { draws = false },
  pack = { contents = { { item = "healing_potion" } } },
  look = { cell = { 2, 1 } },
}

prototype "pillar" {
  extends = "any_scenery",
  info = { name = "Pillar" },
  furniture = { blocks_sight = true },
  look = { cell = { 3, 1 } },
}

prototype "rubble" {
  extends = "any_scenery",
  info = { name = "Fallen block" },
  furniture = { blocks_sight = true },
  look = { cell = { 4, 1 } },
}

prototype "sack" {
  extends = "any_furniture",
  info = { name = "Sack" },
  furniture = { blocks_walking = false, loose = true, draws = false },
  look = { cell = { 5, 1 } },
}

prototype "fountain" {
  extends = "any_scenery",
  info = { name = "Healing fountain", description = "Its one draught heals 4." },
  furniture = {
    on_use = {
      { effects = { { effect = "heal", amount = 4 } } },
      { target = "self", effects = { { effect = "become", what = "dry_fountain" } } },
    },
  },
  look = { cell = { 6, 1 } },
}

prototype "dry_fountain" {
  extends = "any_scenery",
  info = { name = "Dry fountain" },
  look = { cell = { 7, 1 } },
}

prototype "brazier" {
  extends = "any_scenery",
  info = { name = "Brazier" },
  look = { cell = { 0, 2 }, frames = 3, fps = 6 },
}

prototype "statue" {
  extends = "any_scenery",
  info = { name = "Statue" },
  look = { cell = { 3, 2 } },
}

prototype "stall" {
  extends = "any_scenery",
  info = { name = "Market stall" },
  body = { width = 2, height = 1 },
  look = { cell = { 4, 2 } },
}

prototype "tree" {
  extends = "any_scenery",
  info = { name = "Tree" },
  look = { cell = { 5, 2 } },
}

prototype "well" {
  extends = "any_scenery",
  info = { name = "Well" },
  look = { cell = { 6, 2 } },
}

prototype "anvil" {
  extends = "any_scenery",
  info = { name = "Anvil" },
  look = { cell = { 7, 2 } },
}
