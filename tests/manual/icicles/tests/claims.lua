local board = require "tower.tests.lib.board"
local budget = require "tower.rules.budget"

test("the turret is in the library, and numbs from afar", function(t)
  board.draw(t, "I")
  t:shows "Icicle turret"
  board.add("icicles:icicle_turret", 1, 0)
  local brute = board.attack(t, { { "brute", 6, 0 } })
  t:ticks(2)
  t:near(brute.enemy.speed, 1.5 * 0.7)
end)

test("each wave pays 2 more, and a hobgoblin joins the third", function(t)
  board.draw(t, "I", 0)
  t:command "tower:skip_wave"
  t:equal(budget.left(), 6 + 2)
  t:hides "Hobgoblin"
  t:command "tower:skip_wave"
  t:shows "1 × Hobgoblin"
end)

test("the guild ring takes 1 off a room", function(t)
  board.draw(t, "", 2)
  t:refused("tower:place", board.piece("tower:spire", 0, 0), "no_gold")
  require("tower.rules.relics").grant(prototypes.get "icicles:guild_ring")
  t:command("tower:place", board.piece("tower:spire", 0, 0))
end)
