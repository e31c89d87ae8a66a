prototype "heal" {
  info = { name = "Heal", description = "Restores 10 health to a friendly unit." },
  spell = { mana = 12, range = 4, heals = 10, unbidden = true, visual = "heal", key = "e" },
}

prototype "lightning" {
  info = { name = "Lightning", description = "Deals 15 damage to an enemy, ignoring armour." },
  spell = { mana = 25, range = 6, damage = 15, unbidden = true, visual = "bolt", key = "l" },
}

prototype "succour" {
  info = { name = "Succour", description = "Restores 20 health to a friend, and to those within 2 cells." },
  spell = { mana = 40, range = 5, heals = 20, radius = 2, visual = "blessing", key = "z" },
}

prototype "battle_cry" {
  info = { name = "Battle Cry", description = "Friends within 4 cells gain 2 armour for 10 seconds." },
  spell = {
    mana = 50,
    range = 5,
    level = 3,
    friendly = true,
    radius = 4,
    effects = { { field = "armour.value", add = 2 } },
    visual = "rousing",
    key = "x",
  },
}

prototype "judgement" {
  info = { name = "Judgement", description = "Deals 70 damage to an enemy, and to those within 1 cell." },
  spell = { mana = 75, range = 6, level = 5, damage = 70, radius = 1, visual = "judgement", key = "c" },
}

prototype "stomp" {
  info = {
    name = "Stomp",
    description = "Deals 12 damage within 2 cells of an enemy, and slows them for 4 seconds.",
  },
  spell = {
    mana = 40,
    range = 2,
    damage = 12,
    radius = 2,
    lasts = 4,
    effects = { { field = "mover.speed", times = 0.5 } },
    visual = "quake",
    key = "z",
  },
}

prototype "war_drums" {
  info = {
    name = "War Drums",
    description = "Friends within 4 cells gain 2 attack and run faster for 10 seconds.",
  },
  spell = {
    mana = 50,
    range = 5,
    level = 3,
    friendly = true,
    radius = 4,
    effects = { { field = "weapon.attack", add = 2 }, { field = "mover.speed", times = 1.25 } },
    visual = "rousing",
    key = "x",
  },
}

prototype "firestorm" {
  info = { name = "Firestorm", description = "Deals 30 damage within 2.5 cells of an enemy." },
  spell = { mana = 75, range = 6, level = 5, damage = 30, radius = 2.5, visual = "firestorm", key = "c" },
}
