-- What the buildings of every faction have in common. A faction's buildings extend these.

prototype "any_building" {
  abstract = true,
  building = {},
  landmark = {},
  armour = {},
  body = { width = 2, height = 2, blocks = { "footprints" } },
  sight = { vision = "open_air", radius = 4 },
}

prototype "any_hall" {
  abstract = true,
  extends = "any_building",
  info = { description = "Trains workers, takes gold and wood, and feeds 10." },
  price = { gold = 1200, wood = 800, seconds = 20, key = "h" },
  health = { max = 1200 },
  body = { width = 3, height = 3 },
  sight = { radius = 8 },
  building = { supply = 10 },
  depot = { gold = true, wood = true },
  producer = {},
}

prototype "any_farm" {
  abstract = true,
  extends = "any_building",
  info = { description = "Feeds 4 more units." },
  price = { gold = 100, wood = 50, seconds = 8, key = "f" },
  health = { max = 400 },
  building = { supply = 4 },
}

prototype "any_barracks" {
  abstract = true,
  extends = "any_building",
  info = { description = "Trains infantry." },
  price = { gold = 200, wood = 150, seconds = 15, key = "b" },
  health = { max = 800 },
  body = { width = 3, height = 3 },
  producer = {},
}

prototype "any_mill" {
  abstract = true,
  extends = "any_building",
  info = { description = "Takes wood, trains ranged troops and improves their missiles." },
  price = { gold = 150, wood = 100, seconds = 10, key = "l" },
  health = { max = 600 },
  depot = { wood = true },
  producer = {},
}

prototype "any_smithy" {
  abstract = true,
  extends = "any_building",
  info = { name = "Blacksmith", description = "Improves weapons and armour." },
  price = { gold = 200, wood = 150, seconds = 12, key = "k" },
  health = { max = 600 },
  producer = { makes = { "weapons_1", "weapons_2", "armour_1", "armour_2" } },
}

prototype "any_stable" {
  abstract = true,
  extends = "any_building",
  info = { description = "Trains cavalry and builds siege engines." },
  price = { gold = 300, wood = 150, seconds = 15, key = "e" },
  health = { max = 500 },
  body = { width = 3, height = 3 },
  producer = {},
}

prototype "any_tower" {
  abstract = true,
  extends = "any_building",
  info = { description = "Shoots at enemies within 6 cells." },
  price = { gold = 200, wood = 100, seconds = 10, key = "t" },
  health = { max = 500 },
  sight = { radius = 8 },
  weapon = {
    attack = 6,
    range = 6,
    reload = 1.2,
    against_buildings = 100,
    air = true,
    against = { flyer = 200 },
    missile = "arrow",
  },
}

prototype "any_temple" {
  abstract = true,
  extends = "any_building",
  info = { description = "Trains spellcasters." },
  price = { gold = 350, wood = 200, seconds = 15, key = "c" },
  health = { max = 700 },
  body = { width = 3, height = 3 },
  producer = {},
}

prototype "any_aviary" {
  abstract = true,
  extends = "any_building",
  info = { description = "Trains flyers." },
  price = { gold = 300, wood = 200, seconds = 15, key = "v" },
  health = { max = 500 },
  producer = {},
}

prototype "any_shipyard" {
  abstract = true,
  extends = "any_building",
  info = { description = "Builds ships. It must stand on the shore." },
  price = { gold = 200, wood = 200, seconds = 15, key = "s" },
  health = { max = 700 },
  body = { width = 3, height = 3 },
  sight = { radius = 6 },
  producer = {},
  rts_coastal = {},
}

prototype "any_wall" {
  abstract = true,
  extends = "any_building",
  info = { description = "Stops whatever walks. Drag to lay a line of them." },
  price = { gold = 10, wood = 20, seconds = 2, key = "w" },
  health = { max = 300 },
  armour = { value = 3 },
  body = { width = 1, height = 1 },
  sight = { radius = 1.5 },
  rts_wall = {},
}

prototype "any_gate" {
  abstract = true,
  extends = "any_wall",
  info = { description = "A way through a wall, which shuts while an enemy is near." },
  price = { gold = 50, wood = 50, seconds = 4, key = "g" },
  armour = { value = 2 },
  body = { blocks = { "gateways" } },
  sight = { radius = 5 },
  rts_gate = {},
}
