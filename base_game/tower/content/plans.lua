-- What the bots build.

prototype "captain_plan" {
  plan = {
    wishes = {
      { build = "barracks", x = 0, y = 0 },
      { build = "slot", x = 1, y = 0 },
      { soldiers = 2, x = 0, y = 0 },
      { build = "spire", x = 0, y = 1 },
      { build = "turret", x = 0, y = 2 },
      { build = "gold_mine", x = -1, y = 0 },
      { build = "gold_mine", x = 0, y = 1 },
      { fit = "gallery", x = 1, y = 0 },
      { soldiers = 4, x = 0, y = 0 },
      { build = "gold_mine", x = -1, y = 1 },
      { build = "gold_mine", x = 1, y = 1 },
      { build = "slot", x = -1, y = 2 },
      { build = "barracks", x = 1, y = 2 },
      { soldiers = 2, x = 1, y = 2 },
      { build = "spire", x = 0, y = 3 },
      { fit = "gallery", x = -1, y = 2 },
      { soldiers = 4, x = 1, y = 2 },
      { build = "slot", x = 0, y = 3 },
      { build = "stair", x = 0, y = 2 },
      { build = "stair", x = 0, y = 3 },
      { build = "spire", x = 0, y = 4 },
      { soldiers = 5, x = 1, y = 2 },
      { fit = "bunks", x = 1, y = 2 },
      { soldiers = 6, x = 1, y = 2 },
      { build = "spire", x = 0, y = 5 },
      { fit = "spikes", x = 0, y = 4 },
      { fit = "spikes", x = 0, y = 5 },
      { fit = "gallery", x = 0, y = 3 },
      { soldiers = 8, x = 1, y = 2 },
      { fit = "spikes", x = 0, y = 4, level = 2 },
      { fit = "spikes", x = 0, y = 5, level = 2 },
    },
  },
}

prototype "tinker_plan" {
  plan = {
    wishes = {
      { build = "gold_mine", x = 0, y = 0 },
      { build = "gold_mine", x = 0, y = 1 },
      { build = "turret", x = 0, y = 2 },
      { build = "spire", x = 0, y = 3 },
      { build = "turret", x = 0, y = 4 },
      { build = "spire", x = 0, y = 5 },
      { build = "gold_mine", x = 1, y = 0 },
      { build = "gold_mine", x = -1, y = 0 },
      { build = "turret", x = 0, y = 6 },
      { build = "turret", x = 0, y = 5 },
      { build = "turret", x = 0, y = 3 },
      { build = "turret", x = 0, y = 7 },
    },
  },
}
