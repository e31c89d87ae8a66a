-- Every prototype with `piece` is in the library. Edit a number and save: it applies at once, even in mid-wave.

prototype "room" {
  abstract = true,
  piece = {},
  room = {},
  body = { width = 1, height = 1, blocks = { "rooms" } },
  look = { sheet = "art/rooms.png" },
}

prototype "spire" {
  extends = "room",
  info = { name = "Spire", description = "Plain stone. Every storey is a longer climb under fire." },
  piece = { cost = 3, group = "Structure" },
  health = { max = 20 },
  look = { cell = { 0, 0 }, variants = 4 },
}

prototype "buttress" {
  extends = "room",
  info = { name = "Buttress", description = "May hang one column out from the storey below." },
  piece = { cost = 6, group = "Structure" },
  room = { overhangs = true },
  body = { width = 2 },
  health = { max = 35 },
  look = { cell = { 0, 1 }, span = { 2, 1 } },
}

prototype "wide_buttress" {
  extends = "buttress",
  info = { name = "Wide buttress" },
  piece = { cost = 8 },
  body = { width = 3 },
  health = { max = 45 },
  look = { cell = { 2, 1 }, span = { 3, 1 } },
}

prototype "turret" {
  extends = "room",
  info = { name = "Turret", description = "Shoots by itself, for as long as the mana lasts." },
  piece = { cost = 10, group = "Defence" },
  health = { max = 18 },
  tower_crystal = {},
  weapon = { damage = 5, reload = 0.9, range = 3, mana = 1, shot = "bolt" },
  look = { cell = { 0, 2 }, frames = 4, fps = 5 },
}

prototype "moonwell" {
  extends = "room",
  info = { name = "Moonwell", description = "Gathers mana, if no room stands right on it." },
  piece = { cost = 8, group = "Defence" },
  health = { max = 15 },
  tower_moonwell = { mana = 8, per_storey = 1 },
  look = { cell = { 0, 11 } },
}

prototype "barracks" {
  extends = "room",
  info = { name = "Barracks", description = "Houses the soldiers who man your slots. Select it to recruit." },
  piece = { cost = 9, group = "Defence" },
  health = { max = 20 },
  tower_grounded = { storeys = 2 },
  barracks = { beds = 5, recruits = "soldier" },
  look = { cell = { 0, 3 } },
}

prototype "slot" {
  extends = "room",
  info = {
    name = "Slot",
    description = "Soldiers shoot from it, once they have walked here. The higher, the harder.",
  },
  piece = { cost = 11, group = "Defence" },
  health = { max = 18 },
  slot = { takes = "soldier", places = 2, volleys = { 5, 9, 13, 16 }, vantage = 0.06, best_storey = 8 },
  weapon = { reload = 0.9, range = 3, shot = "arrows" },
  look = { cell = { 1, 3 } },
}

prototype "gold_mine" {
  extends = "room",
  info = { name = "Gold mine", description = "Pays after every wave. The sooner it is dug, the more." },
  piece = { cost = 8, group = "Economy" },
  health = { max = 15 },
  mine = { gold = 4, loses = 1 },
  look = { cell = { 0, 4 }, frames = 4, fps = 3 },
}
