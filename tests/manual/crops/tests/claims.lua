test("wheat ripens in four stages, and withers a minute later", function(t)
  local wheat = world.spawn "wheat"
  t:ticks(200)
  t:equal(wheat.crop.stage, 4)
  t:ticks(world.ticks(50))
  t:ok(wheat:alive())
  t:ticks(world.ticks(10))
  t:ok(not wheat:alive())
end)
