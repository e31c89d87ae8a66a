prototype "kingdom" {
  info = {
    name = "The Kingdom",
    description = "Holds its ground with shields, longbows and stone, and its clerics keep an army on its feet.",
  },
  faction = { hall = "town_hall", units = { "worker", "worker", "worker", "footman", "footman" } },
}

prototype "worker" {
  extends = "any_worker",
  info = { name = "Worker" },
  worker = {
    builds = {
      "farm",
      "barracks",
      "lumber_mill",
      "blacksmith",
      "stable",
      "tower",
      "church",
      "town_hall",
      "aviary",
      "shipyard",
      "wall",
      "gate",
    },
  },
}

prototype "footman" {
  extends = "any_infantry",
  info = { name = "Footman" },
  armour = { shield = 10 },
}

prototype "archer" {
  extends = "any_archer",
  info = { name = "Archer" },
  weapon = { range = 6, missile = "arrow" },
}

prototype "knight" { extends = "any_cavalry", info = { name = "Knight" }, weapon = { attack = 9 } }

prototype "ballista" {
  extends = "any_siege",
  info = { name = "Ballista" },
  weapon = { reload = 2.8, air = true, against = { flyer = 40 }, missile = "bolt" },
}

prototype "cleric" {
  extends = "any_caster",
  info = { name = "Cleric", description = "Heals the wounded, unbidden or on order." },
  caster = { spells = { "heal" } },
}

prototype "gryphon" { extends = "any_flyer", info = { name = "Gryphon" }, health = { max = 90 } }

prototype "galley" {
  extends = "any_warship",
  info = { name = "Galley" },
  weapon = { range = 7, air = true, against = { flyer = 40 } },
}

prototype "ferry" { extends = "any_transport", info = { name = "Ferry" }, health = { max = 240 } }

prototype "marshal" {
  extends = "any_hero",
  info = { name = "Marshal", description = "A hero, who heals and heartens an army." },
  price = { needs = { "barracks" } },
  caster = { spells = { "succour", "battle_cry", "judgement" } },
}

prototype "town_hall" {
  extends = "any_hall",
  info = { name = "Town Hall" },
  producer = { makes = { "worker", "keep", "marshal" } },
}

prototype "keep" {
  extends = "town_hall",
  info = { name = "Keep", description = "A stronger hall, which unlocks the Church." },
  price = { gold = 800, wood = 400, seconds = 25, key = "u" },
  health = { max = 1400 },
  producer = { makes = { "worker", "marshal" } },
}

prototype "farm" {
  extends = "any_farm",
  info = { name = "Farm" },
  price = { needs = { "town_hall" } },
}

prototype "barracks" {
  extends = "any_barracks",
  info = { name = "Barracks" },
  price = { needs = { "town_hall" } },
  producer = { makes = { "footman" } },
}

prototype "lumber_mill" {
  extends = "any_mill",
  info = { name = "Lumber Mill" },
  price = { needs = { "town_hall" } },
  producer = { makes = { "archer", "missiles_1", "missiles_2" } },
}

prototype "blacksmith" {
  extends = "any_smithy",
  price = { needs = { "lumber_mill" } },
}

prototype "stable" {
  extends = "any_stable",
  info = { name = "Stable" },
  price = { needs = { "barracks" } },
  producer = { makes = { "knight", "ballista" } },
}

prototype "tower" {
  extends = "any_tower",
  info = { name = "Tower" },
  price = { needs = { "lumber_mill" } },
}

prototype "church" {
  extends = "any_temple",
  info = { name = "Church" },
  price = { needs = { "keep" } },
  producer = { makes = { "cleric" } },
}

prototype "aviary" {
  extends = "any_aviary",
  info = { name = "Aviary" },
  price = { needs = { "stable" } },
  producer = { makes = { "gryphon" } },
}

prototype "shipyard" {
  extends = "any_shipyard",
  info = { name = "Shipyard" },
  price = { needs = { "lumber_mill" } },
  producer = { makes = { "ferry", "galley" } },
}

prototype "wall" { extends = "any_wall", info = { name = "Wall" }, health = { max = 400 } }

prototype "gate" { extends = "any_gate", info = { name = "Gate" }, health = { max = 400 } }
