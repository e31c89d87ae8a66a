test("the way goes round the rock, which also blocks sight", function(t)
  local route, cost = grid.path("walk", 0, 0, 2, 0)
  t:equal({ #route, cost, grid.sees("eyes", 0, 0, 2, 0) }, { 5, 4, false })
end)
