overlay "route" {
  draw = function(_, board)
    board:rect(0, 0, 3, 2, "#282838")
    for cell = 0, 5 do
      local x, y = cell % 3, math.floor(cell / 3)
      if grid.get("rock", x, y) ~= 0 then board:rect(x, y, 1, 1, "#707088") end
    end
    board:path(grid.path("walk", 0, 0, 2, 0) or {}, "gold", 4)
  end,
}
