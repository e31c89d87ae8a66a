local board = require "dungeon.tests.lib.board"
local dice = require "dungeon.rules.dice"

test("each face comes three times in eighteen dice, whatever else is rolled", function(t)
  local hero, dummy = board.draw(t, "B d")
  for _ = 1, 2 do
    local counts = { 0, 0, 0, 0, 0, 0 }
    for _ = 1, 6 do
      for _, face in ipairs(dice.roll(3, "attack", hero, dummy)) do
        counts[face] = counts[face] + 1
      end
      t:equal(#dice.roll(2, "move", hero), 2)
      dice.roll(1, "attack", dummy, hero)
    end
    t:equal(counts, { 3, 3, 3, 3, 3, 3 })
  end
end)

test("the panel counts what is left", function(t)
  local hero, dummy = board.draw(t, "B d")
  t:shows "9 hits in 18 dice"
  t:shows(("%d hits in 14 dice"):format(9 - dice.hits(dice.roll(4, "attack", hero, dummy))))
end)
