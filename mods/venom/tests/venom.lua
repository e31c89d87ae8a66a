local board = require "tower.tests.lib.board"
local health = require "core.rules.health"
local poison = require "venom.poison"

local function brutes(t, ...)
  board.draw(t, "I")
  local wanted = {}
  for index, column in ipairs { ... } do
    wanted[index] = { "tower:brute", column, 0, still = true }
  end
  return board.attack(t, wanted)
end

test("an alembic's shot poisons, and the room is credited with the venom's damage", function(t)
  board.draw(t, "I")
  local alembic = board.add("venom:alembic", 1, 0)
  local brute = board.attack(t, { { "tower:brute", 4, 0, still = true } })
  brute:configure("fighter", { dexterity = 0 })
  t:ticks(1)
  t:equal({ brute.health.left, brute.venom_poisoned.by }, { 33, alembic })
  t:ticks(world.ticks(1))
  t:equal({ brute.health.left, alembic.venom_brews.dealt }, { 31, 3 })
end)

test("a dose bites once a second, and wears off", function(t)
  local brute = brutes(t, 9)
  poison.dose(brute, prototypes.get "creeping")
  t:ticks(world.ticks(6))
  t:equal({ brute.health.left, brute.venom_poisoned }, { 34 - 4 * 2 })
end)

test("a second dose lasts afresh, and does not put off the next bite", function(t)
  local brute = brutes(t, 9)
  poison.dose(brute, prototypes.get "creeping")
  t:ticks(world.ticks(1.5))
  poison.dose(brute, prototypes.get "creeping")
  t:ticks(world.ticks(0.5))
  t:equal(brute.health.left, 34 - 2 * 2)
  t:ticks(world.ticks(6))
  t:equal(brute.health.left, 34 - 5 * 2)
end)

test("numbing venom slows for as long as it lasts", function(t)
  local brute = brutes(t, 15)
  brute:configure("enemy", { speed = 1 })
  poison.dose(brute, prototypes.get "numbing")
  t:equal(brute.enemy.speed, 0.6)
  t:ticks(world.ticks(5))
  t:equal(brute.enemy.speed, 1)
end)

test("only creeping venom passes from the dead, to the nearest within 2", function(t)
  local first, second, third, far = brutes(t, 6, 7, 8, 11)
  poison.dose(first, prototypes.get "creeping")
  health.hit(first, { damage = 99, kind = "magic" })
  t:equal({ second.venom_poisoned ~= nil, third.venom_poisoned ~= nil }, { true, false })
  poison.dose(second, prototypes.get "numbing")
  health.hit(second, { damage = 99, kind = "magic" })
  t:equal(third.venom_poisoned, nil)
  poison.dose(third, prototypes.get "creeping")
  health.hit(third, { damage = 99, kind = "magic" })
  t:equal(far.venom_poisoned, nil)
end)

test("the panel changes the strain between waves, and Undo takes that back", function(t)
  board.draw(t, "")
  local at = board.at(0, 0)
  t:press "Alembic"
  t:click(at.x, at.y)
  t:key "escape"
  t:click(at.x, at.y)
  t:press "Numbing"
  local room = board.room(0, 0)
  t:equal(room.venom_brews.strain.short, "numbing")
  t:shows "1 damage a second for 5 s, at 60% speed"
  t:press "Undo"
  t:equal(room.venom_brews.strain.short, "creeping")
  t:press "Start wave"
  t:refused("brew", { room = room, strain = "numbing" }, "wrong_phase")
  t:wait(2000, function()
    return world.all("venom_poisoned")[1]
  end)
  t:click(at.x, at.y)
  t:shows "Damage so far: 1"
end)
