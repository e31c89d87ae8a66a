map "den" { file = "maps/den.json" }

prototype "cub" { extends = "dungeon:goblin", info = { name = "Cub" }, creature = { defence = 0 } }
prototype "den_level" { extends = "dungeon:any_level", info = { name = "The Den" }, level = { map = "den" } }
prototype "errand" {
  extends = "dungeon:any_campaign",
  info = { name = "An Errand" },
  campaign = { levels = { "den_level" } },
}
