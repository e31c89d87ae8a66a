prototype "horde" {
  info = { name = "The Horde", description = "Its shamans strike through any armour." },
  faction = { hall = "great_hall", units = { "peon", "peon", "peon", "grunt", "grunt" } },
}

prototype "peon" {
  extends = "any_worker",
  info = { name = "Peon" },
  worker = {
    builds = {
      "pig_farm",
      "horde_barracks",
      "war_mill",
      "horde_blacksmith",
      "bestiary",
      "guard_tower",
      "altar",
      "great_hall",
    },
  },
}

prototype "grunt" { extends = "any_infantry", info = { name = "Grunt" } }

prototype "axethrower" {
  extends = "any_archer",
  info = { name = "Troll Axethrower" },
  weapon = { missile = "axe" },
}

prototype "raider" { extends = "any_cavalry", info = { name = "Raider" } }

prototype "catapult" {
  extends = "any_siege",
  info = { name = "Catapult" },
  weapon = { missile = "boulder" },
}

prototype "shaman" {
  extends = "any_caster",
  info = { name = "Shaman", description = "Calls down lightning, which ignores armour." },
  caster = { spells = { "lightning" } },
}

prototype "great_hall" {
  extends = "any_hall",
  info = { name = "Great Hall" },
  producer = { makes = { "peon", "stronghold" } },
}

prototype "stronghold" {
  extends = "great_hall",
  info = { name = "Stronghold", description = "A stronger hall, which unlocks the Altar." },
  price = { gold = 800, wood = 400, seconds = 25, key = "u" },
  health = { max = 1400 },
  producer = { makes = { "peon" } },
}

prototype "pig_farm" {
  extends = "any_farm",
  info = { name = "Pig Farm" },
  price = { needs = { "great_hall" } },
}

prototype "horde_barracks" {
  extends = "any_barracks",
  info = { name = "Barracks" },
  price = { needs = { "great_hall" } },
  producer = { makes = { "grunt" } },
}

prototype "war_mill" {
  extends = "any_mill",
  info = { name = "War Mill" },
  price = { needs = { "great_hall" } },
  producer = { makes = { "axethrower", "missiles_1", "missiles_2" } },
}

prototype "horde_blacksmith" {
  extends = "any_smithy",
  price = { needs = { "war_mill" } },
}

prototype "bestiary" {
  extends = "any_stable",
  info = { name = "Bestiary" },
  price = { needs = { "horde_barracks" } },
  producer = { makes = { "raider", "catapult" } },
}

prototype "guard_tower" {
  extends = "any_tower",
  info = { name = "Guard Tower" },
  price = { needs = { "war_mill" } },
}

prototype "altar" {
  extends = "any_temple",
  info = { name = "Altar" },
  price = { needs = { "stronghold" } },
  producer = { makes = { "shaman" } },
}
