local board = require "tower.tests.lib.board"
local budget = require "tower.rules.budget"
local dialogue = require "core.rules.dialogue"
local health = require "core.rules.health"
local lists = require "core.rules.lists"
local objectives = require "core.rules.objectives"
local run = require "tower.rules.run"
local waves = require "tower.rules.waves"
local wizard = require "tower.rules.wizard"

local function reach_the_sixth_wave(t, setup)
  t:start { seed = 1, setup = setup or { menu = false } }
  board.add("spire", 3, 0)
  for _ = 1, 5 do
    t:ok(not dialogue.current())
    t:command "skip_wave"
    run.enter "build"
  end
  t:ticks(1)
end

local function trolls()
  return #lists.filter(world.all "enemy", function(enemy)
    return enemy.prototype:is "troll"
  end)
end

local function take_the_wager(t)
  reach_the_sixth_wave(t)
  t:press "Sing away"
  t:ticks(2)
  t:equal({ objectives.status "wager", trolls() }, { "open", 0 })
  t:command "start_wave"
  t:ticks(1)
  t:equal(trolls(), 1)
end

-- What the wave pays beyond its own reward.
local function winnings(t)
  local due = budget.left() + waves.reward(6)
  t:command "skip_wave"
  return budget.left() - due
end

test("the bard pays for a wave that is held unhurt", function(t)
  take_the_wager(t)
  t:equal({ winnings(t), objectives.status "wager" }, { 15, "done" })
end)

test("one blow loses the bard's wager", function(t)
  take_the_wager(t)
  health.hit(wizard.get(), { damage = 1 })
  t:equal({ winnings(t), objectives.status "wager" }, { 0, "failed" })
end)

test("a bard who gets no answer goes away, and changes nothing", function(t)
  reach_the_sixth_wave(t)
  t:shows "Not under my window"
  t:wait(world.ticks(45), function()
    return not dialogue.current()
  end)
  t:command "start_wave"
  t:ticks(1)
  t:equal({ trolls(), winnings(t), objectives.status "wager" }, { 0, 0, "hidden" })
end)

test("no bard comes to a run without the map", function(t)
  reach_the_sixth_wave(t, { menu = false, map = false })
  t:equal(dialogue.current(), nil)
end)
