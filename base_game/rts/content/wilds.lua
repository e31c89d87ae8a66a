-- What belongs to no faction: wild units, their camps, and the items that they guard.

prototype "any_wild" {
  abstract = true,
  extends = "any_unit",
  unit = { supply = 0 },
  sight = { radius = 4 },
  rts_wild = {},
}

prototype "wolf" {
  extends = "any_wild",
  info = { name = "Wolf", description = "Quick, and never alone." },
  health = { max = 45 },
  weapon = { attack = 6, reload = 1 },
  mover = { speed = 2.8 },
}

prototype "brigand" {
  extends = "any_wild",
  info = { name = "Brigand", description = "Shoots whoever comes near." },
  health = { max = 60 },
  armour = { value = 1 },
  weapon = { attack = 7, reload = 1.3, range = 4, air = true, missile = "arrow" },
}

prototype "ogre" {
  extends = "any_wild",
  info = { name = "Ogre", description = "Its club hits several at once." },
  health = { max = 270 },
  armour = { value = 2, class = "infantry" },
  weapon = { attack = 16, reload = 2, splash = 1 },
  mover = { speed = 1.6, radius = 0.5 },
}

prototype "any_camp" {
  abstract = true,
  info = { description = "Kill its guards for gold, and an item that a hero can take." },
  rts_camp = {},
  landmark = {},
}

prototype "wolf_den" {
  extends = "any_camp",
  info = { name = "Wolf Den" },
  rts_camp = {
    guards = { "wolf", "wolf", "wolf" },
    loot = { "healing_draught", "mana_draught", "swift_boots" },
    gold = 150,
  },
}

prototype "brigand_camp" {
  extends = "any_camp",
  info = { name = "Brigand Camp" },
  rts_camp = { guards = { "brigand", "brigand", "wolf" }, loot = { "war_blade", "tower_shield" }, gold = 300 },
}

prototype "ogre_lair" {
  extends = "any_camp",
  info = { name = "Ogre Lair" },
  rts_camp = { guards = { "ogre", "ogre", "brigand" }, loot = { "amulet", "treasure" }, gold = 500 },
}

prototype "any_item" { abstract = true, rts_item = {} }

prototype "healing_draught" {
  extends = "any_item",
  info = { name = "Healing Draught", description = "Restores 120 health, once." },
  rts_item = { heals = 120 },
}

prototype "mana_draught" {
  extends = "any_item",
  info = { name = "Mana Draught", description = "Restores 100 mana, once." },
  rts_item = { mana = 100 },
}

prototype "war_blade" {
  extends = "any_item",
  info = { name = "War Blade", description = "+4 attack while it is carried." },
  rts_item = { effects = { { field = "weapon.attack", add = 4 } } },
}

prototype "tower_shield" {
  extends = "any_item",
  info = { name = "Tower Shield", description = "+2 armour while it is carried." },
  rts_item = { effects = { { field = "armour.value", add = 2 } } },
}

prototype "swift_boots" {
  extends = "any_item",
  info = { name = "Swift Boots", description = "A quarter more speed while they are carried." },
  rts_item = { effects = { { field = "mover.speed", times = 1.25 } } },
}

prototype "amulet" {
  extends = "any_item",
  info = { name = "Amulet", description = "+80 health and +1 mana a second while it is carried." },
  rts_item = { effects = { { field = "health.max", add = 80 }, { field = "caster.regains", add = 1 } } },
}

prototype "treasure" {
  extends = "any_item",
  info = { name = "Treasure", description = "Worth 500 gold to whoever's hero finds it." },
  rts_item = { gold = 500 },
}
