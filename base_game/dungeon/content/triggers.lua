-- Stairs, traps, levers and other things that answer a step or a touch.

prototype "any_trigger" { abstract = true, trigger = {}, look = { sheet = "art/triggers.png", z = -5 } }
prototype "any_trap" {
  abstract = true,
  extends = "any_trigger",
  trigger = { roles = { "trap" }, hidden = true },
}

prototype "arrival" {
  extends = "any_trigger",
  info = { name = "Stairs up", description = "Where the party comes in." },
  trigger = { roles = { "arrival" } },
  look = { cell = { 0, 0 } },
}

prototype "exit" {
  extends = "any_trigger",
  info = { name = "the stairs", description = "The way on." },
  trigger = { roles = { "exit" } },
  look = { cell = { 1, 0 } },
}

prototype "pit" {
  extends = "any_trap",
  info = { name = "Pit trap", description = "Deals 1, ends the turn and costs a die while inside." },
  trigger = {
    on_enter = {
      { target = "self", effects = { { effect = "become", what = "open_pit" } } },
      {
        effects = {
          { effect = "damage", amount = 1 },
          { effect = "add_condition", what = "in_pit" },
          { effect = "finish_turn" },
        },
      },
    },
  },
  look = { cell = { 2, 0 } },
}

prototype "open_pit" {
  extends = "any_trap",
  info = { name = "Open pit", description = "Deals 1, ends the turn and costs a die while inside." },
  trigger = {
    hidden = false,
    disarmable = false,
    on_enter = {
      {
        effects = {
          { effect = "damage", amount = 1 },
          { effect = "add_condition", what = "in_pit" },
          { effect = "finish_turn" },
        },
      },
    },
  },
  look = { cell = { 3, 0 } },
}

prototype "spear_trap" {
  extends = "any_trap",
  info = { name = "Spear trap", description = "Deals 1 on a hit, once." },
  trigger = {
    on_enter = {
      { effects = { { effect = "damage", dice = 1 } } },
      { target = "self", effects = { { effect = "become", what = "spent_spear" } } },
    },
  },
  look = { cell = { 4, 0 } },
}

prototype "spent_spear" {
  extends = "any_trigger",
  info = { name = "Spent spear trap" },
  look = { cell = { 5, 0 } },
}

prototype "falling_block" {
  extends = "any_trap",
  info = {
    name = "Falling block",
    description = "Rolls 3 dice with no defence, and blocks its tile for good.",
  },
  trigger = {
    on_enter = {
      { target = "self", effects = { { effect = "spawn", what = "rubble" } } },
      { effects = { { effect = "damage", dice = 3 }, { effect = "finish_turn" } } },
      { target = "self", effects = { { effect = "leave_map" } } },
    },
  },
  look = { cell = { 6, 0 } },
}

prototype "needle" {
  extends = "any_trap",
  info = { name = "Poisoned needle", description = "Hidden in a lock. Deals 1, and weakens its victim." },
  trigger = {
    on_enter = {
      { effects = { { effect = "damage", amount = 1 }, { effect = "add_condition", what = "poisoned" } } },
      { target = "self", effects = { { effect = "leave_map" } } },
    },
  },
  look = { cell = { 7, 0 }, z = 63 },
}

prototype "lever" {
  extends = "any_trigger",
  info = { name = "Lever", description = "It raises every portcullis." },
  trigger = {
    on_use = {
      {
        target = "map",
        pick = "all",
        place = "wall",
        keyword = "portcullis_right",
        effects = { { effect = "become", what = "raised_portcullis_right" } },
      },
      {
        target = "map",
        pick = "all",
        place = "wall",
        keyword = "portcullis_bottom",
        effects = { { effect = "become", what = "raised_portcullis_bottom" } },
      },
      {
        target = "self",
        effects = {
          { effect = "become", what = "pulled_lever" },
          { effect = "show_text", text = "Chains rattle in the walls." },
        },
      },
    },
  },
  look = { cell = { 0, 1 } },
}

prototype "pulled_lever" {
  extends = "any_trigger",
  info = { name = "Pulled lever" },
  look = { cell = { 1, 1 } },
}

prototype "waystone" {
  extends = "any_trigger",
  info = { name = "Waystone", description = "It leads to the eastern crypt." },
  trigger = { on_use = {
    { effects = { { effect = "teleport", x = 25, y = 4 } } },
  } },
  look = { cell = { 2, 1 } },
}

prototype "scrying_rune" {
  extends = "any_trigger",
  info = { name = "Scrying rune", description = "Stepping on it reveals the map." },
  trigger = {
    roles = { "reveal" },
    on_enter = {
      { target = "self", effects = { { effect = "show_text", text = "The halls unfold in your mind." } } },
    },
  },
  look = { cell = { 3, 1 } },
}

prototype "whisper" {
  extends = "any_trigger",
  info = { name = "Whisper" },
  trigger = {
    hidden = true,
    on_enter = {
      {
        target = "self",
        effects = {
          { effect = "show_text", text = "A dry voice: 'Closer, thieves. My court has room.'" },
          { effect = "leave_map" },
        },
      },
    },
  },
  look = { cell = { 4, 1 } },
}

prototype "town_road" {
  extends = "any_trigger",
  info = { name = "the road", description = "The whole party sets out." },
  trigger = {
    roles = { "exit" },
    on_use = {
      { target = "map", pick = "all", relation = "friend", effects = { { effect = "leave_map" } } },
    },
  },
  look = { cell = { 5, 1 } },
}

prototype "alarm" {
  extends = "any_trap",
  info = { name = "Alarm plate", description = "It calls the wandering monster." },
  trigger = {
    on_enter = {
      { target = "self", effects = { { effect = "spawn" }, { effect = "leave_map" } } },
    },
  },
  look = { cell = { 6, 1 } },
}

prototype "kings_seal" {
  extends = "any_trigger",
  info = { name = "The kings' seal", description = "Standing on it breaks the ward on the Hollow Throne." },
  trigger = {
    on_enter = {
      {
        target = "self",
        effects = {
          { effect = "test_flag", flag = "seal_broken", amount = 0 },
          { effect = "set_flag", flag = "seal_broken", amount = 1 },
          { effect = "show_text", text = "The seal cracks, and the dead stir." },
          { effect = "spawn", what = "skeleton", amount = 2 },
        },
      },
    },
  },
  look = { cell = { 7, 1 } },
}

prototype "town_square" {
  extends = "any_trigger",
  info = { name = "Town square" },
  trigger = { roles = { "arrival" } },
  look = { cell = { 0, 2 } },
}

prototype "lions_stairs" {
  extends = "any_trigger",
  info = { name = "the Lions' stairs" },
  trigger = { roles = { "arrival", "exit" }, teams = { 1 } },
  look = { cell = { 1, 2 } },
}

prototype "ravens_stairs" {
  extends = "any_trigger",
  info = { name = "the Ravens' stairs" },
  trigger = { roles = { "arrival", "exit" }, teams = { 2 } },
  look = { cell = { 2, 2 } },
}
