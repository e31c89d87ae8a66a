local board = require "tower.tests.lib.board"
local support = require "tower.rules.support"
local wizard = require "tower.rules.wizard"

local piece = board.piece

local function faults()
  local found = {}
  for _, fault in ipairs(support.faults()) do
    found[#found + 1] = table.concat(board.where(fault.room), ",") .. " " .. fault.code
  end
  return found
end

test("the site is sixteen columns wide, and starts at the ground", function(t)
  board.draw(t, "")
  t:refused("place", piece("spire", -1, 0), "out_of_bounds")
  t:refused("place", piece("buttress", 15, 0), "out_of_bounds")
  t:refused("place", piece("spire", 3, -1), "out_of_bounds")
  t:refused("place", piece("spire", 3, 1000000), "no_support")
  t:command("place", piece("buttress", 14, 0))
end)

test("there is no height limit", function(t)
  board.draw(t, "", 1800)
  for y = 0, 59 do
    t:command("place", piece("spire", 2, y))
  end
  t:equal(board.where(wizard.get()), { 2, 60 })
  t:equal(board.steps("under_overhang", 1, 0), 60)
end)

test("a room replaces those that it covers wholly, and never part of one", function(t)
  board.draw(t, "II[]")
  t:refused("place", piece("wide_buttress", 0, 0), "overlap")
  t:refused("place", piece("spire", 3, 0), "overlap")
  t:command("place", piece("wide_buttress", 1, 0))
  t:equal(board.picture(), "I<=>")
end)

test("a room must touch the tower along a side", function(t)
  board.draw(t, "..I")
  t:refused("place", piece("spire", 4, 0), "disconnected")
  t:refused("place", piece("buttress", 3, 1), "disconnected")
end)

test("a buttress hangs out one column and no more, and a spire not at all", function(t)
  board.draw(t, "...I ...I")
  t:refused("place", piece("wide_buttress", 3, 2), "overhang_too_far")
  t:refused("place", piece("spire", 4, 1), "no_support")
  t:command("place", piece("wide_buttress", 2, 2))
  t:equal(faults(), {})
end)

test("holding spreads sideways across the borders of rooms", function(t)
  board.draw(
    t,
    [[
    I.....I
    I.....I
    IIIIIII
  ]]
  )
  t:command("place", piece("wide_buttress", 1, 2))
  t:command("place", piece("buttress", 4, 2))
  t:equal(faults(), {})
end)

test("removing never topples anything, but a broken tower blocks the wave until it is mended", function(t)
  board.draw(t, "I I I")
  t:command("remove", board.at(0, 1))
  t:equal(faults(), { "0,2 no_support" })
  t:refused("start_wave", {}, "unstable")
  t:command("place", piece("turret", 0, 1))
  t:command "start_wave"
end)

test("the largest grounded mass counts as the tower", function(t)
  board.draw(
    t,
    [[
    ..I
    I.I
  ]]
  )
  t:equal(faults(), { "0,0 disconnected" })
end)

test("an empty board blocks the wave", function(t)
  board.draw(t, "")
  t:refused("start_wave", {}, "no_tower")
  t:equal(board.where(wizard.get()), { 8, 0 })
end)

test("the wizard stands over the middle of the top row's leftmost run, rounding right", function(t)
  board.draw(
    t,
    [[
    .[]II.I
    IIIIIII
  ]]
  )
  t:equal(board.where(wizard.get()), { 3, 2 })
end)

test("a cell of a room takes one fitting, which goes when the room does", function(t)
  board.draw(t, "II")
  t:refused("place", piece("stair", 2, 0), "no_room")
  t:command("place", piece("pipe", 0, 0))
  t:command("place", piece("stair", 0, 0))
  t:command("place", piece("barracks", 0, 0))
  t:equal(board.picture(), "bI")
  t:command("remove", board.at(0, 0))
  t:refused("remove", board.at(0, 0, { layer = "fitting" }), "nothing_there")
end)

test("nothing is built during a wave", function(t)
  board.draw(t, "I")
  t:command "start_wave"
  t:refused("place", piece("spire", 0, 1), "wrong_phase")
  t:refused("remove", board.at(0, 0), "wrong_phase")
end)
