test("the caves are part rock, with a clearing", function()
  local share = grid.count("rock", 1) / 512 ^ 2
  assert(share > 0.3 and share < 0.7)
  assert(grid.flood_fill("rock", 255, 255, 2) >= 144)
end)
