-- Ground. Each row of the sheet has four variants.

prototype "flagstones" {
  info = { name = "Flagstones" },
  floor = {},
  look = { sheet = "art/floors.png", cell = { 0, 0 }, variants = 4, z = -10 },
}

prototype "bricks" {
  info = { name = "Bricks" },
  floor = {},
  look = { sheet = "art/floors.png", cell = { 0, 1 }, variants = 4, z = -10 },
}

prototype "moss" {
  info = { name = "Mossy stone" },
  floor = {},
  look = { sheet = "art/floors.png", cell = { 0, 2 }, variants = 4, z = -10 },
}

prototype "planks" {
  info = { name = "Planks" },
  floor = {},
  look = { sheet = "art/floors.png", cell = { 0, 3 }, variants = 4, z = -10 },
}

prototype "marble" {
  info = { name = "Marble" },
  floor = {},
  look = { sheet = "art/floors.png", cell = { 0, 4 }, variants = 4, z = -10 },
}

prototype "crypt" {
  info = { name = "Crypt slabs" },
  floor = {},
  look = { sheet = "art/floors.png", cell = { 0, 5 }, variants = 4, z = -10 },
}

prototype "sand" {
  info = { name = "Sand" },
  floor = {},
  look = { sheet = "art/floors.png", cell = { 0, 6 }, variants = 4, z = -10 },
}

prototype "grass" {
  info = { name = "Grass" },
  floor = {},
  look = { sheet = "art/floors.png", cell = { 0, 7 }, variants = 4, z = -10 },
}

prototype "cobbles" {
  info = { name = "Cobbles" },
  floor = {},
  look = { sheet = "art/floors.png", cell = { 0, 8 }, variants = 4, z = -10 },
}

prototype "carpet" {
  info = { name = "Carpet" },
  floor = {},
  look = { sheet = "art/floors.png", cell = { 0, 9 }, variants = 4, z = -10 },
}

prototype "shallows" {
  info = { name = "Shallows" },
  floor = {},
  look = { sheet = "art/floors.png", cell = { 0, 10 }, variants = 4, z = -10 },
}
