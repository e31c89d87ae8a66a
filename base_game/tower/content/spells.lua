-- Every prototype with `spell` is in the spellbook, once it is unlocked.

prototype "spell" {
  abstract = true,
  spell = { shows = "burst" },
  look = { sheet = "art/emblems.png", hidden = true },
}

prototype "fireball" {
  extends = "spell",
  info = { name = "Fireball", description = "Bursts at once." },
  spell = { mana = 4, cooldown = 4, radius = 1.3, damage = 12, colour = "#ee7052" },
  look = { cell = { 0, 0 } },
}

prototype "flame_wall" {
  extends = "spell",
  info = { name = "Flame wall", description = "Burns all that passes through it." },
  locked = { by = "pyromancy" },
  spell = {
    mana = 7,
    cooldown = 12,
    radius = 1,
    damage = 4,
    pulses = 20,
    every = 0.35,
    shows = "flames",
    colour = "#e3922b",
  },
  look = { cell = { 1, 0 } },
}

prototype "meteor" {
  extends = "spell",
  info = { name = "Meteor", description = "Takes a second to fall. Aim ahead." },
  locked = { by = "pyromancy" },
  spell = { mana = 10, cooldown = 15, radius = 2.2, damage = 36, delay = 1, colour = "#f7c646" },
  look = { cell = { 2, 0 } },
}

prototype "gust" {
  extends = "spell",
  info = { name = "Gust", description = "Blows enemies off the wall, to climb it all again." },
  locked = { by = "weather" },
  spell = { mana = 3, cooldown = 8, radius = 2, colour = "#d3d8de" },
  topples = {},
  look = { cell = { 3, 0 } },
}

prototype "blizzard" {
  extends = "spell",
  info = { name = "Blizzard", description = "Holds enemies in the cold, under your slots." },
  locked = { by = "weather" },
  spell = { mana = 5, cooldown = 12, radius = 2.5, pulses = 14, shows = "snow", colour = "#b5f0f2" },
  chills = { speed = 0.4, seconds = 1 },
  look = { cell = { 4, 0 } },
}

prototype "lightning" {
  extends = "spell",
  info = { name = "Lightning", description = "Strikes the four enemies nearest to your aim." },
  locked = { by = "weather" },
  spell = {
    mana = 6,
    cooldown = 7,
    radius = 4,
    damage = 9,
    targets = 4,
    shows = "lightning",
    colour = "#d6b0f0",
  },
  look = { cell = { 5, 0 } },
}

prototype "mend" {
  extends = "spell",
  info = { name = "Mend", description = "Heals the wizard, soldiers and rooms." },
  locked = { by = "blessings" },
  spell = { mana = 4, cooldown = 10, radius = 2, colour = "#7fb24c" },
  mends = { amount = 12 },
  look = { cell = { 6, 0 } },
}

prototype "rally" {
  extends = "spell",
  info = { name = "Rally", description = "All that shoots does so twice as fast." },
  locked = { by = "blessings" },
  spell = { mana = 5, cooldown = 14, radius = 2.5, colour = "#ffefa0" },
  hastens = { reload = 0.5, seconds = 5 },
  look = { cell = { 7, 0 } },
}
