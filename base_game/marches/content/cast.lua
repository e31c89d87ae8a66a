-- Who is in the story. tools/art draws their portraits.

prototype "maren" {
  extends = "rts:marshal",
  info = {
    name = "Maren Ashby",
    description = "Warden of the beacons. She heals and heartens those near her.",
  },
  unit = { supply = 0 },
  health = { max = 220 },
  armour = { value = 3 },
  weapon = { attack = 13, reload = 1.2 },
  marches_warden = { leads = true },
  core_portrait = { sheet = "art/portraits.png", size = { 48, 48 }, cell = { 0, 0 } },
  portrait = { sheet = "art/portraits.png", size = { 48, 48 }, cell = { 0, 0 } },
}

prototype "odo" {
  extends = "rts:knight",
  info = { name = "Sir Odo", description = "An old knight, whom nothing keeps down for long." },
  unit = { supply = 0 },
  health = { max = 180 },
  armour = { value = 4, class = "hero" },
  weapon = { attack = 11, reload = 1.4 },
  mover = { speed = 2.2 },
  sight = { radius = 7 },
  caster = { spells = { "rts:stomp", "rts:battle_cry" } },
  rts_regenerates = {},
  rts_hero = {},
  marches_warden = {},
  core_portrait = { sheet = "art/portraits.png", size = { 48, 48 }, cell = { 1, 0 } },
  portrait = { sheet = "art/portraits.png", size = { 48, 48 }, cell = { 1, 0 } },
}

prototype "wick" {
  extends = "rts:cleric",
  info = { name = "Brother Wick", description = "He carries the ember from which every beacon is lit." },
  health = { max = 140 },
  weapon = remove,
  caster = remove,
  soldier = remove,
  mover = { speed = 1.1 },
  core_portrait = { sheet = "art/portraits.png", size = { 48, 48 }, cell = { 2, 0 } },
  portrait = { sheet = "art/portraits.png", size = { 48, 48 }, cell = { 2, 0 } },
}

prototype "sal" {
  info = { name = "Captain Sal" },
  core_portrait = { sheet = "art/portraits.png", size = { 48, 48 }, cell = { 3, 0 } },
}

prototype "gharra" {
  extends = "rts:warchief",
  info = { name = "Gharra", description = "Warchief of the Horde. She is looking for someone." },
  rts_hero = { level = 4 },
  health = { max = 420 },
  marches_yields = {},
  core_portrait = { sheet = "art/portraits.png", size = { 48, 48 }, cell = { 4, 0 } },
  portrait = { sheet = "art/portraits.png", size = { 48, 48 }, cell = { 4, 0 } },
}

prototype "tuk" {
  extends = "rts:peon",
  info = { name = "Tuk", description = "Gharra's son." },
  weapon = remove,
  worker = remove,
  mover = { speed = 2.6 },
  core_portrait = { sheet = "art/portraits.png", size = { 48, 48 }, cell = { 5, 0 } },
  portrait = { sheet = "art/portraits.png", size = { 48, 48 }, cell = { 5, 0 } },
}

prototype "corvin" {
  extends = "rts:marshal",
  info = { name = "Margrave Corvin", description = "Lord of the Marches, who would like to be more." },
  rts_hero = { level = 4 },
  health = { max = 500 },
  marches_yields = {},
  core_portrait = { sheet = "art/portraits.png", size = { 48, 48 }, cell = { 6, 0 } },
  portrait = { sheet = "art/portraits.png", size = { 48, 48 }, cell = { 6, 0 } },
}

prototype "guard" {
  extends = "rts:footman",
  info = { name = "Crow Guard", description = "One of the Margrave's own men." },
  health = { max = 70 },
  weapon = { attack = 10, reload = 1.2 },
}

prototype "watchman" {
  extends = "rts:archer",
  info = { name = "Watchman", description = "Keeps the Margrave's woods, and his secrets." },
  weapon = { attack = 9, reload = 1.2, range = 5 },
  sight = { radius = 5 },
}

prototype "gaoler" {
  extends = "guard",
  info = { name = "The gaoler", description = "He sleeps with the keys under his pillow." },
  health = { max = 150 },
  core_portrait = { sheet = "art/portraits.png", size = { 48, 48 }, cell = { 7, 0 } },
  portrait = { sheet = "art/portraits.png", size = { 48, 48 }, cell = { 7, 0 } },
}

prototype "pilgrim" {
  extends = "rts:worker",
  info = { name = "Villager", description = "Carrying what is left of Harrow." },
  health = { max = 50 },
  weapon = remove,
  worker = remove,
  mover = { speed = 1.1 },
  look = { animations = { walk = { cell = { 29, 0 }, fps = 7 } } },
}
