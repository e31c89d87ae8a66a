-- The turrets that must be researched. The plain one is in rooms.lua.

prototype "frost_turret" {
  extends = "turret",
  info = { name = "Frost turret", description = "Slows its target and those around it." },
  piece = { cost = 12 },
  locked = { by = "crystals" },
  weapon = { damage = 2, reload = 1.6, splash = 1.5, colour = "#e8fcff" },
  chills = { speed = 0.5, seconds = 2 },
  look = { cell = { 0, 5 } },
}

prototype "flame_turret" {
  extends = "turret",
  info = { name = "Flame turret", description = "Short of reach, but it burns a whole crowd." },
  piece = { cost = 14 },
  locked = { by = "crystals" },
  weapon = { damage = 8, reload = 1.2, range = 2, mana = 2, splash = 1.5, colour = "#ee7052" },
  look = { cell = { 0, 6 } },
}

prototype "storm_turret" {
  extends = "turret",
  info = { name = "Storm turret", description = "Its lightning forks to three enemies." },
  piece = { cost = 18 },
  locked = { by = "crystals" },
  weapon = {
    damage = 9,
    reload = 1.5,
    range = 4,
    mana = 3,
    splash = 3.5,
    targets = 3,
    shot = "zap",
    colour = "#a270d4",
  },
  look = { cell = { 0, 7 } },
}

prototype "ballista" {
  extends = "slot",
  info = { name = "Ballista", description = "Long reach and a heavy bolt, if an engineer mans it." },
  piece = { cost = 16 },
  locked = { by = "engineering", brings = { "workshop" } },
  slot = { takes = "engineer", places = 1, volleys = { 20, 28, 34 } },
  weapon = { reload = 2, range = 6 },
  look = { cell = { 2, 3 } },
}

prototype "steam_turret" {
  extends = "room",
  info = {
    name = "Steam turret",
    description = "Scalds all that is near its open sides. Pipe it to a boiler.",
  },
  piece = { cost = 14, group = "Steam" },
  locked = { by = "steamworks", brings = { "boiler" } },
  health = { max = 20 },
  steam_turret = { damage = 13, seconds = 3 },
  look = { cell = { 3, 3 } },
}
