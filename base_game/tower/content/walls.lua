-- Structures that steer enemies.

prototype "wall" {
  abstract = true,
  extends = "room",
  piece = { group = "Outworks" },
  locked = { by = "fortification" },
  health = { max = 40 },
}

prototype "moat" {
  extends = "wall",
  info = {
    name = "Moat",
    description = "Its sluice floods the ground on both sides. Build it on the ground floor.",
  },
  piece = { cost = 6 },
  hinders = { whom = "walking", reach = 3, speed = 0.4 },
  look = { cell = { 0, 10 } },
}

prototype "parapet" {
  extends = "wall",
  info = { name = "Parapet", description = "Sheer stone, slow to climb past." },
  piece = { cost = 7 },
  hinders = { whom = "climbing", reach = 1, speed = 0.35 },
  look = { cell = { 1, 10 } },
}

prototype "crenels" {
  extends = "wall",
  info = {
    name = "Crenels",
    description = "Flyers go round them if they can, and nothing can leap onto them.",
  },
  piece = { cost = 6 },
  body = { blocks = append { "crenels" } },
  hinders = { whom = "flying", reach = 2, speed = 0.5 },
  look = { cell = { 2, 10 } },
}

prototype "cornice" {
  extends = "wall",
  info = { name = "Cornice", description = "An overhang with no grip: each enemy falls from under it once." },
  piece = { cost = 14 },
  room = { overhangs = true },
  body = { width = 3 },
  slippery = {},
  look = { cell = { 3, 10 }, span = { 3, 1 } },
}

prototype "murder_hole" {
  extends = "wall",
  info = {
    name = "Murder hole",
    description = "An overhang that drops stones on all below it, and a column to each side.",
  },
  piece = { cost = 18 },
  room = { overhangs = true },
  body = { width = 2 },
  drops_stones = { damage = 10, reload = 1.5, depth = 3, scatter = 1 },
  look = { cell = { 4, 7 }, span = { 2, 1 } },
}
