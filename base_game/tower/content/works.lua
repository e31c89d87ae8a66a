-- Rooms for steam, trade, housing, training and research.

prototype "boiler" {
  extends = "room",
  info = { name = "Boiler", description = "Needs one pipe to the ground, and another to its steam turrets." },
  piece = { cost = 16, group = "Steam" },
  locked = { by = "steamworks", offered = false },
  body = { height = 2 },
  health = { max = 30 },
  boiler = { mana = 0.25, output = 3 },
  look = { cell = { 0, 8 }, span = { 1, 2 }, frames = 2, fps = 4 },
}

prototype "mana_spring" {
  extends = "room",
  info = { name = "Mana spring", description = "Refills the mana during a wave. Needs a pipe to the ground." },
  piece = { cost = 28, group = "Steam" },
  locked = { by = "steamworks" },
  body = { width = 2, height = 2 },
  health = { max = 40 },
  spring = { mana = 1.5 },
  look = { cell = { 2, 8 }, span = { 2, 2 }, frames = 2, fps = 4 },
}

prototype "market" {
  extends = "room",
  info = { name = "Market", description = "The more who live in the tower, the more it pays." },
  piece = { cost = 10, group = "Economy" },
  locked = { by = "commerce" },
  health = { max = 15 },
  market = { customers = 2, most = 8 },
  look = { cell = { 4, 4 } },
}

prototype "vault" {
  extends = "room",
  info = { name = "Vault", description = "Pays interest on the gold that you keep." },
  piece = { cost = 12, group = "Economy" },
  locked = { by = "commerce" },
  health = { max = 40 },
  vault = { interest = 0.2, most = 10 },
  look = { cell = { 5, 4 } },
}

prototype "bunkhouse" {
  extends = "barracks",
  info = { name = "Bunkhouse", description = "Cheap beds for a large garrison." },
  piece = { cost = 16 },
  locked = { by = "commerce" },
  body = { width = 2 },
  health = { max = 30 },
  barracks = { beds = 12 },
  look = { cell = { 4, 5 }, span = { 2, 1 } },
}

prototype "workshop" {
  extends = "barracks",
  info = { name = "Workshop", description = "Trains and houses the engineers who man ballistas." },
  piece = { cost = 8 },
  locked = { by = "engineering", offered = false },
  barracks = { beds = 3, recruits = "engineer" },
  look = { cell = { 4, 3 } },
}

prototype "school" {
  extends = "barracks",
  info = { name = "School", description = "Trains and houses the scholars who work in libraries." },
  piece = { cost = 7, group = "Economy" },
  barracks = { beds = 2, recruits = "scholar" },
  look = { cell = { 4, 6 } },
}

prototype "library" {
  extends = "room",
  info = { name = "Library", description = "Scholars who reach it find lore, which pays for research." },
  piece = { cost = 8, group = "Economy" },
  health = { max = 15 },
  slot = { takes = "scholar", places = 2 },
  archive = { lore = 1 },
  look = { cell = { 5, 6 } },
}
