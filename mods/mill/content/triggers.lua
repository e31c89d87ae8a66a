prototype "swinging_sack" {
  extends = "dungeon:spear_trap",
  info = { name = "Swinging sack", description = "Deals 1, once. The goblins know to duck." },
  trigger = {
    teams = { 1 },
    on_enter = {
      { effects = { { effect = "dungeon:damage", amount = 1 } } },
      { target = "self", effects = { { effect = "dungeon:become", what = "dungeon:spent_spear" } } },
    },
  },
}
