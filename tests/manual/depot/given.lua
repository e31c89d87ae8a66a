local saved = state { crew = {}, dug = 3, day = 1 }
local ore = prototype "ore" { look = { sheet = "art/skins.png", cell = { 2, 0 } } }

game {
  setup = { crew = field.integer { 500, min = 1, max = 100000 } },
  start = function(setup)
    grid.resize(16, 12)
    for number = 1, setup.crew do
      saved.crew[number] = { name = "Miner " .. number, age = 20 + number % 40 }
    end
  end,
}

command "rename" {
  args = { number = field.integer {}, name = field.text() },
  apply = function(_, args)
    saved.crew[args.number].name = args.name
  end,
}

command "put" {
  args = { x = field.integer {}, y = field.integer {} },
  apply = function(_, args)
    saved.dug = saved.dug - 1
    world.spawn(ore, args)
  end,
}

command "discard" {
  args = { lump = field.entity {} },
  apply = function(_, args)
    args.lump:despawn()
  end,
}

return { saved = saved, ore = ore }
