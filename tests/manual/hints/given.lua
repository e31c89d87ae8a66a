local saved = state { wood = 0 }

command "chop" {
  apply = function()
    saved.wood = saved.wood + 1
  end,
}

panel "axe" {
  view = function()
    return ui.button { "Chop", command = "chop", key = "c" }
  end,
}

return saved
