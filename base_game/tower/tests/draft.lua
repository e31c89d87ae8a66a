local board = require "tower.tests.lib.board"
local budget = require "tower.rules.budget"
local draft = require "tower.rules.draft"
local modifications = require "tower.rules.modifications"

local piece = board.piece

test("a run opens on the menu, with 48 gold", function(t)
  t:refused("place", piece("spire", 0, 0), "wrong_phase")
  t:command "begin"
  t:equal(budget.left(), 48)
end)

test("what is replaced or removed is refunded in full, and counts toward the price", function(t)
  board.draw(t, "I", 7)
  t:equal(t:refused("place", piece("slot", 0, 0), "no_gold"), "You need 1 more gold.")
  t:command("place", piece("turret", 0, 0))
  t:equal(budget.left(), 0)
  t:command("remove", board.at(0, 0))
  t:equal(budget.left(), 10)
end)

test("gold is committed when the wave starts", function(t)
  board.draw(t, "I", 20)
  t:command("place", piece("turret", 0, 1))
  t:equal(budget.opening(), 20)
  t:command "start_wave"
  t:equal(budget.opening(), 10)
  t:command "skip_wave"
  t:refused("undo", {}, "nothing_to_undo")
end)

test("a replacement is one edit", function(t)
  board.draw(t, "iTI", 20)
  local turret = board.room(1, 0)
  t:command("place", piece("wide_buttress", 0, 0))
  t:command "undo"
  t:equal({ board.picture(), budget.left() }, { "iTI", 20 })
  t:ok(board.room(1, 0) == turret, "the very same room is back")
end)

test("a drag is one edit, and skips what is refused", function(t)
  board.draw(t, "I")
  t:command("place", piece("spire", 1, 0))
  local edit = draft.count() + 1
  t:command("place_along", { piece = "spire", cells = { board.at(0, 1), board.at(9, 9) }, edit = edit })
  t:command("place_along", { piece = "spire", cells = { board.at(0, 2) }, edit = edit })
  t:refused("place_along", { piece = "spire", cells = { board.at(9, 9) }, edit = edit }, "disconnected")
  t:equal(board.picture(), "I I II")
  t:command "undo"
  t:equal(board.picture(), "II")
end)

test("placing a room over its own kind changes nothing", function(t)
  board.draw(t, "I", 5)
  t:command("modify", { room = board.room(0, 0), modification = "spikes" })
  t:command("place", piece("spire", 0, 0))
  t:equal(modifications.level(board.room(0, 0), prototypes.get "spikes"), 1)
  t:equal({ budget.left(), draft.count() }, { 0, 1 })
end)

test("revert takes back everything, recruits and headcounts included", function(t)
  board.draw(t, "BS", 60)
  local barracks, slot = board.room(0, 0), board.room(1, 0)
  t:command("recruit", { barracks = barracks })
  t:command("modify", { room = slot, modification = "gallery" })
  t:command("assign", { slot = slot, count = 3 })
  t:command("place", piece("spire", 0, 1))
  t:equal(budget.left(), 60 - 4 - 10 - 3 - 2)
  t:command("remove", board.at(1, 0))
  t:refused("assign", { slot = slot, count = 1 }, "removed")
  t:command "revert"
  t:equal({ board.picture(), budget.left(), barracks.barracks.roster, slot.slot.places }, { "BS", 60, 0, 2 })
  t:equal(slot.slot.headcount, nil)
end)

test("spikes cost 5, 8 and 12, and are refunded with their room", function(t)
  board.draw(t, "I", 25)
  local spikes = { room = board.room(0, 0), modification = "spikes" }
  for _, left in ipairs { 20, 12, 0 } do
    t:command("modify", spikes)
    t:equal(budget.left(), left)
  end
  t:refused("modify", spikes, "highest_level")
  t:refused("modify", { room = spikes.room, modification = "bunks" }, "does_not_fit")
  t:command("strip", spikes)
  t:equal(budget.left(), 12)
  t:command("remove", board.at(0, 0))
  t:equal(budget.left(), 28)
end)

test("whatever is done, undoing it all restores the tower and the gold", function(t)
  board.draw(t, ".t. .is IBI", 80)
  local player, kinds =
    world.players()[1], { "spire", "buttress", "wide_buttress", "slot", "barracks", "stair" }
  for _ = 1, 300 do
    local column, y, roll = math.random(0, 5), math.random(0, 4), math.random(5)
    local name, args = "place", piece(kinds[math.random(#kinds)], column, y)
    if roll == 1 then
      name, args = "remove", board.at(column, y)
    elseif roll == 2 then
      name, args = "recruit", { barracks = board.room(column, y) }
    end
    if player:can(name, args) then t:command(name, args) end
    t:ok(budget.left() >= 0, "the draft is never overdrawn")
  end
  t:ok(draft.count() > 20)
  while draft.count() > 0 do
    t:command "undo"
  end
  t:equal({ board.picture(), budget.left() }, { ".t .is IBI", 80 })
end)
