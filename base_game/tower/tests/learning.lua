require "tower.tests.lib.sparring"
local board = require "tower.tests.lib.board"
local budget = require "tower.rules.budget"
local garrison = require "tower.rules.garrison"
local lists = require "core.rules.lists"
local research = require "tower.rules.research"

test("research costs lore, unlocks its pieces, and can be undone", function(t)
  board.draw(t, "I")
  local moat = board.piece("moat", 1, 0)
  t:refused("place", moat, "locked")
  t:refused("study", { subject = "steamworks" }, "no_lore")
  t:hides "Outworks"
  t:press "Research"
  t:press "Fortification"
  t:shows "Outworks"
  t:command("place", moat)
  t:equal(research.lore(), 0)
  t:command "revert"
  t:refused("place", moat, "locked")
  t:equal(research.lore(), 2)
end)

test("a library needs scholars, and each who is there finds lore", function(t)
  board.draw(t, "B")
  t:command("recruit", { barracks = board.room(0, 0) })
  t:command("place", board.piece("library", 1, 0))
  t:equal(garrison.warning(board.room(1, 0)), "No room houses a scholar to man it.")
  t:command("place", board.piece("school", 2, 0))
  t:command("recruit", { barracks = board.room(2, 0) })
  t:command("recruit", { barracks = board.room(2, 0) })
  board.attack(t, { { "dummy", 15, 0, still = true } })
  t:ticks(40)
  t:command "skip_wave"
  t:equal(research.lore(), 2 + 1 + 2)
end)

test("a ballista shoots only with an engineer", function(t)
  for _, home in ipairs { "barracks", "workshop" } do
    board.draw(t, "")
    board.learn_everything()
    t:command("place", board.piece("ballista", 0, 0))
    t:command("place", board.piece(home, 1, 0))
    t:command("recruit", { barracks = board.room(1, 0) })
    local dummy = board.attack(t, { { "dummy", 6, 0, still = true } })
    t:ticks(60)
    t:equal(1000 - dummy.health.left, home == "workshop" and 20 or 0)
  end
end)

test("a market pays by residents, and a vault by savings", function(t)
  board.draw(t, "B", 46)
  board.add("market", 1, 0)
  board.add("vault", 2, 0)
  board.settle()
  for _ = 1, 4 do
    t:command("recruit", { barracks = board.room(0, 0) })
  end
  t:command "skip_wave"
  t:equal(budget.left(), 30 + 6 + 2 + 6)
end)

test("every locked piece and spell waits for its subject, and every subject unlocks something", function(t)
  for _, subject in ipairs(prototypes.with "research") do
    board.draw(t, "I")
    local waiting = lists.filter(prototypes.with "locked", function(thing)
      return thing.locked.by == subject
    end)
    t:equal({ #waiting > 0, lists.filter(waiting, research.allows) }, { true, {} }, subject.short)
    research.earn(subject.research.lore)
    t:command("study", { subject = subject })
    t:equal(lists.filter(prototypes.with "locked", research.allows), waiting)
  end
end)

test("a bunkhouse houses twelve", function(t)
  board.draw(t, "")
  local house = board.add("bunkhouse", 0, 0)
  for _ = 1, 12 do
    t:command("recruit", { barracks = house })
  end
  t:refused("recruit", { barracks = house }, "full")
end)
