prototype "spyglass" {
  info = { name = "Spyglass", description = "Rooms shoot half a cell further." },
  relic = { price = 24, field = "weapon.range", with = "room", add = 0.5 },
  look = { sheet = "art/emblems.png", cell = { 0, 1 } },
}

prototype "whetstone" {
  info = { name = "Whetstone", description = "Every shot and volley deals 1 more." },
  relic = { price = 24, field = "weapon.damage", add = 1 },
  look = { sheet = "art/emblems.png", cell = { 1, 1 } },
}

prototype "moonstone" {
  info = { name = "Moonstone", description = "The pool holds 10 more mana." },
  relic = { price = 20, field = "mana.most", add = 10 },
  look = { sheet = "art/emblems.png", cell = { 2, 1 } },
}

prototype "troll_heart" {
  info = { name = "Troll's heart", description = "The wizard has 15 more health." },
  relic = { price = 16, field = "health.max", with = "wizard", add = 15 },
  look = { sheet = "art/emblems.png", cell = { 3, 1 } },
}

prototype "winged_boots" {
  info = { name = "Winged boots", description = "Stairs are climbed twice as fast." },
  relic = { price = 14, field = "soldier.climb_speed", times = 2 },
  look = { sheet = "art/emblems.png", cell = { 4, 1 } },
}

prototype "war_drum" {
  info = { name = "War drum", description = "Slots reload in four fifths of the time." },
  relic = { price = 28, field = "weapon.reload", with = "slot", times = 0.8 },
  look = { sheet = "art/emblems.png", cell = { 5, 1 } },
}

prototype "dowsing_rod" {
  info = { name = "Dowsing rod", description = "Each gold mine pays 1 more." },
  relic = { price = 16, field = "mine.gold", add = 1 },
  look = { sheet = "art/emblems.png", cell = { 6, 1 } },
}

prototype "shadow_cloak" {
  info = { name = "Shadow cloak", description = "The wizard has 5 more dexterity." },
  relic = { price = 14, field = "fighter.dexterity", with = "wizard", add = 5 },
  look = { sheet = "art/emblems.png", cell = { 7, 1 } },
}
