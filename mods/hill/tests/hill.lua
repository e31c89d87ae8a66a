local arena = require "rts.tests.lib.arena"

test("the team that has stood alone on the hill for long enough wins", function(t)
  local blue, red = arena.open(t, { ["hill.seconds"] = 3 })
  local middle = grid.size() / 2
  arena.dummy(blue, "rts:footman", middle, middle)
  t:ticks(10)
  local rival = arena.dummy(red, "rts:grunt", middle + 2, middle)
  arena.dummy(blue, "rts:footman", middle - 2, middle)
  t:ticks(50)
  t:shows "Blue: 2 s"
  t:shows "Red: 3 s"
  rival:despawn()
  t:ticks(100)
  t:equal({ world.tick(), world.outcome().team }, { 80, 1 })
  t:shows "Victory"
end)

test("a bot sends its idle soldiers to the hill", function(t)
  local _, red = arena.open(t, { people = 1, ["hill.seconds"] = 1 })
  local x, y = arena.hall(red):cell()
  for offset = 1, 3 do
    arena.put(red, "rts:grunt", x - offset, y - 2)
  end
  t:equal(t:wait(400, world.outcome).team, 2)
end)
