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
  info = { description = "Cheap armoured foot soldier. Beats cavalry, and falls to archers." },
  price = { gold = 135, seconds = 6, key = "f" },
  health = { max = 60 },
  armour = { value = 2, class = "infantry" },
  weapon = { attack = 6, reload = 1.2, against = { cavalry = 200 } },
  mover = { speed = 1.8 },
  soldier = {},
  melee = {},
}

prototype "any_archer" {
  abstract = true,
  extends = "any_unit",
  info = { description = "Strikes from afar. Beats infantry and flyers, and falls to cavalry and siege." },
  price = { gold = 150, wood = 50, seconds = 7, key = "a" },
  health = { max = 40 },
  weapon = {
    attack = 6,
    reload = 1,
    range = 5,
    against_buildings = 70,
    air = true,
    against = { infantry = 250, flyer = 150, cavalry = 40, engine = 50 },
  },
  sight = { radius = 6 },
  soldier = {},
  ranged = {},
}

prototype "any_cavalry" {
  abstract = true,
  extends = "any_unit",
  info = { description = "Fast, and heavily armoured. Rides down archers and siege, and falls to infantry." },
  price = { gold = 250, wood = 100, seconds = 9, key = "k" },
  health = { max = 90 },
  armour = { value = 4, class = "cavalry" },
  weapon = { attack = 8, reload = 1.4, against = { light = 150, engine = 250 } },
  mover = { speed = 2.5, radius = 0.4 },
  soldier = {},
  melee = {},
}

prototype "any_siege" {
  abstract = true,
  extends = "any_unit",
  info = { description = "Outranges towers, breaks buildings and hits a crowd at once. Falls to cavalry." },
  price = { gold = 250, wood = 300, seconds = 12, key = "b" },
  health = { max = 110 },
  armour = { class = "engine" },
  weapon = {
    attack = 25,
    reload = 3,
    range = 8,
    against_buildings = 200,
    against_units = 50,
    splash = 1.2,
    against = { light = 150, cavalry = 50 },
  },
  mover = { speed = 1, radius = 0.45 },
  sight = { radius = 9 },
  soldier = {},
}

prototype "any_caster" {
  abstract = true,
  extends = "any_unit",
  price = { gold = 200, seconds = 8, key = "c" },
  health = { max = 25 },
  weapon = { attack = 2, reload = 1.5, range = 4, air = true, missile = "spark" },
  mover = { speed = 1.8 },
  sight = { radius = 6 },
  soldier = {},
  caster = {},
}

prototype "any_flyer" {
  abstract = true,
  extends = "any_unit",
  info = { description = "Flies over everything, out of reach of hand weapons. Falls to archers and towers." },
  price = { gold = 300, wood = 100, seconds = 12, key = "g" },
  unit = { supply = 2 },
  health = { max = 80 },
  armour = { value = 1, class = "flyer" },
  weapon = { attack = 11, reload = 1.5, range = 3, air = true, missile = "spark" },
  mover = { navigation = "air", speed = 3, radius = 0 },
  sight = { radius = 7 },
  soldier = {},
  rts_flying = {},
}

prototype "any_ship" {
  abstract = true,
  extends = "any_unit",
  armour = { value = 2, class = "engine" },
  mover = { navigation = "sea", speed = 2.6, radius = 0.6 },
  sight = { radius = 7 },
  rts_ship = {},
}

prototype "any_warship" {
  abstract = true,
  extends = "any_ship",
  info = { description = "Fights ships, and shells the shore. Falls to flyers." },
  price = { gold = 300, wood = 200, seconds = 14, key = "w" },
  unit = { supply = 2 },
  health = { max = 160 },
  weapon = { attack = 16, reload = 2, range = 6, against_buildings = 100, missile = "bolt" },
  soldier = {},
}

prototype "any_transport" {
  abstract = true,
  extends = "any_ship",
  info = { description = "Carries 8 across the water. They drown if it sinks." },
  price = { gold = 150, wood = 150, seconds = 10, key = "t" },
  health = { max = 200 },
  weapon = remove,
  rts_transport = {},
}

prototype "any_hero" {
  abstract = true,
  extends = "any_unit",
  price = { gold = 500, wood = 100, seconds = 15, key = "h" },
  unit = { supply = 3 },
  health = { max = 180 },
  armour = { value = 3, class = "hero" },
  weapon = { attack = 12, reload = 1.2 },
  mover = { speed = 2.2, radius = 0.4 },
  sight = { radius = 7 },
  soldier = {},
  melee = {},
  caster = {},
  rts_regenerates = {},
  rts_hero = {},
}
