prototype "wizard" {
  info = { name = "Wizard", description = "Stands on the highest room. If he falls, the run is lost." },
  wizard = {},
  health = { max = 30 },
  fighter = { dexterity = 3 },
  weapon = { damage = 6, reload = 0.6, range = 1, shot = "zap", colour = "#a270d4" },
  learning = { per_wave = 1, lore = 2 },
  mana = { most = 20 },
  look = { sheet = "art/wizard.png", size = { 16, 24 }, frames = 4, fps = 4, directions = 2, z = 20 },
}

prototype "soldier" {
  info = { name = "Soldier", description = "Walks from a barracks to a slot, and shoots from it." },
  soldier = { price = 4, upkeep = 2, speed = 2, climb_speed = 0.8 },
  health = { max = 8 },
  walker = {},
  look = {
    sheet = "art/soldier.png",
    directions = 2,
    z = 8,
    animations = {
      walk = { cell = { 0, 1 }, frames = 2, fps = 6 },
      climb = { cell = { 0, 2 }, frames = 2, fps = 3 },
      aim = { cell = { 0, 3 } },
    },
  },
}

prototype "engineer" {
  extends = "soldier",
  info = { name = "Engineer", description = "Mans a ballista." },
  soldier = { price = 6 },
  look = { sheet = "art/engineer.png" },
}

prototype "scholar" {
  extends = "soldier",
  info = { name = "Scholar", description = "Works in a library." },
  soldier = { price = 3, upkeep = 1 },
  health = { max = 5 },
  look = { sheet = "art/scholar.png" },
}
