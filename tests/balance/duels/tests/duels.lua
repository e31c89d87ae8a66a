local duel = require "rts.tests.lib.duel"

local BUDGET = 3000
local KINGDOM = { "footman", "archer", "knight", "ballista", "gryphon", "cleric" }
local HORDE = { "grunt", "axethrower", "raider", "catapult", "wyvern", "shaman" }

local function fought(t, first, second)
  local ours, theirs = duel(t, first, second, BUDGET)
  t:ok(ours < 100 or theirs < 100, "somebody falls")
  return ("%+d"):format(ours - theirs)
end

test("the percentage of the winner's army that is left; less than 0 where the Horde wins", function(t)
  print("", table.concat(HORDE, "\t"))
  for _, first in ipairs(KINGDOM) do
    local row = {}
    for column, second in ipairs(HORDE) do
      row[column] = fought(t, first, second)
    end
    print(first, table.concat(row, "\t"))
  end
end)

test("mixed armies, and fleets", function(t)
  local function report(first, second)
    print(table.concat(first, "+"), table.concat(second, "+"), fought(t, first, second))
  end
  report({ "footman", "footman", "footman", "cleric" }, { "grunt", "grunt", "grunt", "shaman" })
  report({ "knight", "knight", "knight", "cleric" }, { "raider", "raider", "raider", "shaman" })
  report({ "footman", "archer", "knight", "ballista" }, { "grunt", "axethrower", "raider", "catapult" })
  report({ "galley" }, { "longship" })
  report({ "galley" }, { "wyvern" })
  report({ "gryphon" }, { "longship" })
end)
