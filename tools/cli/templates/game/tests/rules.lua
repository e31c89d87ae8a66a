local saved = require "my_mod.init"

test("the net catches a firefly within reach", function(t)
  local firefly = world.spawn("firefly", { x = 1, y = 0 })
  t:ticks(1)
  t:equal(firefly:alive(), false)
  t:equal(saved.caught, 1)
end)

test("nobody walks out of the meadow", function(t)
  t:refused("walk", { x = -1, y = 0 }, "outside")
end)

test("the bot catches them all", function(t)
  t:bots()
  t:equal(t:wait(5000, world.outcome), "won")
end)
