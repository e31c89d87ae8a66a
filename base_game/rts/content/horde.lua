prototype "horde" {
  info = {
    name = "The Horde",
    description = "Strikes fast and plunders, is fiercest when wounded, and its shamans strike through any armour.",
  },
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
      "roost",
      "slipway",
      "palisade",
      "palisade_gate",
    },
  },
}

prototype "grunt" {
  extends = "any_infantry",
  info = { name = "Grunt" },
  weapon = { frenzy = 1 },
}

prototype "axethrower" {
  extends = "any_archer",
  info = { name = "Troll Axethrower" },
  weapon = { reload = 0.9, against = { infantry = 280 }, missile = "axe" },
  mover = { speed = 2.2 },
  rts_regenerates = {},
}

prototype "raider" {
  extends = "any_cavalry",
  info = { name = "Raider" },
  mover = { speed = 2.9 },
  rts_plunders = {},
}

prototype "catapult" {
  extends = "any_siege",
  info = { name = "Catapult" },
  weapon = { splash = 1.5, missile = "boulder" },
}

prototype "shaman" {
  extends = "any_caster",
  info = {
    name = "Shaman",
    description = "Calls down lightning, unbidden or on order, which ignores armour.",
  },
  caster = { spells = { "lightning" } },
}

prototype "wyvern" { extends = "any_flyer", info = { name = "Wyvern" }, mover = { speed = 3.5 } }

prototype "longship" {
  extends = "any_warship",
  info = { name = "Longship" },
  weapon = { attack = 14, splash = 1, missile = "boulder" },
  mover = { speed = 3 },
}

prototype "barge" { extends = "any_transport", info = { name = "Barge" }, mover = { speed = 3 } }

prototype "warchief" {
  extends = "any_hero",
  info = { name = "Warchief", description = "A hero, who breaks ranks and drives an army on." },
  price = { needs = { "horde_barracks" } },
  caster = { spells = { "stomp", "war_drums", "firestorm" } },
}

prototype "great_hall" {
  extends = "any_hall",
  info = { name = "Great Hall" },
  producer = { makes = { "peon", "stronghold", "warchief" } },
}

prototype "stronghold" {
  extends = "great_hall",
  info = { name = "Stronghold", description = "A stronger hall, which unlocks the Altar." },
  price = { gold = 800, wood = 400, seconds = 25, key = "u" },
  health = { max = 1400 },
  producer = { makes = { "peon", "warchief" } },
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

prototype "roost" {
  extends = "any_aviary",
  info = { name = "Roost" },
  price = { needs = { "bestiary" } },
  producer = { makes = { "wyvern" } },
}

prototype "slipway" {
  extends = "any_shipyard",
  info = { name = "Slipway" },
  price = { needs = { "war_mill" } },
  producer = { makes = { "barge", "longship" } },
}

prototype "palisade" { extends = "any_wall", info = { name = "Palisade" }, price = { gold = 0 } }

prototype "palisade_gate" { extends = "any_gate", info = { name = "Palisade Gate" }, price = { gold = 0 } }
