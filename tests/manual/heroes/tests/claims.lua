local arena = require "rts.tests.lib.arena"
local blows = require "rts.rules.blows"
local health = require "core.rules.health"

test("nobody wins, and no tutorial is shown", function(t)
  local _, red = arena.open(t)
  t:hides "Tutorial"
  arena.hall(red):despawn()
  t:ticks(20)
  t:equal(world.outcome(), nil)
end)

test("a second hero is refused, and all else is as it was", function(t)
  local blue = arena.open(t)
  local order = { building = arena.put(blue, "rts:barracks", 12, 12), unit = "rts:footman" }
  t:refused("rts:train", { building = arena.hall(blue), unit = "rts:footman" }, "unable")
  arena.enrich(blue)
  t:command("rts:train", order)
  arena.put(blue, "rts:footman", 10, 10)
  t:refused("rts:train", order, "one_hero")
end)

test("a burst multiplies a blow, nobody is told of it, and healing is doubled", function(t)
  local blue, red = arena.open(t)
  local footman, hall = arena.put(blue, "rts:footman", 10, 10), arena.hall(red)
  local single = blows.damage(footman, hall)
  footman:configure("weapon", { burst = 9 })
  blows.strike(footman, hall)
  t:equal({ hall.health.max - hall.health.left, arena.told(red, "attack") }, { 9 * single, false })
  t:equal(health.heal(hall, 2), 4)
end)

test("the truce refuses, a move is cut short, and what is applied is counted", function(t)
  local blue, red = arena.open(t)
  local footman = arena.put(blue, "rts:footman", 10, 10)
  t:refused("rts:attack", { units = { footman }, target = arena.hall(red) }, "truce")
  t:command("rts:move", { units = { footman }, x = 30, y = 10 })
  t:equal({ footman.unit.order.x, t:state("heroes").orders }, { 20, 1 })
end)
