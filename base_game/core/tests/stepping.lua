local stepping = require "core.rules.stepping"

prototype "stepper" {}

local function ticks_to(entity, step, x, y, speed)
  stepping.begin(entity, step, { x = x, y = y })
  local count = 1
  while not stepping.advance(entity, step, speed) do
    count = count + 1
  end
  return count
end

test("a leap takes as long as a straight step, and ends on its cell", function(t)
  local entity, step = world.spawn "stepper", { progress = 0 }
  t:equal(
    { ticks_to(entity, step, 1, 0, 1), ticks_to(entity, step, 4, 2, 1) },
    { world.ticks(1), world.ticks(1) }
  )
  t:equal({ entity:position() }, { 4, 2 })
end)

test("what is left over from a step counts toward the next", function(t)
  local entity, step, speed = world.spawn "stepper", { progress = 0 }, world.ticks(1) * 3 / 4
  local taken = {}
  for x = 1, 3 do
    taken[x] = ticks_to(entity, step, x, 0, speed)
  end
  t:equal(taken, { 2, 1, 1 })
end)
