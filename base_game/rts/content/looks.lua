-- How everything looks: `look` on the board, and `portrait` on the panels. tools/art draws the sheets.
-- The roles wear the Kingdom's sprites, so that a mod's unit can be seen before it has art of its own.

-- Open ground overhangs its cell, so a higher `z` grows over a lower one.
patch "water" {
  look = {
    sheet = "art/ground.png",
    size = { 80, 48 },
    cell = { 0, 3 },
    offset = { 0, 8 },
    variants = 12,
    z = -14,
    edges = { kind = "corners", cell = { 0, 5 }, columns = 8, z = -10.5 },
  },
}
patch "sand" {
  look = {
    sheet = "art/ground.png",
    size = { 80, 48 },
    cell = { 0, 2 },
    offset = { 0, 8 },
    variants = 12,
    z = -13,
  },
}
patch "dirt" {
  look = {
    sheet = "art/ground.png",
    size = { 80, 48 },
    cell = { 0, 1 },
    offset = { 0, 8 },
    variants = 12,
    z = -12,
  },
}
patch "grass" {
  look = {
    sheet = "art/ground.png",
    size = { 80, 48 },
    cell = { 0, 0 },
    offset = { 0, 8 },
    variants = 12,
    z = -11,
  },
}
patch "stumps" {
  look = {
    sheet = "art/ground.png",
    size = { 80, 48 },
    cell = { 0, 4 },
    offset = { 0, 8 },
    variants = 12,
    z = -10,
  },
}
patch "forest" { look = { sheet = "art/scenery.png", size = { 80, 96 }, cell = { 0, 0 }, variants = 12 } }
patch "stone" { look = { sheet = "art/scenery.png", size = { 80, 96 }, cell = { 0, 1 }, variants = 12 } }

patch "gold_mine" {
  look = { sheet = "art/large_buildings.png", size = { 200, 200 }, cell = { 1, 5 } },
  portrait = { cell = { 9, 2 } },
}

patch "start" {
  look = {
    sheet = "art/effects.png",
    size = { 32, 48 },
    cell = { 8, 0 },
    offset = { 0, -32 },
    team_colour = true,
  },
}

-- An attack has six frames, and its `fps` fits them to the weapon's reload.
patch "any_unit" {
  look = {
    sheet = "art/footman.png",
    size = { 64, 64 },
    cell = { 0, 0 },
    frames = 2,
    fps = 1.5,
    directions = 8,
    team_colour = true,
    animations = {
      walk = { cell = { 2, 0 }, frames = 6, fps = 11 },
      attack = { cell = { 8, 0 }, frames = 6, fps = 5 },
      die = { cell = { 14, 0 }, frames = 3, fps = 8, once = true },
    },
  },
}

patch "any_worker" {
  look = {
    sheet = "art/worker.png",
    animations = {
      attack = { fps = 4 },
      chop = { cell = { 8, 0 }, frames = 6, fps = 8 },
      mine = { cell = { 17, 0 }, frames = 6, fps = 8 },
      build = { cell = { 23, 0 }, frames = 6, fps = 10 },
      carry_gold = { cell = { 29, 0 }, frames = 6, fps = 11 },
      carry_wood = { cell = { 35, 0 }, frames = 6, fps = 11 },
    },
  },
}

patch "any_archer" { look = { sheet = "art/archer.png", animations = { attack = { fps = 6 } } } }
patch "any_caster" { look = { sheet = "art/cleric.png", animations = { attack = { fps = 4 } } } }
patch "any_cavalry" {
  look = { sheet = "art/knight.png", size = { 88, 80 }, animations = { attack = { fps = 4.286 } } },
}
patch "any_siege" {
  look = { sheet = "art/ballista.png", size = { 88, 80 }, animations = { attack = { fps = 2 } } },
}

patch "worker" { portrait = { cell = { 0, 0 } } }
patch "footman" { portrait = { cell = { 1, 0 } } }
patch "archer" { portrait = { cell = { 2, 0 } } }
patch "knight" { portrait = { cell = { 3, 0 } } }
patch "ballista" { portrait = { cell = { 4, 0 } } }
patch "cleric" { portrait = { cell = { 5, 0 } } }

patch "peon" { look = { sheet = "art/peon.png" }, portrait = { cell = { 0, 1 } } }
patch "grunt" { look = { sheet = "art/grunt.png" }, portrait = { cell = { 1, 1 } } }
patch "axethrower" { look = { sheet = "art/axethrower.png" }, portrait = { cell = { 2, 1 } } }
patch "raider" { look = { sheet = "art/raider.png" }, portrait = { cell = { 3, 1 } } }
patch "catapult" { look = { sheet = "art/catapult.png" }, portrait = { cell = { 4, 1 } } }
patch "shaman" { look = { sheet = "art/shaman.png" }, portrait = { cell = { 5, 1 } } }

patch "any_building" {
  look = {
    sheet = "art/small_buildings.png",
    size = { 136, 144 },
    team_colour = true,
    cell = { 0, 0 },
    animations = { site = { cell = { 1, 0 } }, frame = { cell = { 2, 0 } } },
  },
}

patch "any_hall" { look = { sheet = "art/large_buildings.png", size = { 200, 200 } } }
patch "any_barracks" { look = { sheet = "art/large_buildings.png", size = { 200, 200 } } }
patch "any_stable" { look = { sheet = "art/large_buildings.png", size = { 200, 200 } } }
patch "any_temple" { look = { sheet = "art/large_buildings.png", size = { 200, 200 } } }

patch "town_hall" {
  look = { cell = { 0, 0 }, animations = { site = { cell = { 1, 0 } }, frame = { cell = { 2, 0 } } } },
  portrait = { cell = { 0, 2 } },
}

patch "keep" {
  look = { cell = { 0, 1 }, animations = { site = { cell = { 1, 1 } }, frame = { cell = { 2, 1 } } } },
  portrait = { cell = { 1, 2 } },
}

patch "barracks" {
  look = { cell = { 0, 2 }, animations = { site = { cell = { 1, 2 } }, frame = { cell = { 2, 2 } } } },
  portrait = { cell = { 2, 2 } },
}

patch "stable" {
  look = { cell = { 0, 3 }, animations = { site = { cell = { 1, 3 } }, frame = { cell = { 2, 3 } } } },
  portrait = { cell = { 3, 2 } },
}

patch "church" {
  look = { cell = { 0, 4 }, animations = { site = { cell = { 1, 4 } }, frame = { cell = { 2, 4 } } } },
  portrait = { cell = { 4, 2 } },
}

patch "farm" {
  look = { cell = { 0, 0 }, animations = { site = { cell = { 1, 0 } }, frame = { cell = { 2, 0 } } } },
  portrait = { cell = { 5, 2 } },
}

patch "lumber_mill" {
  look = { cell = { 0, 1 }, animations = { site = { cell = { 1, 1 } }, frame = { cell = { 2, 1 } } } },
  portrait = { cell = { 6, 2 } },
}

patch "blacksmith" {
  look = { cell = { 0, 2 }, animations = { site = { cell = { 1, 2 } }, frame = { cell = { 2, 2 } } } },
  portrait = { cell = { 7, 2 } },
}

patch "tower" {
  look = { cell = { 0, 3 }, animations = { site = { cell = { 1, 3 } }, frame = { cell = { 2, 3 } } } },
  portrait = { cell = { 8, 2 } },
}

patch "great_hall" {
  look = { cell = { 3, 0 }, animations = { site = { cell = { 4, 0 } }, frame = { cell = { 5, 0 } } } },
  portrait = { cell = { 0, 3 } },
}

patch "stronghold" {
  look = { cell = { 3, 1 }, animations = { site = { cell = { 4, 1 } }, frame = { cell = { 5, 1 } } } },
  portrait = { cell = { 1, 3 } },
}

patch "horde_barracks" {
  look = { cell = { 3, 2 }, animations = { site = { cell = { 4, 2 } }, frame = { cell = { 5, 2 } } } },
  portrait = { cell = { 2, 3 } },
}

patch "bestiary" {
  look = { cell = { 3, 3 }, animations = { site = { cell = { 4, 3 } }, frame = { cell = { 5, 3 } } } },
  portrait = { cell = { 3, 3 } },
}

patch "altar" {
  look = { cell = { 3, 4 }, animations = { site = { cell = { 4, 4 } }, frame = { cell = { 5, 4 } } } },
  portrait = { cell = { 4, 3 } },
}

patch "pig_farm" {
  look = { cell = { 3, 0 }, animations = { site = { cell = { 4, 0 } }, frame = { cell = { 5, 0 } } } },
  portrait = { cell = { 5, 3 } },
}

patch "war_mill" {
  look = { cell = { 3, 1 }, animations = { site = { cell = { 4, 1 } }, frame = { cell = { 5, 1 } } } },
  portrait = { cell = { 6, 3 } },
}

patch "horde_blacksmith" {
  look = { cell = { 3, 2 }, animations = { site = { cell = { 4, 2 } }, frame = { cell = { 5, 2 } } } },
  portrait = { cell = { 7, 3 } },
}

patch "guard_tower" {
  look = { cell = { 3, 3 }, animations = { site = { cell = { 4, 3 } }, frame = { cell = { 5, 3 } } } },
  portrait = { cell = { 8, 3 } },
}

patch "arrow" {
  look = {
    sheet = "art/missiles.png",
    size = { 40, 40 },
    cell = { 0, 0 },
    directions = 8,
    offset = { 0, -20 },
    z = 10,
  },
}

patch "bolt" {
  look = {
    sheet = "art/missiles.png",
    size = { 40, 40 },
    cell = { 1, 0 },
    directions = 8,
    offset = { 0, -20 },
    z = 10,
  },
}

patch "axe" {
  look = {
    sheet = "art/missiles.png",
    size = { 40, 40 },
    cell = { 2, 0 },
    frames = 4,
    fps = 16,
    directions = 8,
    offset = { 0, -20 },
    z = 10,
  },
}

patch "boulder" {
  look = { sheet = "art/missiles.png", size = { 40, 40 }, cell = { 7, 0 }, z = -1 },
  lobbed = { sheet = "art/missiles.png", size = { 40, 40 }, cell = { 6, 0 } },
}

patch "heal" { portrait = { cell = { 11, 4 } } }
patch "lightning" { portrait = { cell = { 12, 4 } } }

patch "weapons_1" { portrait = { cell = { 0, 5 } } }
patch "weapons_2" { portrait = { cell = { 1, 5 } } }
patch "armour_1" { portrait = { cell = { 2, 5 } } }
patch "armour_2" { portrait = { cell = { 3, 5 } } }
patch "missiles_1" { portrait = { cell = { 4, 5 } } }
patch "missiles_2" { portrait = { cell = { 5, 5 } } }

patch "spark" {
  look = { sheet = "art/missiles.png", size = { 40, 40 }, cell = { 8, 0 }, offset = { 0, -20 }, z = 10 },
}

patch "any_hero" { look = { sheet = "art/marshal.png", size = { 88, 80 } } }
patch "any_wild" { look = { sheet = "art/wolf.png", size = { 88, 80 }, directions = 4 } }

patch "any_flyer" {
  look = {
    sheet = "art/gryphon.png",
    size = { 80, 96 },
    frames = 6,
    fps = 8,
    z = 6,
    animations = replace { die = { cell = { 6, 0 }, frames = 3, fps = 6, once = true } },
  },
}

patch "any_ship" {
  look = {
    sheet = "art/galley.png",
    size = { 100, 96 },
    offset = { 0, 16 },
    frames = 1,
    animations = replace { die = { cell = { 2, 0 }, frames = 3, fps = 3, once = true } },
  },
}
patch "any_transport" { look = { sheet = "art/ferry.png" } }

patch "marshal" { portrait = { cell = { 0, 6 } } }
patch "gryphon" { portrait = { cell = { 1, 6 } } }
patch "galley" { portrait = { cell = { 2, 6 } } }
patch "ferry" { portrait = { cell = { 3, 6 } } }
patch "warchief" { look = { sheet = "art/warchief.png" }, portrait = { cell = { 4, 6 } } }
patch "wyvern" { look = { sheet = "art/wyvern.png" }, portrait = { cell = { 5, 6 } } }
patch "longship" { look = { sheet = "art/longship.png" }, portrait = { cell = { 6, 6 } } }
patch "barge" { look = { sheet = "art/barge.png" }, portrait = { cell = { 7, 6 } } }
patch "wolf" { look = { sheet = "art/wolf.png" }, portrait = { cell = { 8, 6 } } }
patch "brigand" { look = { sheet = "art/brigand.png" }, portrait = { cell = { 9, 6 } } }
patch "ogre" {
  look = { sheet = "art/ogre.png", animations = { attack = { fps = 3 } } },
  portrait = { cell = { 10, 6 } },
}

patch "any_shipyard" { look = { sheet = "art/shipyards.png", size = { 200, 200 } } }
patch "any_aviary" { look = { sheet = "art/aviaries.png" } }
patch "any_wall" { look = { sheet = "art/walls.png", size = { 68, 80 } } }

patch "any_gate" {
  look = {
    cell = { 3, 0 },
    animations = {
      shut_x = { cell = { 3, 0 } },
      open_x = { cell = { 4, 0 } },
      shut_y = { cell = { 5, 0 } },
      open_y = { cell = { 6, 0 } },
    },
  },
}

patch "shipyard" { portrait = { cell = { 0, 7 } } }
patch "aviary" { portrait = { cell = { 1, 7 } } }
patch "wall" { portrait = { cell = { 2, 7 } } }
patch "gate" { portrait = { cell = { 3, 7 } } }

patch "slipway" {
  look = { cell = { 0, 1 }, animations = { site = { cell = { 1, 1 } }, frame = { cell = { 2, 1 } } } },
  portrait = { cell = { 5, 7 } },
}

patch "roost" {
  look = { cell = { 0, 1 }, animations = { site = { cell = { 1, 1 } }, frame = { cell = { 2, 1 } } } },
  portrait = { cell = { 6, 7 } },
}

patch "palisade" {
  look = { cell = { 0, 1 }, animations = { site = { cell = { 1, 1 } }, frame = { cell = { 2, 1 } } } },
  portrait = { cell = { 7, 7 } },
}

patch "palisade_gate" {
  look = {
    cell = { 3, 1 },
    animations = {
      site = { cell = { 1, 1 } },
      frame = { cell = { 2, 1 } },
      shut_x = { cell = { 3, 1 } },
      open_x = { cell = { 4, 1 } },
      shut_y = { cell = { 5, 1 } },
      open_y = { cell = { 6, 1 } },
    },
  },
  portrait = { cell = { 8, 7 } },
}

patch "any_camp" { look = { sheet = "art/camps.png", size = { 80, 64 }, cell = { 0, 0 } } }
patch "wolf_den" { look = { cell = { 0, 0 } }, portrait = { cell = { 10, 7 } } }
patch "brigand_camp" { look = { cell = { 1, 0 } }, portrait = { cell = { 11, 7 } } }
patch "ogre_lair" { look = { cell = { 2, 0 } }, portrait = { cell = { 12, 7 } } }

patch "succour" { portrait = { cell = { 3, 8 } } }
patch "battle_cry" { portrait = { cell = { 4, 8 } } }
patch "judgement" { portrait = { cell = { 5, 8 } } }
patch "stomp" { portrait = { cell = { 6, 8 } } }
patch "war_drums" { portrait = { cell = { 7, 8 } } }
patch "firestorm" { portrait = { cell = { 8, 8 } } }

patch "any_item" { look = { sheet = "art/items.png", size = { 32, 48 }, cell = { 6, 0 } } }
patch "healing_draught" { look = { cell = { 0, 0 } }, portrait = { cell = { 0, 9 } } }
patch "mana_draught" { look = { cell = { 1, 0 } }, portrait = { cell = { 1, 9 } } }
patch "war_blade" { look = { cell = { 2, 0 } }, portrait = { cell = { 2, 9 } } }
patch "tower_shield" { look = { cell = { 3, 0 } }, portrait = { cell = { 3, 9 } } }
patch "swift_boots" { look = { cell = { 4, 0 } }, portrait = { cell = { 4, 9 } } }
patch "amulet" { look = { cell = { 5, 0 } }, portrait = { cell = { 5, 9 } } }
patch "treasure" { look = { cell = { 6, 0 } }, portrait = { cell = { 6, 9 } } }
