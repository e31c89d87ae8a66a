-- What the waves are drawn from. How many come follows from the campaign's `threats`.

prototype "rat_plague" {
  info = { name = "A plague of rats" },
  tower_warband = { from_wave = 2, until_wave = 7, pack = 6, members = { { enemy = "rat" } } },
}

prototype "goblin_mob" {
  info = { name = "A goblin mob" },
  tower_warband = { from_wave = 2, until_wave = 5, pack = 4, members = { { enemy = "goblin" } } },
}

prototype "marsh_lights" {
  info = { name = "Marsh lights" },
  tower_warband = { from_wave = 2, until_wave = 5, pack = 3, members = { { enemy = "wisp", share = 0.6 } } },
}

prototype "brute_squad" {
  info = { name = "A squad of brutes" },
  tower_warband = { from_wave = 3, until_wave = 6, pack = 2, members = { { enemy = "brute", share = 0.9 } } },
}

prototype "bat_cloud" {
  info = { name = "A cloud of bats" },
  tower_warband = { from_wave = 3, pack = 3, members = { { enemy = "bat" } } },
}

prototype "spider_brood" {
  info = { name = "A brood of spiders" },
  tower_warband = { from_wave = 3, pack = 3, members = { { enemy = "spider" } } },
}

prototype "shield_wall" {
  info = { name = "A shield wall" },
  tower_warband = { from_wave = 4, pack = 3, members = { { enemy = "shieldbearer" } } },
}

prototype "beetle_column" {
  info = { name = "A column of beetles" },
  tower_warband = { from_wave = 4, pack = 2, members = { { enemy = "beetle" } } },
}

prototype "bowmen" {
  info = { name = "Bowmen" },
  tower_warband = {
    from_wave = 4,
    pack = 2,
    members = { { enemy = "archer", share = 0.6 }, { enemy = "shieldbearer", share = 0.4 } },
  },
}

prototype "fire_kin" {
  info = { name = "Fire kin" },
  tower_warband = { from_wave = 4, pack = 3, members = { { enemy = "salamander" } } },
}

prototype "powder_train" {
  info = { name = "A powder train" },
  tower_warband = {
    from_wave = 4,
    pack = 3,
    members = { { enemy = "bomber", share = 0.45 }, { enemy = "spider", share = 0.55 } },
  },
}

prototype "wreckers" {
  info = { name = "Wreckers" },
  tower_warband = { from_wave = 5, pack = 2, members = { { enemy = "sapper" } } },
}

prototype "moth_flight" {
  info = { name = "A flight of moths" },
  tower_warband = {
    from_wave = 5,
    pack = 2,
    members = { { enemy = "moth", share = 0.6 }, { enemy = "bat", share = 0.4 } },
  },
}

prototype "troll_family" {
  info = { name = "A family of trolls" },
  tower_warband = { from_wave = 7, pack = 1, members = { { enemy = "troll" } } },
}
