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
    description = "Soldiers climb between two storeys that both have one: slowly, and one at a time.",
  },
  piece = { cost = 2 },
  body = { blocks = { "stairs" } },
  look = { cell = { 0, 0 } },
}

prototype "pipe" {
  extends = "fitting",
  info = { name = "Pipe", description = "Joins the pipes beside it." },
  piece = { cost = 1 },
  body = { blocks = { "pipes" } },
  look = { cell = { 15, 1 }, hidden = true }, -- view/plumbing.lua draws it joined up.
}
