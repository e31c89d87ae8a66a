-- What creatures bear for a while, and the abilities that they always have.

prototype "any_condition" {
  abstract = true,
  condition = {},
  look = { sheet = "art/conditions.png", size = { 16, 16 } },
}

prototype "emboldened" {
  extends = "any_condition",
  info = { name = "Courage", description = "+2 attack for one blow." },
  condition = { ends = "attack", passives = { { figure = "attack", add = 2 } } },
  look = { cell = { 0, 0 } },
}

prototype "asleep" {
  extends = "any_condition",
  info = { name = "Asleep", description = "Cannot act or defend until its mind resists." },
  condition = {
    ends = "resisted",
    passives = { { figure = "helpless", add = 1 }, { figure = "defence", times = 0 } },
  },
  look = { cell = { 1, 0 } },
}

prototype "misty" {
  extends = "any_condition",
  info = { name = "Mist form", description = "Its next move passes through creatures." },
  condition = { ends = "move", passives = { { figure = "passes_creatures", add = 1 } } },
  look = { cell = { 2, 0 } },
}

prototype "stone_skinned" {
  extends = "any_condition",
  info = { name = "Stone skin", description = "+2 defence until hurt." },
  condition = { ends = "hurt", passives = { { figure = "defence", add = 2 } } },
  look = { cell = { 3, 0 } },
}

prototype "burrowing" {
  extends = "any_condition",
  info = { name = "Rock walk", description = "Its next move passes through rock, but cannot end there." },
  condition = { ends = "move", passives = { { figure = "passes_rock", add = 1 } } },
  look = { cell = { 4, 0 } },
}

prototype "hasted" {
  extends = "any_condition",
  info = { name = "Haste", description = "Its next move is doubled." },
  condition = { ends = "move", passives = { { figure = "move", times = 2 } } },
  look = { cell = { 5, 0 } },
}

prototype "winded" {
  extends = "any_condition",
  info = { name = "Winded", description = "Loses its next turn." },
  condition = { ends = "turn", passives = { { figure = "helpless", add = 1 } } },
  look = { cell = { 6, 0 } },
}

prototype "in_pit" {
  extends = "any_condition",
  info = { name = "In a pit", description = "A die fewer to attack and defend." },
  condition = {
    ends = "step",
    passives = { { figure = "attack", add = -1, at_least = 1 }, { figure = "defence", add = -1 } },
  },
  look = { cell = { 7, 0 } },
}

prototype "poisoned" {
  extends = "any_condition",
  info = { name = "Poisoned", description = "A die fewer to attack, until its mind resists." },
  condition = { ends = "resisted", passives = { { figure = "attack", add = -1, at_least = 1 } } },
  look = { cell = { 0, 1 } },
}

prototype "trapcraft" {
  extends = "any_condition",
  info = { name = "Trapcraft", description = "Disarms a trap five times in six." },
  condition = { passives = { { figure = "disarm", at_least = 5 } } },
  look = { cell = { 1, 1 } },
}

prototype "whirlwind" {
  extends = "any_condition",
  info = { name = "Whirlwind", description = "Once a level, 3 dice against every foe alongside." },
  condition = {
    on_use = {
      {
        target = "adjacent",
        pick = "all",
        relation = "foe",
        effects = { { effect = "damage", dice = 3, against = "defence" } },
      },
    },
  },
  look = { cell = { 2, 1 } },
}

prototype "hurl" {
  extends = "any_condition",
  info = { name = "Hurl", description = "Once a level, wounds a foe and throws it 3 tiles." },
  condition = {
    on_use = {
      {
        target = "adjacent",
        relation = "foe",
        effects = { { effect = "damage", amount = 1 }, { effect = "push", amount = 3 } },
      },
    },
  },
  look = { cell = { 3, 1 } },
}
