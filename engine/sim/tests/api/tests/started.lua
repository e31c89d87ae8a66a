local seen

on("started", function()
  seen = { tick = world.tick(), width = (grid.size()), players = #world.players() }
  world.spawn "carp"
end)

event "unheard" {}

test("an event knows whether it is heard", function(t)
  t:equal({ world.heard "started", world.heard "unheard" }, { true, false })
end)

test("started comes once, at tick 0, after the game's start", function(t)
  t:ticks(2)
  t:equal(seen, { tick = 0, width = 8, players = 1 })
  t:equal(#world.all "fish", 1)
end)
