local fight = require "warlord.init"
local health = require "core.rules.health"
local waves = require "tower.rules.waves"

local function boss_before_a_tower(t)
  t:start { seed = 1, setup = { menu = false, map = false } }
  return world.spawn("warlord", { x = 0, y = 0, enemy = { attack = 0 } })
end

test("the warlord is safe behind his guard, and charges when he is wounded", function(t)
  local boss = boss_before_a_tower(t)
  t:equal(health.hit(boss, { damage = 10 }), 10)
  t:ticks(world.ticks(3))
  t:equal({ #world.all "enemy", boss.enemy.speed, health.hit(boss, { damage = 10 }) }, { 4, 0, 1 })
  for _, enemy in ipairs(world.all "enemy") do
    if enemy ~= boss then enemy:despawn() end
  end
  t:ticks(1)
  t:equal({ health.hit(boss, { damage = 30 }), boss.enemy.speed }, { 30, 1.2 })
  health.hit(boss, { damage = 10 })
  t:near(boss.enemy.speed, 3.6)
  t:ticks(world.ticks(1.5))
  t:equal(boss.enemy.speed, 0)
end)

test("his script ends with him", function(t)
  local boss = boss_before_a_tower(t)
  t:ticks(world.ticks(4))
  t:equal({ #fight:running(), boss.enemy.speed }, { 1, 0 })
  boss:despawn()
  t:ticks(world.ticks(3))
  t:equal({ #fight:running(), #world.all "enemy" }, { 0, 0 })
end)

test("he comes in waves 5 and 10 of any run", function(t)
  t:start { seed = 3, setup = { menu = false } }
  local numbers = {}
  for number = 1, 10 do
    if table.find(waves.order(number), prototypes.get "warlord") then table.insert(numbers, number) end
  end
  t:equal(numbers, { 5, 10 })
end)
