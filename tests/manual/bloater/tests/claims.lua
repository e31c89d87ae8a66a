local board = require "dungeon.tests.lib.board"
local combat = require "dungeon.rules.combat"

test("a bloater's death wounds and poisons only the foes beside it", function(t)
  local hero, bloater, _, far = board.draw(t, "B Z g . D", { legend = { Z = "bloater:bloater" } })
  combat.wound(bloater, 2)
  t:equal({ hero.health.left, board.conditions(hero), far.health.left }, { 7, { "poisoned" }, 7 })
  t:equal(#world.all "creature", 3)
end)

test("it turns up in the endless levels", function(t)
  t:start { seed = 1, setup = { campaign = "dungeon:endless", level = 6 } }
  local kinds = {}
  for _, who in ipairs(world.all "creature") do
    kinds[who.prototype.short] = true
  end
  t:ok(kinds.bloater)
end)
