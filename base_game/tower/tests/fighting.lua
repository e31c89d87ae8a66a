require "tower.tests.lib.sparring"
local board = require "tower.tests.lib.board"
local combat = require "tower.rules.combat"
local health = require "core.rules.health"
local wizard = require "tower.rules.wizard"

local function harm(enemy)
  return enemy.health.max - enemy.health.left
end

test("a turret deals 5 each 0.9 s to the nearest enemy within 3, for 1 mana", function(t)
  board.draw(t, "......T ......I ......I")
  local far, near = board.attack(t, { { "dummy", 3, 0, still = true }, { "dummy", 8, 0, still = true } })
  t:ticks(54)
  t:equal({ harm(near), wizard.get().mana.left }, { 5, 19 })
  t:ticks(1)
  t:equal(harm(near), 10)
  near:despawn()
  t:ticks(200)
  t:equal(harm(far), 0, "range is Euclidean")
end)

test("turrets share one pool of mana, which is full again for the next wave", function(t)
  board.draw(t, "..TT ..II")
  local dummy = board.attack(t, { { "dummy", 1, 0, still = true } })
  t:ticks(1200)
  t:equal({ harm(dummy), wizard.get().mana.left }, { 100, 0 })
  t:command "skip_wave"
  t:equal(wizard.get().mana.left, 20)
end)

test("the wizard deals 6 each 0.6 s within 1, for no mana", function(t)
  board.draw(t, "III")
  local beside, diagonal =
    board.attack(t, { { "dummy", 0, 1, still = true }, { "dummy", 3, 0, still = true } })
  t:ticks(37)
  t:equal({ harm(beside), harm(diagonal), wizard.get().mana.left }, { 12, 0, 20 })
end)

test("spikes hurt for each step beside their room, by their level", function(t)
  for level, damage in ipairs { 2, 4, 6 } do
    board.draw(t, "...I ...I ...I ..<=>")
    for _ = 1, level do
      t:command("modify", { room = board.room(2, 0), modification = "spikes" })
    end
    local dummy = board.attack(t, { { "dummy", 0, 0 } })
    t:ticks(65)
    t:equal(harm(dummy), 2 * damage, "once at its side and once on its roof")
  end
end)

test("each point of dexterity over the attacker's dodges 5% of blows, up to half", function(t)
  board.draw(t, "T")
  local wisp, turret = world.spawn "wisp", board.room(0, 0)
  t:near(combat.dodge_chance(wisp, wizard.get()), 0.15)
  t:equal(combat.dodge_chance(wizard.get(), wisp), 0)
  local dodged = 0
  for _ = 1, 1000 do
    health.restore(wisp)
    if not health.hit(wisp, { damage = 1, by = turret }) then dodged = dodged + 1 end
  end
  t:near(dodged, 300, 45)
  wisp:configure("fighter", { dexterity = 40 })
  t:equal(combat.dodge_chance(wisp, turret), 0.5)
end)

test("a blow deals attack less defence, and at least 1", function(t)
  local beetle = world.spawn "beetle"
  t:equal(health.hit(beetle, { damage = 5 }), 2)
  t:equal(health.hit(beetle, { damage = 2 }), 1)
end)
