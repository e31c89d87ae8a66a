-- Ways of doing harm, and what the horde sends against a tower that leans on one.

prototype "traps" {
  info = { name = "Traps" },
  tower_tactic = { kinds = { "spikes", "stone" }, answer = "bat", colour = "#7d8296" },
}

prototype "steam" {
  info = { name = "Steam" },
  tower_tactic = { kinds = { "steam" }, answer = "salamander", colour = "#b25d1f" },
}

prototype "arrows" {
  info = { name = "Arrows" },
  tower_tactic = { by = { "slot" }, answer = "shieldbearer", colour = "#93643d" },
}

prototype "sorcery" {
  info = { name = "Sorcery" },
  tower_tactic = { by = { "spell", "wizard" }, answer = "moth", colour = "#7143a6" },
}

prototype "turrets" {
  info = { name = "Turrets" },
  tower_tactic = { by = { "weapon" }, answer = "moth", colour = "#225f96" },
}
