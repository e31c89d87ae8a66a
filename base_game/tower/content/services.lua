-- Fittings lie over rooms, one kind in a cell.

prototype "fitting" {
  abstract = true,
  piece = { group = "Infrastructure" },
  fitting = {},
  look = { sheet = "art/fittings.png", z = 4 },
}

prototype "stair" {
  extends = "fitting",
  info = {
    name = "Stair",
    description = "Soldiers climb between two storeys that both have one: slowly, and in single file.",
  },
  piece = { cost = 2 },
  body = { blocks = { "stairs" } },
  look = { cell = { 0, 0 } },
}

prototype "pipe" {
  extends = "fitting",
  info = {
    name = "Pipe",
    description = "Brings water up from the ground, or takes steam from a boiler. See Steamworks, under Research.",
  },
  pipe = {},
  piece = { cost = 1 },
  body = { blocks = { "pipes" } },
  look = { cell = { 15, 1 }, hidden = true }, -- view/plumbing.lua draws it joined up.
}

prototype "elevator" {
  extends = "fitting",
  info = {
    name = "Elevator",
    description = "Each unbroken shaft has a car that takes six, at five times a stair's speed.",
  },
  piece = { cost = 5 },
  body = { blocks = { "shafts" } },
  shaft = { car = "car" },
  look = { cell = { 1, 0 } },
}

prototype "car" {
  car = { capacity = 6, speed = 4 },
  walker = {},
  look = { sheet = "art/fittings.png", cell = { 2, 0 }, z = 9 },
}
