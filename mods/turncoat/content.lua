-- The rules never ask who is a hero, so changing sides is a matter of a few attributes.

local PLAYED =
  { controller = "player", reveals_map = true, opens_doors = true, can_leave = true, capacity = 3 }

prototype "gargoyle" { extends = "dungeon:gargoyle", creature = PLAYED, health = { max = 5 } }
prototype "shaman" { extends = "dungeon:orc_shaman", creature = PLAYED, health = { max = 4 } }
prototype "archer" { extends = "dungeon:skeleton_archer", creature = PLAYED, health = { max = 3 } }

patch "dungeon:any_hero" { creature = { controller = "dungeon", reveals_map = false, can_leave = false } }

prototype "monsters" {
  info = { name = "The monsters" },
  side = { members = { "gargoyle", "shaman", "archer" } },
}

map "camp" { file = "maps/camp.json" }

prototype "camp" {
  info = { name = "The Heroes' Camp", description = "Four burglars are asleep in your cellar, on your gold." },
  level = { map = "camp", goals = { { goal = "kill", text = "Be rid of the heroes" } } },
}

patch "dungeon:hollow_crown" {
  info = { name = "Turncoat" },
  campaign = { teams = { "monsters", "dungeon:denizens" }, levels = { "camp" } },
}
