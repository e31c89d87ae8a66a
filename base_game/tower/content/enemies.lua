-- Every prototype with `enemy` joins the waves that it lists. Their sheets are all laid out alike.

prototype "enemy" {
  abstract = true,
  enemy = { profile = "under_overhang" },
  walker = {},
  look = {
    directions = 2,
    z = 22,
    animations = {
      walk = { cell = { 0, 0 }, frames = 4, fps = 9 },
      climb = { cell = { 0, 1 }, frames = 4, fps = 9 },
      descend = { cell = { 0, 2 }, frames = 4, fps = 9 },
      hang = { cell = { 0, 3 }, frames = 4, fps = 9 },
      attack = { cell = { 0, 4 }, frames = 4, fps = 4 },
    },
  },
}

prototype "goblin" {
  extends = "enemy",
  info = { name = "Goblin", description = "Weak alone, and never alone." },
  health = { max = 12 },
  fighter = { dexterity = 3 },
  enemy = { attack = 4, speed = 3, bounty = 2, waves = { 3, 5, 7, 9, 11, 13, 15, 17, 19, 21 }, growth = 2 },
  look = { sheet = "art/goblin.png" },
}

prototype "brute" {
  extends = "enemy",
  info = { name = "Brute", description = "Slow and tough. Four of its blows fell the wizard." },
  health = { max = 34 },
  fighter = { dexterity = 1 },
  enemy = { attack = 9, speed = 1.5, bounty = 5, waves = { 0, 0, 0, 1, 1, 2, 2, 3, 3, 4 }, growth = 0.5 },
  look = { sheet = "art/brute.png" },
}

prototype "wisp" {
  extends = "enemy",
  info = { name = "Wisp", description = "Frail, quick and hard to hit." },
  health = { max = 8 },
  fighter = { dexterity = 6 },
  enemy = { attack = 3, speed = 4.5, bounty = 3, waves = { 0, 0, 0, 0, 0, 1, 2, 3, 4, 5 }, growth = 1 },
  look = { sheet = "art/wisp.png" },
}

-- These come with an omen, and in endless play.

prototype "bat" {
  extends = "enemy",
  info = { name = "Bat", description = "Cares nothing for walls. Guard the top." },
  health = { max = 9 },
  fighter = { dexterity = 4 },
  enemy = { profile = "fly", attack = 3, speed = 2.5, bounty = 3, growth = 1 },
  look = { sheet = "art/bat.png" },
}

prototype "spider" {
  extends = "enemy",
  info = { name = "Spider", description = "Takes short cuts between spires." },
  health = { max = 16 },
  fighter = { dexterity = 4 },
  enemy = { profile = "face_transfer", attack = 5, speed = 3.5, bounty = 4, growth = 0.75 },
  look = { sheet = "art/spider.png" },
}

prototype "beetle" {
  extends = "enemy",
  info = { name = "Beetle", description = "Its shell turns spikes and small shot." },
  health = { max = 24 },
  fighter = { defence = 3 },
  enemy = { profile = "surface_climb", attack = 6, speed = 2, bounty = 5, growth = 0.5 },
  look = { sheet = "art/beetle.png" },
}

prototype "sapper" {
  extends = "enemy",
  info = { name = "Sapper", description = "Brings down overhangs, and all that stands on them." },
  health = { max = 28 },
  fighter = { dexterity = 2, defence = 1 },
  enemy = { profile = "attack_overhang", attack = 12, speed = 2, bounty = 6, growth = 0.4 },
  look = { sheet = "art/sapper.png" },
}

prototype "archer" {
  extends = "enemy",
  info = {
    name = "Archer",
    description = "Picks off your soldiers as it climbs. The dead must be recruited anew.",
  },
  health = { max = 14 },
  fighter = { dexterity = 3 },
  enemy = { attack = 3, speed = 2.5, bounty = 4, growth = 0.5 },
  hunts = { damage = 4, reload = 1.2, range = 3.5 },
  look = { sheet = "art/archer.png" },
}

prototype "ogre_king" {
  extends = "enemy",
  info = { name = "Ogre King", description = "Tears through overhangs. Two of his blows fell the wizard." },
  health = { max = 480 },
  fighter = { defence = 2 },
  enemy = { profile = "attack_overhang", attack = 15, reload = 1.5, speed = 1, bounty = 30, growth = 0.2 },
  look = { sheet = "art/ogre_king.png", size = { 24, 24 } },
}
