local saved = state { power = 0 }

trait "gait" { config = { speed = 4, radius = 0.3 }, state = { due = 0 } }
layer "rock" {}
prototype "hero" { gait = {} }

game {
  start = function()
    grid.resize(12, 8)
    world.spawn("hero", { x = 1, y = 1 })
  end,
}

command "shoot" {
  args = { power = field.number {} },
  apply = function(_, args)
    saved.power = args.power
  end,
}

return {
  hero_of = function()
    return world.all("gait")[1]
  end,
}
