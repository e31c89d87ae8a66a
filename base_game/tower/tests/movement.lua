require "tower.tests.lib.sparring"
local board = require "tower.tests.lib.board"
local budget = require "tower.rules.budget"
local run = require "tower.rules.run"
local wizard = require "tower.rules.wizard"

local MUSHROOM = [[
  ...T...
  ..<=>..
  ...I...
  ...I...
]]

test("the shell is the ground and the cells that share a side with a room", function(t)
  board.draw(t, MUSHROOM)
  t:equal(board.shell(7), {
    "...o...",
    "..o#o..",
    ".o###o.",
    "..o#o..",
    "ooo#ooo",
  })
end)

test("crawlers swing round corners in one step, and pass under overhangs", function(t)
  board.draw(t, MUSHROOM)
  t:equal(board.steps("under_overhang", 0, 0), 6)
end)

test("a tower on the edge of the site seals nobody out", function(t)
  board.draw(t, "I I")
  t:equal(board.steps("under_overhang", -4, 0), 5)
end)

test("an enemy takes its steps a second, then strikes at once and each second", function(t)
  board.draw(t, MUSHROOM)
  board.attack(t, { { "dummy", 0, 0 } })
  wizard.get():configure("fighter", { dexterity = 0 })
  t:ticks(120)
  t:equal(wizard.get().health.left, 30)
  t:ticks(1)
  t:equal(wizard.get().health.left, 26)
  t:ticks(59)
  t:equal(wizard.get().health.left, 26)
  t:ticks(1)
  t:equal(wizard.get().health.left, 22)
end)

test("flyers cross open air", function(t)
  board.draw(t, ".....I .....I .....I .....I")
  t:equal(board.steps("under_overhang", 0, 0), 8)
  t:equal(board.steps("fly", 0, 0), 5)
end)

test("leapers cross one or two cells of air between facing walls, and no more", function(t)
  for gap, leaps in ipairs { true, true, false } do
    local air = ("."):rep(gap + 2)
    board.draw(
      t,
      table.concat({ "." .. air .. "I", "I" .. air .. "I", "I" .. air .. "I", ("I"):rep(gap + 4) }, " ")
    )
    t:equal(board.steps("face_transfer", 1, 2) < board.steps("under_overhang", 1, 2), leaps, "gap " .. gap)
  end
end)

test("a surface climber goes round an overhang if it can", function(t)
  board.draw(
    t,
    [[
    .[]
    ..I
    ..I
  ]]
  )
  t:equal(board.steps("surface_climb", 0, 0), nil)
  board.attack(t, { { "climber", 5, 0 } })
  t:wait(300, function()
    return wizard.get().health.left < 30
  end)
  t:equal(board.room(1, 2).health.left, 35)
end)

test("with no route left, a surface climber attacks the overhang", function(t)
  board.draw(t, MUSHROOM)
  board.attack(t, { { "climber", 0, 0 } })
  t:ticks(90)
  t:equal(board.room(2, 2).health.left, 25)
end)

test("a broken room takes what it held with it, unrefunded, and the wizard drops", function(t)
  board.draw(t, MUSHROOM:gsub("T", "t"), 10)
  board.attack(t, { { "breaker", 0, 0 } })
  t:wait(300, function()
    return not board.room(2, 2)
  end)
  t:equal(board.picture(), "...I ...I")
  t:equal(#world.all "fitting", 0)
  t:equal(board.where(wizard.get()), { 3, 2 })
  t:wait(120, function()
    return wizard.get().health.left < 30
  end)
  t:command "skip_wave"
  t:equal(budget.left(), 10 + 6)
end)

test("an enemy whose wall has gone falls, and goes on from where it lands", function(t)
  board.draw(t, "...I ...I ...I ..<=> ...I ...I")
  local _, clinger = board.attack(t, { { "breaker", 2, 1 }, { "dummy", 4, 5, still = true } })
  t:wait(300, function()
    return not board.room(2, 2)
  end)
  clinger:configure("enemy", { speed = 3 })
  t:wait(120, function()
    return clinger:distance(wizard.get()) == 0
  end)
end)

test("damaged rooms mend between waves", function(t)
  board.draw(t, MUSHROOM)
  board.attack(t, { { "breaker", 2, 1 } })
  t:ticks(2)
  t:equal(board.room(2, 2).health.left, 25)
  t:command "skip_wave"
  t:equal({ run.phase(), board.room(2, 2).health.left }, { "build", 45 })
end)
