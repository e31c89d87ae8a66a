-- A mod may make an entity become something else, suspend it, despawn it or take a trait away at any moment.

require "tower.tests.lib.sparring"
local board = require "tower.tests.lib.board"
local meddled = require "tower.tests.lib.meddled"
local run = require "tower.rules.run"
local soldiers = require "tower.rules.soldiers"
local wizard = require "tower.rules.wizard"

test("a suspended turret holds its fire, and the wizard comes down from it", function(t)
  board.draw(t, "..T ..I")
  local dummy = board.attack(t, { { "dummy", 0, 0, still = true } })
  t:ticks(20)
  board.room(2, 1):suspend()
  local before = dummy.health.left
  t:ticks(200)
  t:equal({ dummy.health.left, board.where(wizard.get()) }, { before, { 2, 1 } })
end)

test("a suspended enemy stays where it is, and holds the wave up for half a minute", function(t)
  board.draw(t, "......I")
  local dummy = board.attack(t, { { "dummy", 0, 0 } })
  t:ticks(20)
  dummy:suspend()
  local before = board.where(dummy)
  t:ticks(29 * 60)
  t:equal({ board.where(dummy), run.phase() }, { before, "attack" })
  t:ticks(2 * 60)
  t:equal(run.phase(), "build")
end)

test("a wizard who is despawned has fallen", function(t)
  board.draw(t, "I")
  board.attack(t, { { "dummy", 5, 0 } })
  wizard.get():despawn()
  t:ticks(1)
  t:equal(world.outcome().result, "defeat")
end)

test("a soldier who is changed on the stairs does not hold up the next", function(t)
  for _, change in ipairs { { "suspend" }, { "remove", "soldier" }, { "remove", "walker" } } do
    board.draw(t, "s i b")
    local barracks, slot = board.room(0, 0), board.room(0, 2)
    t:command("recruit", { barracks = barracks })
    t:command("recruit", { barracks = barracks })
    board.attack(t, { { "dummy", 12, 0, still = true } })
    t:ticks(30)
    local first = world.all("soldier")[1]
    first[change[1]](first, change[2])
    t:ticks(400)
    t:equal(#soldiers.present(slot), 1, change[2] or change[1])
  end
end)

test("bots' runs stand up to a meddler", function(t)
  for seed = 1, 6 do
    meddled(t, seed, 5000)
  end
end)
