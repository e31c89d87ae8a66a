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
