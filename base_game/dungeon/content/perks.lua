-- Perks are conditions that never end. Heroes choose them after a level, and a level's twist gives them to monsters.

prototype "fleet" {
  extends = "any_condition",
  info = { name = "Fleet", description = "+3 to every move." },
  condition = { passives = { { figure = "move", add = 3 } } },
  look = { cell = { 5, 0 } },
}

prototype "iron_will" {
  extends = "any_condition",
  info = { name = "Iron will", description = "+3 mind against magic." },
  condition = { passives = { { figure = "mind", add = 3 } } },
  look = { cell = { 1, 0 } },
}

prototype "reckless" {
  extends = "any_condition",
  info = { name = "Reckless", description = "+1 attack, and a die fewer to defend." },
  condition = { passives = { { figure = "attack", add = 1 }, { figure = "defence", add = -1 } } },
  look = { cell = { 0, 0 } },
}

prototype "steadfast" {
  extends = "any_condition",
  info = { name = "Steadfast", description = "+1 defence, and 3 fewer moves." },
  condition = { passives = { { figure = "defence", add = 1 }, { figure = "move", add = -3, at_least = 2 } } },
  look = { cell = { 3, 0 } },
}

prototype "long_arm" {
  extends = "any_condition",
  info = { name = "Long arm", description = "Strikes diagonally with any weapon." },
  condition = { passives = { { figure = "range", at_least = 1.5 } } },
  look = { cell = { 2, 1 } },
}

prototype "slippery" {
  extends = "any_condition",
  info = { name = "Slippery", description = "Walks through enemies." },
  condition = { passives = { { figure = "passes_creatures", add = 1 } } },
  look = { cell = { 2, 0 } },
}

prototype "second_wind" {
  extends = "any_condition",
  info = { name = "Second wind", description = "Once a level, heals 3 of its own wounds." },
  condition = { on_use = { { effects = { { effect = "heal", amount = 3 } } } } },
  look = { cell = { 6, 0 } },
}

prototype "knives" {
  extends = "any_condition",
  info = { name = "Throwing knives", description = "Once a level, 3 dice against a foe within 6 tiles." },
  condition = {
    on_use = {
      {
        target = "range",
        range = 6,
        relation = "foe",
        effects = { { effect = "damage", dice = 3, against = "defence" } },
      },
    },
  },
  look = { cell = { 1, 1 } },
}

prototype "war_cry" {
  extends = "any_condition",
  info = { name = "War cry", description = "Once a level, gives courage to every friend within 3 tiles." },
  condition = {
    on_use = {
      {
        target = "sight",
        range = 3,
        pick = "all",
        relation = "friend",
        effects = { { effect = "add_condition", what = "emboldened" } },
      },
    },
  },
  look = { cell = { 0, 0 } },
}

prototype "stunning_blow" {
  extends = "any_condition",
  info = { name = "Stunning blow", description = "Once a level, a foe alongside loses its next turn." },
  condition = {
    on_use = {
      { target = "adjacent", relation = "foe", effects = { { effect = "add_condition", what = "winded" } } },
    },
  },
  look = { cell = { 6, 0 } },
}

prototype "frenzied" {
  extends = "any_condition",
  info = { name = "Frenzied", description = "+1 attack." },
  condition = { passives = { { figure = "attack", add = 1 } } },
  look = { cell = { 0, 0 } },
}
