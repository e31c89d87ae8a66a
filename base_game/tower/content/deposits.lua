-- What the seed lays under the site. Each betters some rooms of its column, at any height.

prototype "vein" {
  info = { name = "Vein of gold", description = "A gold mine in this column pays 2 more." },
  tower_deposit = { count = 2 },
  tower_boosts = { with = "mine", field = "mine.gold", add = 2 },
  look = { sheet = "art/emblems.png", cell = { 0, 7 } },
}

prototype "ley_line" {
  info = { name = "Ley line", description = "Turrets in this column use a quarter less mana." },
  tower_deposit = {},
  tower_boosts = { with = "tower_crystal", field = "weapon.mana", times = 0.75 },
  look = { sheet = "art/emblems.png", cell = { 1, 7 } },
}

prototype "hot_spring" {
  info = { name = "Hot spring", description = "A boiler in this column has 1 more output." },
  tower_deposit = {},
  tower_boosts = { with = "boiler", field = "boiler.output", add = 1 },
  look = { sheet = "art/emblems.png", cell = { 2, 7 } },
}

prototype "old_battlefield" {
  info = { name = "Old battlefield", description = "Slots in this column shoot half a cell further." },
  tower_deposit = {},
  tower_boosts = { with = "slot", field = "weapon.range", add = 0.5 },
  look = { sheet = "art/emblems.png", cell = { 3, 7 } },
}
