-- What the map is drawn from.

prototype "omen" { abstract = true, omen = {}, look = { sheet = "art/emblems.png", cell = { 0, 2 } } }

prototype "fight" {
  extends = "omen",
  info = { name = "A plain fight", description = "The wave, and nothing more." },
  omen = { weight = 8 },
}

prototype "first_fight" { extends = "fight", omen = { ends = "first" } }

prototype "boss" {
  extends = "omen",
  info = { name = "The Ogre King", description = "He leads the last wave himself." },
  omen = { ends = "last", brings = { { enemy = "ogre_king" } } },
  look = { cell = { 4, 2 } },
}

prototype "brood_boss" {
  extends = "boss",
  info = { name = "The Broodmother", description = "She leads the last wave herself." },
  omen = { brings = { { enemy = "broodmother" } } },
  look = { cell = { 5, 2 } },
}

prototype "drake_boss" {
  extends = "boss",
  info = { name = "The Night Drake", description = "It leads the last wave itself." },
  omen = { brings = { { enemy = "drake" } } },
  look = { cell = { 6, 2 } },
}

prototype "lich_boss" {
  extends = "boss",
  info = { name = "The Lich", description = "He leads the last wave himself." },
  omen = { brings = { { enemy = "lich" } } },
  look = { cell = { 7, 2 } },
}

prototype "shop" {
  extends = "omen",
  info = { name = "A pedlar", description = "He comes ahead of the wave, with relics for sale." },
  omen = { weight = 3, from_wave = 3, sells = 3 },
  look = { cell = { 2, 2 } },
}

prototype "elite" {
  abstract = true,
  extends = "omen",
  omen = { relic = true, from_wave = 3 },
  look = { cell = { 1, 2 } },
}

prototype "bat_swarm" {
  extends = "elite",
  info = { name = "Wings on the moon", description = "Bats join the wave. Hold it to win a relic." },
  omen = { from_wave = 2, brings = { { enemy = "bat", per_wave = 0.8 } } },
}

prototype "spider_nest" {
  extends = "elite",
  info = { name = "Webs in the wood", description = "Spiders join the wave. Hold it to win a relic." },
  omen = { brings = { { enemy = "spider", per_wave = 0.6 } } },
}

prototype "beetle_march" {
  extends = "elite",
  info = { name = "A clicking in the dark", description = "Beetles join the wave. Hold it to win a relic." },
  omen = { brings = { { enemy = "beetle", per_wave = 0.4 } } },
}

prototype "sapper_gang" {
  extends = "elite",
  info = { name = "Hammers on stone", description = "Sappers join the wave. Hold it to win a relic." },
  omen = { brings = { { enemy = "sapper", per_wave = 0.35 } } },
}

prototype "archer_band" {
  extends = "elite",
  info = {
    name = "Black arrows",
    description = "Archers come for your soldiers. Hold the wave to win a relic.",
  },
  omen = { brings = { { enemy = "archer", per_wave = 0.5 } } },
}

prototype "dilemma" { abstract = true, extends = "omen", look = { cell = { 3, 2 } } }

prototype "hermit" {
  extends = "dilemma",
  info = { name = "A hermit", description = "He has carried one book for forty years, and he is hungry." },
  omen = {
    choices = {
      { text = "Buy the book", gold = -10, lore = 3 },
      { text = "Share a meal and listen", lore = 1 },
    },
  },
}

prototype "barrow" {
  extends = "dilemma",
  info = { name = "An open barrow", description = "Something glitters in it, and something snores." },
  omen = {
    choices = {
      { text = "Take the treasure", relic = true, angers = "brute" },
      { text = "Pick up the coins by the door", gold = 6 },
    },
  },
}

prototype "collector" {
  extends = "dilemma",
  info = { name = "A collector", description = "She pays well for a wizard's notes." },
  omen = { choices = { { text = "Sell them", gold = 18, lore = -2 }, { text = "Keep your secrets" } } },
}

prototype "architect" {
  extends = "dilemma",
  info = { name = "An architect", description = "She has lost her patron, and kept her drawings." },
  omen = {
    choices = {
      { text = "Pay for her lodging", gold = -12, blueprint = true },
      { text = "Ask her about mortar", lore = 1 },
    },
  },
}

prototype "altar" {
  extends = "dilemma",
  info = { name = "A black altar", description = "There is a gift on it, and a knife." },
  omen = {
    from_wave = 3,
    choices = { { text = "Take both", relic = true, health = -8 }, { text = "Pray elsewhere", health = 2 } },
  },
}

prototype "toll_bridge" {
  extends = "dilemma",
  info = { name = "A toll bridge", description = "The troll who keeps it is asleep on the takings." },
  omen = {
    from_wave = 4,
    choices = { { text = "Empty the box", gold = 25, angers = "troll" }, { text = "Tiptoe past" } },
  },
}

-- She is on no map: triggers/bard.lua brings her.
prototype "bard" {
  info = { name = "A bard", description = "She is short of one good song." },
  look = { sheet = "art/emblems.png", cell = { 3, 2 } },
}
