require "tower.tests.lib.sparring"
local board = require "tower.tests.lib.board"
local budget = require "tower.rules.budget"
local garrison = require "tower.rules.garrison"
local health = require "core.rules.health"
local soldiers = require "tower.rules.soldiers"

local function recruit(t, barracks, count)
  for _ = 1, count do
    t:command("recruit", { barracks = barracks })
  end
end

local function hold_the_wave_open(t)
  return board.attack(t, { { "dummy", 15, 0, still = true } })
end

test("a barracks houses 5, or 10 with bunks, at 4 gold each", function(t)
  board.draw(t, "B", 52)
  local barracks = board.room(0, 0)
  recruit(t, barracks, 5)
  t:refused("recruit", { barracks = barracks }, "full")
  t:command("modify", { room = barracks, modification = "bunks" })
  recruit(t, barracks, 5)
  t:equal(budget.left(), 0)
end)

test("only a fresh recruit is refunded", function(t)
  board.draw(t, "B", 8)
  local barracks = board.room(0, 0)
  recruit(t, barracks, 1)
  board.settle()
  recruit(t, barracks, 1)
  t:command("dismiss", { barracks = barracks })
  t:command("dismiss", { barracks = barracks })
  t:equal(budget.left(), 4)
end)

test("each soldier sent out costs 2 a wave, and the roster and headcounts last", function(t)
  board.draw(t, "BS", 30)
  recruit(t, board.room(0, 0), 3)
  t:command("assign", { slot = board.room(1, 0), count = 1 })
  t:refused("assign", { slot = board.room(1, 0), count = 3 }, "bad_headcount")
  t:command "start_wave"
  t:equal({ budget.left(), #world.all "soldier" }, { 30 - 12 - 2, 1 })
  t:command "skip_wave"
  t:equal({ budget.left(), board.room(0, 0).barracks.roster, #world.all "soldier" }, { 16 + 6 - 2, 3, 0 })
end)

test("a slot with no route gets a warning, blocks nothing, and nobody is sent or paid", function(t)
  board.draw(t, "S b", 20)
  recruit(t, board.room(0, 0), 2)
  t:equal({ board.room(0, 1).slot.warning, budget.left() }, { "no_route", 12 })
  t:command("place", board.piece("stair", 0, 1))
  t:equal(board.room(0, 1).slot.warning, nil)
  t:command "undo"
  t:command "start_wave"
  t:equal({ #world.all "soldier", budget.left() }, { 0, 12 })
end)

test("a soldier who cannot be paid stays at home", function(t)
  board.draw(t, "BS", 10)
  recruit(t, board.room(0, 0), 2)
  t:equal(
    { board.room(1, 0).slot.expected, board.room(1, 0).slot.warning, budget.left() },
    { 1, "unpaid", 0 }
  )
end)

test("the slot that is nearest by route is manned first", function(t)
  board.draw(
    t,
    [[
    s...
    bIIS
  ]]
  )
  recruit(t, board.room(0, 0), 3)
  t:equal({ board.room(3, 0).slot.expected, board.room(0, 1).slot.expected }, { 2, 1 })
  t:equal({ #garrison.muster(), board.room(0, 1).slot.warning }, { 3, "too_few" })
end)

test("soldiers walk two cells a second, side by side", function(t)
  board.draw(t, "BIIIS")
  recruit(t, board.room(0, 0), 2)
  hold_the_wave_open(t)
  t:ticks(120)
  t:equal(#soldiers.present(board.room(4, 0)), 0)
  t:ticks(1)
  t:equal(#soldiers.present(board.room(4, 0)), 2)
end)

test("a storey takes 1.25 s, and each flight holds one climber", function(t)
  board.draw(t, "s i b")
  recruit(t, board.room(0, 0), 2)
  hold_the_wave_open(t)
  for count = 1, 2 do
    t:wait(700, function()
      return #soldiers.present(board.room(0, 2)) == count
    end)
    t:near(world.tick(), 75 * (count + 1), 4)
  end
end)

test("a volley deals 5, 9, 13 or 16 by the soldiers present, and an empty slot nothing", function(t)
  for crew, damage in pairs { [0] = 0, 5, 9, 13, 16 } do
    board.draw(t, "BS")
    t:command("modify", { room = board.room(1, 0), modification = "gallery" })
    recruit(t, board.room(0, 0), crew)
    local dummy = board.attack(t, { { "dummy", 4, 0, still = true } })
    t:ticks(60)
    t:equal(1000 - dummy.health.left, damage)
  end
end)

test("a climber whose stairs fall is out of the wave, and frees the column", function(t)
  board.draw(t, "s i sb")
  board.add("stair", 1, 0)
  t:command("assign", { slot = board.room(0, 0), count = 0 })
  recruit(t, board.room(1, 0), 2)
  hold_the_wave_open(t)
  t:ticks(100)
  health.hit(board.room(0, 1), { damage = 99 })
  t:ticks(100)
  t:equal({ #world.all "soldier", board.room(1, 0).barracks.roster }, { 0, 2 })
end)

test("an elevator's car takes six at four cells a second, and comes back for the rest", function(t)
  board.draw(t, "SIS III III BIB")
  for y = 0, 3 do
    board.add("elevator", 1, y)
  end
  for _, column in ipairs { 0, 2 } do
    t:command("modify", { room = board.room(column, 3), modification = "gallery" })
    recruit(t, board.room(column, 0), 4)
  end
  hold_the_wave_open(t)
  local function posted()
    return #soldiers.present(board.room(0, 3)) + #soldiers.present(board.room(2, 3))
  end
  t:ticks(30 + 45 + 30 + 5)
  t:equal(posted(), 6)
  t:ticks(90)
  t:equal(posted(), 8)
end)

test("a soldier whom an archer kills is struck from the roster", function(t)
  board.draw(t, "BS")
  recruit(t, board.room(0, 0), 1)
  local archer = board.attack(t, { { "archer", 3, 0, still = true } })
  archer:configure("fighter", { defence = 9 })
  t:ticks(100)
  t:equal({ #world.all "soldier", board.room(0, 0).barracks.roster }, { 0, 0 })
end)
