trait "regrows" { state = { wood = 5 } }
prototype "oak" { regrows = {}, look = { sheet = "art/panel.png", in_fog = true } }

game {
  start = function()
    grid.resize(16, 16)
    world.spawn("oak", { x = 8, y = 8, team = 1 })
    world.add_player(nil, { team = 1 })
    grid.reveal(1, 8, 8)
  end,
}

command "chop" {
  args = { tree = field.entity { required = true } },
  apply = function(_, args)
    args.tree.regrows.wood = 0
    cue("sparks", args.tree:position())
  end,
}
