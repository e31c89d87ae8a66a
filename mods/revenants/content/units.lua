-- The set-up screen offers every prototype with `faction`, and bots read its tech tree from the traits.
prototype "revenants" {
  info = { name = "The Revenants", description = "Frail, but those whom they kill rise to fight for them." },
  faction = { hall = "sepulchre", units = { "thrall", "thrall", "thrall", "wight", "wight" } },
}

prototype "thrall" {
  extends = "rts:any_worker",
  info = { name = "Thrall" },
  worker = {
    builds = {
      "barrow",
      "crypt",
      "bone_mill",
      "cold_forge",
      "pale_stable",
      "ghost_light",
      "chantry",
      "sepulchre",
    },
  },
}

prototype "wight" {
  extends = "rts:any_infantry",
  info = { name = "Wight", description = "A frail foot soldier. Those whom it kills rise again." },
  health = { max = 54 },
  revenants_reaps = { raises = "risen" },
}

prototype "bone_archer" {
  extends = "rts:any_archer",
  info = { name = "Bone Archer" },
  health = { max = 36 },
  weapon = { missile = "rts:arrow" },
}

prototype "pale_rider" {
  extends = "rts:any_cavalry",
  info = { name = "Pale Rider", description = "Fast and armoured. Those whom it kills rise again." },
  health = { max = 80 },
  revenants_reaps = { raises = "risen" },
}

prototype "bone_thrower" {
  extends = "rts:any_siege",
  info = { name = "Bone Thrower" },
  weapon = { missile = "rts:bolt" },
}

prototype "lich" {
  extends = "rts:any_caster",
  info = { name = "Lich", description = "Withers enemies unbidden. Those whom it kills rise again." },
  caster = { spells = { "wither" } },
  revenants_reaps = { raises = "risen" },
}

prototype "risen" {
  extends = "rts:any_unit",
  info = { name = "Risen", description = "Needs no food, and soon crumbles." },
  unit = { supply = 0 },
  health = { max = 30 },
  weapon = { attack = 5, reload = 1.2 },
  soldier = {},
  melee = {},
  revenants_crumbles = { seconds = 20 },
}

prototype "wither" {
  info = { name = "Wither", description = "Deals 6, and for 8 seconds takes 2 off the victim's attack." },
  spell = { mana = 20, range = 6, damage = 6, unbidden = true, visual = "revenants:wisp", key = "w" },
  revenants_curse = { field = "weapon.attack", add = -2, seconds = 8 },
}

prototype "deep_graves" {
  info = { name = "Deep Graves", description = "The Risen last 20 seconds longer." },
  price = { gold = 200, wood = 100, seconds = 20, key = "g" },
  upgrade = { effects = { { field = "revenants_crumbles.seconds", add = 20, with = "revenants_crumbles" } } },
}
