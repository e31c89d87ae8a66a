prototype "weapons_1" {
  info = { name = "Sharpened Blades", description = "+2 attack for infantry and cavalry." },
  price = { gold = 200, wood = 100, seconds = 20, key = "w" },
  upgrade = { effects = { { field = "weapon.attack", add = 2, with = "melee" } } },
}

prototype "weapons_2" {
  extends = "weapons_1",
  info = { name = "Tempered Blades" },
  price = { gold = 400, wood = 200, seconds = 30, needs = { "weapons_1" } },
}

prototype "armour_1" {
  info = { name = "Iron Shields", description = "+1 armour for all soldiers." },
  price = { gold = 200, wood = 100, seconds = 20, key = "a" },
  upgrade = { effects = { { field = "armour.value", add = 1, with = "soldier" } } },
}

prototype "armour_2" {
  extends = "armour_1",
  info = { name = "Steel Plate" },
  price = { gold = 400, wood = 200, seconds = 30, needs = { "armour_1" } },
}

prototype "missiles_1" {
  info = { name = "Barbed Missiles", description = "+2 attack for ranged troops." },
  price = { gold = 200, wood = 100, seconds = 20, key = "r" },
  upgrade = { effects = { { field = "weapon.attack", add = 2, with = "ranged" } } },
}

prototype "missiles_2" {
  extends = "missiles_1",
  info = { name = "Balanced Missiles" },
  price = { gold = 400, wood = 200, seconds = 30, needs = { "missiles_1" } },
}
