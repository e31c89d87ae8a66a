local board = require "dungeon.tests.lib.board"

test("a tithe plate takes half of the coins, once", function(t)
  for coins, left in pairs { [0] = 0, [151] = 76 } do
    local hero = board.draw(t, "B P .", { legend = { P = "tithe:plate" } })
    if coins > 0 then board.give(hero, "coin", coins) end
    board.order(t, 1, 0)
    t:equal({ board.count(hero, "coin"), board.name("trigger", 1, 0) }, { left })
    t:ok(board.logged "Your purse is lighter.")
  end
end)
