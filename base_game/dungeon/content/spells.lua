-- Four schools of three, and the dark magic of monsters.

prototype "any_spell" { abstract = true, spell = {}, look = { sheet = "art/spells.png", size = { 16, 16 } } }

prototype "fire_bolt" {
  extends = "any_spell",
  info = { name = "Fire bolt", description = "Deals 3, less what the mind blocks." },
  spell = {
    school = "fire",
    colour = "#f09030",
    on_use = {
      {
        target = "sight",
        relation = "foe",
        effects = { { effect = "damage", amount = 3, against = "mind" } },
      },
    },
  },
  look = { cell = { 0, 0 } },
}

prototype "ember" {
  extends = "any_spell",
  info = { name = "Ember", description = "Deals 1, without fail." },
  spell = {
    school = "fire",
    colour = "#f09030",
    on_use = {
      { target = "sight", relation = "foe", effects = { { effect = "damage", amount = 1 } } },
    },
  },
  look = { cell = { 1, 0 } },
}

prototype "courage" {
  extends = "any_spell",
  info = { name = "Courage", description = "+2 attack for a friend's next blow." },
  spell = {
    school = "fire",
    colour = "#f09030",
    on_use = {
      {
        target = "sight",
        relation = "friend",
        effects = { { effect = "add_condition", what = "emboldened" } },
      },
    },
  },
  look = { cell = { 2, 0 } },
}

prototype "slumber" {
  extends = "any_spell",
  info = { name = "Slumber", description = "A living foe sleeps, unless its mind resists." },
  spell = {
    school = "water",
    colour = "#62c6e3",
    on_use = {
      {
        target = "sight",
        relation = "foe",
        without = "undead",
        effects = { { effect = "resist" }, { effect = "add_condition", what = "asleep" } },
      },
    },
  },
  look = { cell = { 3, 0 } },
}

prototype "mending_waters" {
  extends = "any_spell",
  info = { name = "Mending waters", description = "Heals 4." },
  spell = {
    school = "water",
    colour = "#62c6e3",
    on_use = {
      { target = "sight", relation = "friend", effects = { { effect = "heal", amount = 4 } } },
    },
  },
  look = { cell = { 4, 0 } },
}

prototype "mist_form" {
  extends = "any_spell",
  info = { name = "Mist form", description = "A friend's next move passes through creatures." },
  spell = {
    school = "water",
    colour = "#62c6e3",
    on_use = {
      { target = "sight", relation = "friend", effects = { { effect = "add_condition", what = "misty" } } },
    },
  },
  look = { cell = { 5, 0 } },
}

prototype "earths_balm" {
  extends = "any_spell",
  info = { name = "Earth's balm", description = "Heals 4." },
  spell = {
    school = "earth",
    colour = "#7fb24c",
    on_use = {
      { target = "sight", relation = "friend", effects = { { effect = "heal", amount = 4 } } },
    },
  },
  look = { cell = { 6, 0 } },
}

prototype "stone_skin" {
  extends = "any_spell",
  info = { name = "Stone skin", description = "+2 defence until hurt." },
  spell = {
    school = "earth",
    colour = "#7fb24c",
    on_use = {
      {
        target = "sight",
        relation = "friend",
        effects = { { effect = "add_condition", what = "stone_skinned" } },
      },
    },
  },
  look = { cell = { 7, 0 } },
}

prototype "rock_walk" {
  extends = "any_spell",
  info = { name = "Rock walk", description = "A friend's next move passes through rock." },
  spell = {
    school = "earth",
    colour = "#7fb24c",
    on_use = {
      {
        target = "sight",
        relation = "friend",
        effects = { { effect = "add_condition", what = "burrowing" } },
      },
    },
  },
  look = { cell = { 0, 1 } },
}

prototype "tailwind" {
  extends = "any_spell",
  info = { name = "Tailwind", description = "Doubles a friend's next move." },
  spell = {
    school = "air",
    colour = "#e0e8ff",
    on_use = {
      { target = "sight", relation = "friend", effects = { { effect = "add_condition", what = "hasted" } } },
    },
  },
  look = { cell = { 1, 1 } },
}

prototype "squall" {
  extends = "any_spell",
  info = { name = "Squall", description = "A foe loses its next turn, unless its mind resists." },
  spell = {
    school = "air",
    colour = "#e0e8ff",
    on_use = {
      {
        target = "sight",
        relation = "foe",
        effects = { { effect = "resist" }, { effect = "add_condition", what = "winded" } },
      },
    },
  },
  look = { cell = { 2, 1 } },
}

prototype "far_hand" {
  extends = "any_spell",
  info = { name = "Far hand", description = "Opens a door in sight." },
  spell = {
    school = "air",
    colour = "#e0e8ff",
    on_use = {
      { target = "sight", place = "wall", keyword = "door", effects = { { effect = "work" } } },
    },
  },
  look = { cell = { 3, 1 } },
}

prototype "raise_dead" {
  extends = "any_spell",
  info = { name = "Raise dead", description = "Two skeletons rise." },
  spell = {
    school = "dark",
    colour = "#a270d4",
    on_use = {
      { target = "self", effects = { { effect = "spawn", what = "skeleton", amount = 2 } } },
    },
  },
  look = { cell = { 4, 1 } },
}

prototype "drain_life" {
  extends = "any_spell",
  info = { name = "Drain life", description = "Rolls 3 dice against the mind of each foe near, and heals 1." },
  spell = {
    school = "dark",
    colour = "#a270d4",
    on_use = {
      {
        target = "sight",
        relation = "foe",
        range = 4,
        pick = "all",
        effects = { { effect = "damage", dice = 3, against = "mind" } },
      },
      { target = "self", effects = { { effect = "heal", amount = 1 } } },
    },
  },
  look = { cell = { 5, 1 } },
}
