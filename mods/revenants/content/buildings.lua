prototype "sepulchre" {
  extends = "rts:any_hall",
  info = { name = "Sepulchre" },
  producer = { makes = { "thrall", "necropolis" } },
}

-- It extends the hall, so it counts as one wherever a hall is needed.
prototype "necropolis" {
  extends = "sepulchre",
  info = { name = "Necropolis", description = "A stronger hall, which unlocks the Chantry." },
  price = { gold = 800, wood = 400, seconds = 25, key = "u" },
  health = { max = 1400 },
  producer = { makes = { "thrall" } },
}

prototype "barrow" {
  extends = "rts:any_farm",
  info = { name = "Barrow" },
  price = { needs = { "sepulchre" } },
}

prototype "crypt" {
  extends = "rts:any_barracks",
  info = { name = "Crypt" },
  price = { needs = { "sepulchre" } },
  producer = { makes = { "wight" } },
}

prototype "bone_mill" {
  extends = "rts:any_mill",
  info = { name = "Bone Mill" },
  price = { needs = { "sepulchre" } },
  producer = { makes = { "bone_archer", "rts:missiles_1", "rts:missiles_2" } },
}

prototype "cold_forge" {
  extends = "rts:any_smithy",
  info = { name = "Cold Forge" },
  price = { needs = { "bone_mill" } },
  producer = { makes = append { "deep_graves" } },
}

prototype "pale_stable" {
  extends = "rts:any_stable",
  info = { name = "Pale Stable" },
  price = { needs = { "crypt" } },
  producer = { makes = { "pale_rider", "bone_thrower" } },
}

prototype "ghost_light" {
  extends = "rts:any_tower",
  info = { name = "Ghost Light" },
  price = { needs = { "bone_mill" } },
}

prototype "chantry" {
  extends = "rts:any_temple",
  info = { name = "Chantry" },
  price = { needs = { "necropolis" } },
  producer = { makes = { "lich" } },
}
