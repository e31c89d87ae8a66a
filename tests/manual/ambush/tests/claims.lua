local health = require "core.rules.health"
local saved = require "ambush.given"

test("the ambush comes after thirty seconds, and raids once for each blow", function(t)
  t:ticks(world.ticks(30) - 1)
  t:equal(#world.all "health", 0)
  t:ticks(2)
  local rider = world.all("health")[1]
  t:equal(saved.raids, 0)
  rider:set_position(3, 0)
  t:ticks(1)
  t:equal(saved.raids, 1)
  for _ = 1, 4 do
    health.hit(rider, { damage = 2 })
  end
  t:equal({ saved.raids, saved.taken }, { 3, 6 })
end)

test("a scout reports what came first", function(t)
  world.spawn "scout"
  t:ticks(10)
  t:equal(saved.report, { "there", 3 })
  health.hit(world.spawn "scout", { damage = 1 })
  t:equal({ saved.report[1], saved.report[2].damage }, { "struck", 1 })
end)

test("the wrapped siege begins late, and pays double when it has ended", function(t)
  t:ticks(world.ticks(65) - 1)
  t:equal(saved.raids, 0)
  t:ticks(1)
  t:equal({ saved.raids, saved.bounty }, { 1, 0 })
  health.hit(world.spawn "rider", { damage = 99 })
  t:equal(saved.bounty, 100)
end)
