local saved = require "heist.thief"

test("a click walks the thief there, but not onto a pillar or out of the hall", function(t)
  t:start { setup = { guards = 0 } }
  t:shows "Coins left: 8"
  t:click(1, 5)
  t:ticks(40)
  t:equal({ saved.thief:cell() }, { 1, 5 })
  grid.set("pillars", 2, 1, 1)
  t:click(2, 1)
  t:shows "You cannot stand there."
  t:refused("walk", { x = -1, y = 0 }, "blocked")
end)

test("a coin goes with a clink", function(t)
  t:shows "Coins left: 8"
  world.spawn("coin", { x = 0, y = 0 })
  t:shows "Coins left: 9"
  t:ticks(1)
  t:hears "clink"
  t:shows "Coins left: 8"
end)

test("a pillar hides the thief from a guard", function(t)
  grid.set("pillars", 0, 2, 1)
  local behind, beside = world.spawn("guard", { x = 0, y = 3 }), world.spawn("guard", { x = 3, y = 0 })
  t:ticks(2)
  t:equal({ behind.guard.chasing, beside.guard.chasing }, { false, true })
  t:wait(40, world.outcome)
  t:shows "Caught!"
end)
