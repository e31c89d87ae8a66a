local saved = state {}

panel "apples" {
  dock = "top",
  view = function()
    return ("Tick %d: %d apples"):format(world.tick(), saved.apples)
  end,
}
