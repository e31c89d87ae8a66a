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

-- These come in warbands, with an omen, and in endless play.

prototype "bat" {
  extends = "enemy",
  info = { name = "Bat", description = "Cares nothing for walls. Guard the top." },
  health = { max = 9 },
  fighter = { dexterity = 4 },
  enemy = { profile = "fly", attack = 3, speed = 2.5, bounty = 1, growth = 1, threat = 20 },
  look = { sheet = "art/bat.png" },
}

prototype "spider" {
  extends = "enemy",
  info = { name = "Spider", description = "Takes short cuts between spires." },
  health = { max = 16 },
  fighter = { dexterity = 4 },
  enemy = { profile = "face_transfer", attack = 5, speed = 3.5, bounty = 1, growth = 0.75, threat = 22 },
  look = { sheet = "art/spider.png" },
}

prototype "beetle" {
  extends = "enemy",
  info = { name = "Beetle", description = "Its shell turns spikes and small shot." },
  health = { max = 24 },
  fighter = { defence = 3 },
  enemy = { profile = "surface_climb", attack = 6, speed = 2, bounty = 2, growth = 0.5, threat = 36 },
  look = { sheet = "art/beetle.png" },
}

prototype "sapper" {
  extends = "enemy",
  info = { name = "Sapper", description = "Brings down overhangs, and all that stands on them." },
  health = { max = 28 },
  fighter = { dexterity = 2, defence = 1 },
  enemy = { profile = "attack_overhang", attack = 12, speed = 2, bounty = 2, growth = 0.4, threat = 40 },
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
  enemy = { attack = 3, speed = 2.5, bounty = 1, growth = 0.5, threat = 32 },
  hunts = { damage = 4, reload = 1.2, range = 3.5 },
  look = { sheet = "art/archer.png" },
}

prototype "rat" {
  extends = "enemy",
  info = { name = "Rat", description = "Not worth an arrow, and there are always more." },
  health = { max = 4 },
  enemy = { attack = 1, speed = 4, growth = 2, threat = 7 },
  look = { sheet = "art/rat.png" },
}

prototype "shieldbearer" {
  extends = "enemy",
  info = { name = "Shieldbearer", description = "Arrows stick in its shield. Anything else gets round it." },
  health = { max = 22 },
  enemy = { attack = 5, speed = 2, bounty = 1, growth = 0.5, threat = 30 },
  tower_resists = { tactic = "arrows", takes = 0.3 },
  look = { sheet = "art/shieldbearer.png" },
}

prototype "salamander" {
  extends = "enemy",
  info = { name = "Salamander", description = "It enjoys a hot bath." },
  health = { max = 20 },
  enemy = { attack = 4, speed = 2.5, bounty = 1, growth = 0.5, threat = 28 },
  tower_resists = { tactic = "steam", takes = 0.3 },
  look = { sheet = "art/salamander.png" },
}

prototype "moth" {
  extends = "enemy",
  info = { name = "Mana moth", description = "Drinks the pool dry from outside the walls." },
  health = { max = 10 },
  fighter = { dexterity = 2 },
  enemy = { profile = "fly", attack = 2, speed = 1.8, bounty = 1, growth = 0.5, threat = 28 },
  tower_drains = { mana = 0.8, range = 4 },
  look = { sheet = "art/moth.png" },
}

prototype "troll" {
  extends = "enemy",
  info = { name = "Troll", description = "Its wounds close. Hit it hard, and all at once." },
  health = { max = 70 },
  enemy = { attack = 10, speed = 1.4, bounty = 4, growth = 0.25, threat = 85 },
  tower_regenerates = { health = 3 },
  look = { sheet = "art/troll.png" },
}

prototype "bomber" {
  extends = "enemy",
  info = {
    name = "Bomber",
    description = "Blows up the first room that it meets. Give it a cheap one that holds nothing up.",
  },
  health = { max = 12 },
  enemy = { speed = 2.5, bounty = 2, growth = 0.25, threat = 60 },
  tower_explodes = { damage = 20, fuse = 3 },
  look = { sheet = "art/bomber.png" },
}

prototype "thief" {
  extends = "enemy",
  info = {
    name = "Thief",
    description = "Comes for a rich tower. A room that is walled in cannot be robbed.",
  },
  health = { max = 12 },
  fighter = { dexterity = 5 },
  enemy = { attack = 3, speed = 3.5 },
  tower_steals = { gold = 4 },
  look = { sheet = "art/thief.png" },
}

-- One of these leads the last wave.

prototype "ogre_king" {
  extends = "enemy",
  info = { name = "Ogre King", description = "Tears through overhangs. Two of his blows fell the wizard." },
  health = { max = 420 },
  fighter = { defence = 2 },
  enemy = { profile = "attack_overhang", attack = 15, reload = 1.5, speed = 1, bounty = 30, growth = 0.2 },
  tower_resists = { tactic = "arrows", takes = 0.6 },
  look = { sheet = "art/ogre_king.png", size = { 24, 24 } },
}

prototype "broodmother" {
  extends = "enemy",
  info = { name = "Broodmother", description = "Her young run ahead of her, and draw your fire." },
  health = { max = 330 },
  enemy = { profile = "face_transfer", attack = 8, speed = 0.9, bounty = 30, growth = 0.1 },
  tower_breeds = { young = "spiderling", count = 4, seconds = 2.5 },
  look = { sheet = "art/broodmother.png", size = { 24, 24 } },
}

prototype "spiderling" {
  extends = "enemy",
  info = { name = "Spiderling", description = "One of many." },
  health = { max = 7 },
  enemy = { profile = "face_transfer", attack = 2, speed = 3 },
  look = { sheet = "art/spiderling.png" },
}

prototype "drake" {
  extends = "enemy",
  info = {
    name = "Night Drake",
    description = "Flies up the wall, burning rooms and snatching soldiers. Spikes cannot touch it.",
  },
  health = { max = 400 },
  enemy = { profile = "fly", attack = 10, reload = 1.5, speed = 0.9, bounty = 30, growth = 0.1 },
  hunts = { damage = 8, reload = 1.5, range = 2.5 },
  tower_strafes = { damage = 7, seconds = 1.5, range = 2 },
  look = { sheet = "art/drake.png", size = { 24, 24 } },
}

prototype "lich" {
  extends = "enemy",
  info = {
    name = "Lich",
    description = "Wards himself against whatever has hurt him most. Have a second weapon.",
  },
  health = { max = 290 },
  enemy = { attack = 10, reload = 1.5, speed = 1, bounty = 30, growth = 0.1 },
  tower_adapts = { takes = 0.5 },
  tower_drains = { mana = 0.5, range = 4 },
  look = { sheet = "art/lich.png", size = { 24, 24 } },
}
