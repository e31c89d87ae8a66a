-- Ways for an enemy to move. Their navigations are in rules/shell.lua.

prototype "under_overhang" {
  info = { name = "Crawls", description = "Crawls over the whole outside, even under overhangs." },
  profile = { navigation = "under_overhang" },
}

prototype "surface_climb" {
  info = {
    name = "Climbs",
    description = "Cannot pass under an overhang, and breaks it if there is no other way.",
  },
  profile = { navigation = "surface_climb", last_resort = "attack_overhang" },
}

prototype "attack_overhang" {
  info = { name = "Breaks", description = "Breaks any room that hangs over its way." },
  profile = { navigation = "attack_overhang" },
}

prototype "fly" {
  info = { name = "Flies", description = "Flies straight through open air." },
  profile = { navigation = "fly", airborne = true },
}

prototype "face_transfer" {
  info = { name = "Leaps", description = "Crawls, and leaps short gaps between facing walls." },
  profile = { navigation = "face_transfer" },
}
