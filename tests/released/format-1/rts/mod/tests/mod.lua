test("the map has its river and its guard", function(t)
  t:start { setup = { map = "old_rts:ford" } }
  t:equal({ grid.open("rts:ground", 15, 0), grid.open("rts:ground", 15, 15) }, { false, true })
  t:equal(world.at(12, 15)[1].health.left, 77)
end)
