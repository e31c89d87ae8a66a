trait "fish" {
  config = {
    name = field.text { "" },
    weight = field.number { 1, min = 0, max = 500 },
    fins = field.integer { 2, min = 0 },
    shy = field.boolean { false },
    water = field.choice { "fresh", of = { "fresh", "salt", "brackish" } },
    colour = field.colour { "white" },
    eats = field.prototype { with = "fish" },
    home = field.reference { kind = "map" },
    words = field.list { of = field.text {} },
    depths = field.list { of = field.integer {} },
    prices = field.map { of = field.number {} },
    mouth = field.record { fields = { teeth = field.integer { 0 }, motto = field.text { "" } } },
    moods = field.list {
      of = field.record { fields = { at = field.integer { 0 }, says = field.list { of = field.text {} } } },
    },
    extra = field.any {},
  },
}

trait "glows" { config = { lumens = 3 } }

editor { title = "fish.name", layers = { { name = "fish", with = "fish", teams = true } } }

game {
  start = function()
    grid.resize(4, 4)
    world.spawn("minnow", { x = 1, y = 1 })
  end,
}
