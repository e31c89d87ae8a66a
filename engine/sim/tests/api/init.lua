trait "fish" {
  config = {
    speed = 2,
    bite = field.integer { 3, min = 0 },
    likes = { "mud" },
    fears = { pike = 1, heron = 2 },
  },
  state = { hunger = 0, meals = {} },
}
trait "shiny" { state = { gleam = 1 } }

prototype "carp" { fish = {} }
prototype "weed" {}

game {
  tick_rate = 10,
  setup = { depth = field.integer { 2 }, mood = field.choice { "calm", "wild" } },
  start = function()
    grid.resize(8, 8)
  end,
}
