prototype "wizard" {
  info = { name = "Wizard", description = "Stands on the highest room. If he falls, the run is lost." },
  wizard = {},
  health = { max = 30 },
  fighter = { dexterity = 3 },
  weapon = { damage = 6, reload = 0.6, range = 1, shot = "zap" },
  mana = { most = 20 },
  look = { sheet = "art/wizard.png", size = { 16, 24 }, frames = 4, fps = 4, directions = 2, z = 20 },
}

prototype "soldier" {
  info = { name = "Soldier", description = "Walks from a barracks to a slot, and shoots from it." },
  soldier = { price = 4, upkeep = 2, speed = 2, climb_speed = 0.4 },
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
