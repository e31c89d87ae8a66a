test("the caves are part rock, with a clearing", function(t)
  local share = grid.count("rock", 1) / 512 ^ 2
  t:equal(share > 0.3 and share < 0.7, true)
  t:equal(grid.flood_fill("rock", 255, 255, 2) >= 144, true)
end)
