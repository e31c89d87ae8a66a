prototype "kingdom" {
  info = { name = "The Kingdom", description = "Its clerics keep an army on its feet." },
  faction = { hall = "town_hall", units = { "worker", "worker", "worker", "footman", "footman" } },
}

prototype "worker" {
  extends = "any_worker",
  info = { name = "Worker" },
  worker = {
    builds = { "farm", "barracks", "lumber_mill", "blacksmith", "stable", "tower", "church", "town_hall" },
  },
}

prototype "footman" { extends = "any_infantry", info = { name = "Footman" } }

prototype "archer" {
  extends = "any_archer",
  info = { name = "Archer" },
  weapon = { missile = "arrow" },
}

prototype "knight" { extends = "any_cavalry", info = { name = "Knight" } }

prototype "ballista" {
  extends = "any_siege",
  info = { name = "Ballista" },
  weapon = { missile = "bolt" },
}

prototype "cleric" {
  extends = "any_caster",
  info = { name = "Cleric", description = "Heals the wounded, unbidden or on order." },
  caster = { spells = { "heal" } },
}

prototype "town_hall" {
  extends = "any_hall",
  info = { name = "Town Hall" },
  producer = { makes = { "worker", "keep" } },
}

prototype "keep" {
  extends = "town_hall",
  info = { name = "Keep", description = "A stronger hall, which unlocks the Church." },
  price = { gold = 800, wood = 400, seconds = 25, key = "u" },
  health = { max = 1400 },
  producer = { makes = { "worker" } },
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
