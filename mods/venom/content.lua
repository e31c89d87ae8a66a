-- The room, and the strains that it can brew. The game's library finds the room by its `piece`.

prototype "alembic" {
  extends = "tower:room",
  info = {
    name = "Alembic",
    description = "Spits venom, which hurts long after the shot. Select it to brew.",
  },
  piece = { cost = 13, group = "Defence" },
  health = { max = 15 },
  weapon = { damage = 1, reload = 1.2, range = 3, mana = 0.5, shot = "tower:bolt", colour = "#7fb24c" },
  venom_brews = { strain = "creeping" },
  look = { sheet = "art/alembic.png", frames = 4, fps = 4 },
}

prototype "creeping" {
  info = { name = "Creeping", description = "When its victim dies, it passes to the nearest enemy." },
  venom_strain = { damage = 2, seconds = 4, spreads = 2 },
}

prototype "numbing" {
  info = { name = "Numbing", description = "Weaker, but its victim climbs slowly." },
  venom_strain = { damage = 1, seconds = 5, speed = 0.6 },
}

-- The bot builds one when it has all else that it wants.
patch "tower:garrison_plan" { plan = { wishes = append { { build = "alembic", x = 0, y = 9 } } } }
