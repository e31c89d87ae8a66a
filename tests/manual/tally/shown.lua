local saved = state {}

game {}

panel "waves" {
  dock = "top",
  view = function()
    return ui.row {
      ui.button { "Wrong", command = "wrong" },
      ui.button { "Right", command = "right" },
      "Waves: " .. saved.waves,
    }
  end,
}
