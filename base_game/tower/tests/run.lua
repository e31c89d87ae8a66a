require "tower.tests.lib.sparring"
local board = require "tower.tests.lib.board"
local budget = require "tower.rules.budget"
local health = require "core.rules.health"
local lists = require "core.rules.lists"
local run = require "tower.rules.run"
local site = require "tower.rules.site"
local waves = require "tower.rules.waves"
local wizard = require "tower.rules.wizard"

local function names(kinds)
  return lists.map(kinds, function(kind)
    return kind.short
  end)
end

local function skip(t, count)
  for _ = 1, count do
    t:command "skip_wave"
  end
end

test("the kinds of a wave are interleaved", function(t)
  board.draw(t, "I")
  t:equal(names(waves.order(1)), { "goblin", "goblin", "goblin" })
  t:equal(table.concat(names(waves.order(6)), " ", 1, 7), "goblin brute wisp goblin brute goblin goblin")
  t:equal(#waves.order(10), 21 + 4 + 5)
end)

test("one enemy enters each 0.8 s, from both sides, outside the site", function(t)
  board.draw(t, "........I")
  t:command "start_wave"
  t:ticks(48)
  t:equal(#world.all "enemy", 1)
  t:ticks(1)
  local first, second = unpack(world.all "enemy")
  t:ok(first:cell() < site.LEFT and second:cell() > site.RIGHT)
end)

test("clearing wave n pays 3 + 3n, with bounties and 4 for each mine, and mends the wizard", function(t)
  board.draw(t, "MM", 0)
  skip(t, 1)
  t:equal(budget.left(), 6 + 8)
  local dummy = board.attack(t, { { "dummy", 9, 0 } })
  health.hit(wizard.get(), { damage = 20 })
  health.hit(dummy, { damage = 1000 })
  t:ticks(60)
  t:equal({ budget.left(), run.phase(), run.wave() }, { 14 + 7 + 9 + 8, "build", 3 })
  t:equal(wizard.get().health.left, 30)
end)

test("if the wizard and the last enemy fall together, the run is lost", function(t)
  board.draw(t, "I")
  local dummy = board.attack(t, { { "dummy", 9, 0 } })
  health.hit(dummy, { damage = 1000 })
  health.hit(wizard.get(), { damage = 30 })
  t:ticks(1)
  t:equal(world.outcome(), { result = "defeat", waves = 0 })
end)

test("ten waves are a victory, which the player may take", function(t)
  board.draw(t, "I")
  skip(t, 9)
  t:refused("retire", {}, "wrong_phase")
  skip(t, 1)
  t:command "retire"
  t:equal(world.outcome(), { result = "victory", waves = 10 })
end)

test("endless play brings tougher enemies of every movement profile", function(t)
  board.draw(t, "I")
  skip(t, 10)
  t:command "go_on"
  skip(t, 2)
  local profiles = {}
  for _, entry in ipairs(waves.roster(13)) do
    profiles[entry.kind.enemy.profile.short] = true
  end
  t:equal(
    profiles,
    { under_overhang = true, surface_climb = true, attack_overhang = true, fly = true, face_transfer = true }
  )
  t:command "start_wave"
  t:ticks(1)
  t:equal(world.all("enemy")[1].health.left, 17)
  t:wait(5000, world.outcome)
  t:equal(world.outcome(), { result = "victory", waves = 12 })
end)

test("the bot mans its slots, and can win", function(t)
  t:start { seed = 2 }
  t:bots()
  local most = 0
  t:wait(100000, function()
    most = math.max(most, #world.all "soldier")
    return world.outcome()
  end)
  t:equal(world.outcome(), { result = "victory", waves = 10 })
  t:ok(most >= 8)
end)

test("a run that starts with too little gold for a room can be given up", function(t)
  t:start { setup = { menu = false, gold = 2 } }
  t:press "Give up"
  t:equal(world.outcome().result, "defeat")
end)
