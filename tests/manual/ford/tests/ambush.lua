local places = require "core.rules.places"

test("five seconds after the hero reaches the ford, four grunts come and he cries out", function(t)
  t:start { setup = { map = "ford:crossing" } }
  t:command("rts:move", { units = places.things "hero", x = 11, y = 12 })
  t:wait(200, function()
    return places.inside("ford")[1]
  end)
  t:ticks(world.ticks(5) - 1)
  t:equal(#places.things "raiders", 0)
  t:ticks(2)
  t:equal(#places.things "raiders", 4)
  t:shows "Ambush! To arms!"

  t:ticks(20)
  for _, unit in ipairs(world.all "unit") do
    if unit.team == 2 then act "core:damage" { who = unit, amount = 9999 } end
  end
  t:ticks(100)
  t:equal(world.outcome(), nil, "the triggers end a mission, and not the first ambush's fall")
end)
