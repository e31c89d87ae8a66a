prototype "grass" { info = { name = "Grass" }, terrain = {} }

prototype "dirt" { info = { name = "Dirt" }, terrain = {} }

prototype "sand" { info = { name = "Sand" }, terrain = {} }

prototype "stumps" { info = { name = "Stumps" }, terrain = {} }

prototype "water" { info = { name = "Water" }, terrain = { blocks = true, navigable = true, share = 12 } }

prototype "stone" { info = { name = "Stone" }, terrain = { blocks = true, share = 4 } }

prototype "forest" {
  info = { name = "Forest" },
  terrain = { blocks = true, share = 15, wood = 200, leaves = "stumps" },
}

prototype "gold_mine" {
  info = { name = "Gold Mine", description = "Workers dig gold here until it collapses." },
  mine = { gold = 10000 },
  landmark = {},
  body = { width = 3, height = 3, blocks = { "footprints" } },
}

prototype "start" {
  info = { name = "Start", description = "On a drawn map, where a player's hall stands." },
  start = {},
  body = { width = 3, height = 3 },
}
