layer "rock" {}
layer "buildings" {}
layer "walls" {}

game {
  start = function()
    grid.resize(4, 12)
  end,
}
