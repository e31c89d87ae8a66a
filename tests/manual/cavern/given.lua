game {
  start = function()
    grid.resize(12, 8)
  end,
}
