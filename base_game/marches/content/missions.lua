prototype "any_mission" {
  abstract = true,
  core_mission = {},
  marches_mission = {},
  marches_plan = {},
}

prototype "dark_beacon" {
  info = {
    name = "The Dark Beacon",
    description = "A first lesson: raise a village, and take back its hill.",
  },
  core_mission = { map = "harrow" },
  marches_mission = { level = 1, allows = { "rts:worker", "rts:farm", "rts:barracks", "rts:footman" } },
  marches_plan = {
    workers = 7,
    builds = { "rts:farm", "rts:barracks" },
    trains = { "rts:footman" },
    army = 10,
  },
}

prototype "long_road" {
  extends = "any_mission",
  info = {
    name = "The Long Road",
    description = "An escort: bring the ember and its bearers through the forest.",
  },
  core_mission = { map = "long_road", after = { "dark_beacon" } },
  marches_mission = { level = 2 },
  marches_plan = { escorts = "wick" },
}

prototype "stonebridge" {
  info = { name = "Stonebridge", description = "A defence: hold three gates until help comes." },
  core_mission = { map = "stonebridge", after = { "long_road" } },
  marches_mission = { level = 3, gold = 600, wood = 400 },
  marches_plan = {
    workers = 10,
    trains = { "rts:archer", "rts:footman", "rts:archer" },
    builds = { "rts:tower", "rts:lumber_mill" },
  },
}

prototype "crows_lodge" {
  extends = "any_mission",
  info = { name = "Crow's Lodge", description = "A raid: in alone by night, and out before dawn." },
  core_mission = { map = "crows_lodge", after = { "stonebridge" } },
  marches_mission = { level = 4, items = { "rts:tower_shield", "rts:healing_draught" } },
  marches_plan = { hurries = true, flees = "escape" },
}

prototype "gull_sound" {
  extends = "any_mission",
  info = {
    name = "Gull Sound",
    description = "A landing: cross the water, and take the Margrave's harbour.",
  },
  core_mission = { map = "gull_sound", after = { "crows_lodge" } },
  marches_mission = { level = 5, items = { "rts:tower_shield", "rts:amulet" } },
}

prototype "ravensgate" {
  info = { name = "Ravensgate", description = "A siege: two walls, one keep, and the last beacon." },
  core_mission = { map = "ravensgate", after = { "gull_sound" } },
  marches_mission = {
    level = 5,
    gold = 600,
    wood = 400,
    items = { "rts:tower_shield", "rts:amulet", "rts:war_blade" },
  },
  marches_plan = {
    workers = 14,
    builds = { "rts:lumber_mill", "rts:barracks" },
    trains = {
      "rts:ballista",
      "rts:footman",
      "rts:archer",
      "rts:archer",
      "rts:footman",
      "rts:knight",
      "rts:archer",
    },
    army = 45,
  },
}
