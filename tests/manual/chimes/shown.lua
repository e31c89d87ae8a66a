game {}

panel "help" {
  dock = "top",
  view = function()
    return "Click on the board, and press R to ring the bell."
  end,
}
