-- What the units of every faction have in common. A faction's units extend these.

prototype "any_unit" {
  abstract = true,
  unit = {},
  health = { max = 30 },
  armour = {},
  weapon = {},
  mover = { navigation = "ground", speed = 2, radius = 0.35 },
  sight = { vision = "open_air", radius = 5 },
}

prototype "any_worker" {
  abstract = true,
  extends = "any_unit",
  info = { description = "Gathers gold and wood, builds and repairs." },
  price = { gold = 75, seconds = 5, key = "w" },
  weapon = { attack = 3, reload = 1.5 },
  worker = {},
}

prototype "any_infantry" {
  abstract = true,
  extends = "any_unit",
  info = { description = "Cheap armoured foot soldier." },
  price = { gold = 135, seconds = 6, key = "f" },
  health = { max = 60 },
  armour = { value = 2 },
  weapon = { attack = 6, reload = 1.2 },
  mover = { speed = 1.8 },
  soldier = {},
  melee = {},
}

prototype "any_archer" {
  abstract = true,
  extends = "any_unit",
  info = { description = "Strikes from afar, and falls quickly up close." },
  price = { gold = 150, wood = 50, seconds = 7, key = "a" },
  health = { max = 40 },
  weapon = { attack = 6, reload = 1, range = 5, against_buildings = 100 },
  sight = { radius = 6 },
  soldier = {},
  ranged = {},
}

prototype "any_cavalry" {
  abstract = true,
  extends = "any_unit",
  info = { description = "Fast, and heavily armoured." },
  price = { gold = 250, wood = 100, seconds = 9, key = "k" },
  health = { max = 90 },
  armour = { value = 4 },
  weapon = { attack = 8, reload = 1.4 },
  mover = { speed = 2.5, radius = 0.4 },
  soldier = {},
  melee = {},
}

prototype "any_siege" {
  abstract = true,
  extends = "any_unit",
  info = { description = "Outranges towers. Double damage to buildings, half to units." },
  price = { gold = 250, wood = 300, seconds = 12, key = "b" },
  health = { max = 110 },
  weapon = { attack = 25, reload = 3, range = 8, against_buildings = 200, against_units = 50 },
  mover = { speed = 1, radius = 0.45 },
  sight = { radius = 9 },
  soldier = {},
}

prototype "any_caster" {
  abstract = true,
  extends = "any_unit",
  price = { gold = 200, seconds = 8, key = "c" },
  health = { max = 25 },
  weapon = { attack = 2, reload = 1.5 },
  mover = { speed = 1.8 },
  sight = { radius = 6 },
  soldier = {},
  caster = {},
}
