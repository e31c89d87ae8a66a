local board = require "tower.tests.lib.board"
local budget = require "tower.rules.budget"
local health = require "core.rules.health"
local wizard = require "tower.rules.wizard"

test("a bet pays double, unless the wizard is hit", function(t)
  for struck, gold in pairs { [false] = 10 + 6 + 5, [true] = 10 + 6 - 5 } do
    board.draw(t, "I", 10)
    t:press "Start wave"
    t:press "Bet"
    t:shows "5 gold says"
    if struck then health.hit(wizard.get(), { damage = 1, kind = "magic" }) end
    t:command "tower:skip_wave"
    t:equal(budget.left(), gold)
  end
end)
