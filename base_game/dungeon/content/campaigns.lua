-- The ways to play, and their teams.

prototype "heroes" {
  info = { name = "The heroes" },
  side = { members = { "barbarian", "dwarf", "elf", "wizard" } },
}
prototype "lions" { info = { name = "The Lions" }, side = { members = { "barbarian", "wizard" } } }
prototype "ravens" { info = { name = "The Ravens" }, side = { members = { "dwarf", "elf" } } }
prototype "denizens" { info = { name = "The dungeon" }, side = { native = true } }

prototype "any_campaign" { abstract = true, campaign = { teams = { "heroes", "denizens" } } }

prototype "hollow_crown" {
  info = {
    name = "The Hollow Crown",
    description = "Five quests beneath Marrowgate, and the king at the bottom.",
  },
  campaign = {
    teams = { "heroes", "denizens" },
    levels = { "cellars", "gaol", "barrow", "garrison", "hollow_throne" },
    interludes = { { level = "town" } },
    perks = {
      "fleet",
      "iron_will",
      "reckless",
      "steadfast",
      "long_arm",
      "slippery",
      "second_wind",
      "knives",
      "war_cry",
      "stunning_blow",
      "whirlwind",
      "hurl",
      "trapcraft",
    },
    hire = 250,
  },
}

prototype "rivals" {
  info = { name = "Rivals", description = "Two companies, one idol." },
  campaign = { teams = { "lions", "ravens", "denizens" }, levels = { "idol_shrine" } },
}

prototype "wake" {
  info = { name = "The Abbot's Wake", description = "One short quest, with a bell to ring or leave alone." },
  campaign = { teams = { "heroes", "denizens" }, levels = { "chapel" } },
}

prototype "endless" {
  info = { name = "The Endless Stair", description = "Levels made from the seed, until the last hero falls." },
  campaign = {
    teams = { "heroes", "denizens" },
    levels = { "depths" },
    endless = true,
    interludes = { { level = "town", every = 2 } },
    perks = {
      "fleet",
      "iron_will",
      "reckless",
      "steadfast",
      "long_arm",
      "slippery",
      "second_wind",
      "knives",
      "war_cry",
      "stunning_blow",
      "whirlwind",
      "hurl",
      "trapcraft",
    },
    hire = 250,
  },
}
