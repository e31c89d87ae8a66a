-- What is had only as a blueprint, after a wave. Whatever is `locked` may be offered too.

prototype "armoury" {
  extends = "room",
  info = { name = "Armoury", description = "Slots beside it reload in three quarters of the time." },
  piece = { cost = 12, group = "Defence" },
  tower_rare = {},
  health = { max = 25 },
  tower_boosts = { with = "slot", field = "weapon.reload", times = 0.75 },
  look = { cell = { 1, 11 } },
}

prototype "prism" {
  extends = "room",
  info = { name = "Prism", description = "Turrets beside it deal 3 more." },
  piece = { cost = 12, group = "Defence" },
  tower_rare = {},
  health = { max = 15 },
  tower_boosts = { with = "tower_crystal", field = "weapon.damage", add = 3 },
  look = { cell = { 2, 11 } },
}

prototype "furnace" {
  extends = "room",
  info = { name = "Furnace", description = "Boilers beside it have 2 more output." },
  piece = { cost = 12, group = "Steam" },
  tower_rare = { needs = "boiler" },
  health = { max = 30 },
  tower_boosts = { with = "boiler", field = "boiler.output", add = 2 },
  look = { cell = { 3, 11 } },
}

prototype "alarm_bell" {
  extends = "room",
  info = { name = "Alarm bell", description = "Gives your soldiers time to reach their slots." },
  piece = { cost = 6, group = "Defence" },
  tower_rare = {},
  health = { max = 15 },
  tower_warns = { seconds = 6 },
  look = { cell = { 4, 11 } },
}

prototype "owl_roost" {
  extends = "room",
  info = { name = "Owl roost", description = "Its owls take flyers and thieves, and need no mana." },
  piece = { cost = 12, group = "Defence" },
  tower_rare = {},
  health = { max = 15 },
  weapon = { damage = 10, reload = 1.2, range = 6, shot = "owl" },
  tower_fowls = {},
  look = { cell = { 5, 11 } },
}

prototype "barbed_arrows" {
  info = { name = "Barbed arrows", description = "Every volley deals 2 more, before height." },
  tower_improvement = { field = "weapon.damage", with = "slot", add = 2, needs = "barracks" },
  look = { sheet = "art/emblems.png", cell = { 0, 6 } },
}

prototype "cut_crystals" {
  info = { name = "Cut crystals", description = "Turrets deal 1 more." },
  tower_improvement = {
    field = "weapon.damage",
    with = "tower_crystal",
    add = 1,
    needs = "tower_crystal",
    most = 3,
  },
  look = { sheet = "art/emblems.png", cell = { 1, 6 } },
}

prototype "narrow_nozzles" {
  info = { name = "Narrow nozzles", description = "Steam turrets deal 3 more." },
  tower_improvement = { field = "steam_turret.damage", add = 3, needs = "steam_turret" },
  look = { sheet = "art/emblems.png", cell = { 2, 6 } },
}

prototype "tempered_spikes" {
  info = { name = "Tempered spikes", description = "Spikes hurt 6 more times before they are blunt." },
  tower_improvement = { field = "room.pricks", add = 6 },
  look = { sheet = "art/emblems.png", cell = { 3, 6 } },
}

prototype "boulders" {
  info = { name = "Boulders", description = "Murder holes deal 4 more." },
  tower_improvement = { field = "drops_stones.damage", add = 4, needs = "drops_stones" },
  look = { sheet = "art/emblems.png", cell = { 4, 6 } },
}

prototype "true_names" {
  info = { name = "True names", description = "Spells deal half as much again." },
  tower_improvement = { field = "spell.damage", times = 1.5 },
  look = { sheet = "art/emblems.png", cell = { 5, 6 } },
}

prototype "silver_basins" {
  info = { name = "Silver basins", description = "Each moonwell holds 4 more mana." },
  tower_improvement = { field = "tower_moonwell.mana", add = 4, needs = "tower_moonwell" },
  look = { sheet = "art/emblems.png", cell = { 6, 6 } },
}

prototype "thick_walls" {
  info = { name = "Thick walls", description = "Rooms have 15 more health." },
  tower_improvement = { field = "health.max", with = "room", add = 15, most = 1 },
  look = { sheet = "art/emblems.png", cell = { 7, 6 } },
}
