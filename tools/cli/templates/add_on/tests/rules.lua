local saved = require "my_mod.init"

test("the clock counts seconds", function(t)
  t:ticks(world.ticks(2))
  t:equal(saved.seconds, 2)
end)

test("a marker fades after a second", function(t)
  local marker = world.spawn "marker"
  t:ticks(world.ticks(1) - 1)
  t:equal(marker:alive(), true)
  t:ticks(1)
  t:equal(marker:alive(), false)
end)
