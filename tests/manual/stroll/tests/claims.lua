test("a shot is charged for as long as its key is held", function(t)
  t:hold "pad_a"
  t:shows "Charging"
  t:equal(t:state("stroll").power, 0)
  t:release "pad_a"
  t:hides "Charging"
  t:ok(t:state("stroll").power > 0)
end)

test("the hero steps at once, and then in each tick", function(t)
  local hero = world.all("gait")[1]
  t:hold "d"
  t:near(hero:position(), 1.2, 0.01)
  t:play(9)
  t:release "d"
  t:stick("left", 0.5, 0)
  t:near(hero:position(), 3.1, 0.01)
end)
