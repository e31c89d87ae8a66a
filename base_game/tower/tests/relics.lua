-- The relics that change a rule.
require "tower.tests.lib.sparring"
local blueprints = require "tower.rules.blueprints"
local board = require "tower.tests.lib.board"
local budget = require "tower.rules.budget"
local health = require "core.rules.health"
local relics = require "tower.rules.relics"
local run = require "tower.rules.run"
local soldiers = require "tower.rules.soldiers"
local waves = require "tower.rules.waves"
local wizard = require "tower.rules.wizard"

local function with(t, name, picture, gold)
  board.draw(t, picture, gold)
  relics.grant(prototypes.get(name))
end

local function harm(enemy)
  return enemy.health.max - enemy.health.left
end

test("a treadwheel lifts rooms for nothing, and hammocks lift barracks", function(t)
  with(t, "treadwheel", "I I I I I I I I", 12)
  t:command("place", board.piece("spire", 0, 8))
  t:refused("place", board.piece("barracks", 0, 9), "too_high")
  relics.grant(prototypes.get "hammocks")
  t:refused("place", board.piece("workshop", 0, 9), "locked")
  t:command("place", board.piece("barracks", 0, 9))
  t:equal(budget.left(), 0)
end)

test("a mason's bond refunds what falls", function(t)
  with(t, "masons_bond", "T I I", 0)
  board.attack(t, { { "dummy", 9, 0, still = true } })
  health.hit(board.room(0, 1), { damage = 99 })
  t:equal(budget.left(), 13)
end)

test("brass compasses take two blueprints", function(t)
  with(t, "brass_compasses", "I")
  blueprints.draw "test"
  t:command("take_blueprint", { blueprint = blueprints.offer()[1] })
  t:command("take_blueprint", { blueprint = blueprints.offer()[1] })
  t:equal({ blueprints.offer() }, { {}, 0 })
end)

test("a night lantern posts soldiers at once", function(t)
  with(t, "night_lantern", "s i i b")
  t:command("recruit", { barracks = board.room(0, 0) })
  board.attack(t, { { "dummy", 9, 0, still = true } })
  t:ticks(1)
  t:equal(#soldiers.present(board.room(0, 3)), 1)
end)

test("a steam whistle throws an enemy down once, and goose fat makes the fall hurt", function(t)
  with(t, "steam_whistle", "I I I I I I I I")
  relics.grant(prototypes.get "goose_fat")
  local dummy = board.attack(t, { { "dummy", 1, 3 } })
  health.hit(dummy, { damage = 1, kind = "steam" })
  t:ticks(25)
  t:equal({ board.where(dummy), harm(dummy) }, { { 1, 0 }, 1 + 3 * 4 })
  health.hit(dummy, { damage = 1, kind = "steam" })
  t:equal(dummy.enemy.toppled, false)
end)

test("a soul jar and a bloodstone refill the pool", function(t)
  with(t, "soul_jar", "..T")
  relics.grant(prototypes.get "bloodstone")
  local first, second = board.attack(t, { { "dummy", 9, 0, still = true }, { "dummy", 0, 0, still = true } })
  wizard.spend_mana(20)
  health.hit(first, { damage = 1000 })
  t:equal(wizard.mana(), 1)
  t:ticks(4000)
  t:equal({ health.left(wizard.get()), harm(second) }, { 10, 5 * (1 + 20 * 3) })
end)

test("an echo shell casts each spell twice", function(t)
  with(t, "echo_shell", "I")
  local dummy = board.attack(t, { { "dummy", 9, 0, still = true } })
  t:command("cast", board.at(9, 0, { spell = "fireball" }))
  t:ticks(30)
  t:equal(harm(dummy), 12)
  t:ticks(200)
  t:equal({ harm(dummy), (wizard.mana()) }, { 24, 16 })
end)

test("an ember heart's bursts run through a crowd of any size", function(t)
  with(t, "ember_heart", "I")
  local crowd = {}
  for index = 1, 80 do
    crowd[index] = { "rat", 4 + index % 10, 0, still = true }
  end
  health.hit(board.attack(t, crowd), { damage = 9 })
  health.hit(world.all("enemy")[10], { damage = 9 })
  t:ticks(90)
  t:equal(#world.all "enemy", 0)
end)

test("an axe, a tooth and a banner change blows", function(t)
  with(t, "headsmans_axe", "I")
  local dummy = world.spawn "dummy"
  health.hit(dummy, { damage = 800 })
  t:ok(dummy:alive())
  health.hit(dummy, { damage = 1 })
  t:ok(not dummy:alive())

  with(t, "winters_tooth", "I")
  dummy = world.spawn "dummy"
  t:equal(health.hit(dummy, { damage = 10 }), 10)
  dummy:modify("enemy.speed", { times = 0.5 })
  t:equal(health.hit(dummy, { damage = 10 }), 14)

  with(t, "motley_banner", "I")
  dummy = world.spawn "dummy"
  for _, blow in ipairs { { "steam", 5 }, { "steam", 5 }, { "spikes", 8 } } do
    t:equal(health.hit(dummy, { damage = 5, kind = blow[1] }), blow[2])
  end
end)

test("a phoenix feather saves the wizard once", function(t)
  with(t, "phoenix_feather", "I")
  board.attack(t, { { "dummy", 9, 0, still = true } })
  for _, phase in ipairs { "attack", "defeat" } do
    health.hit(wizard.get(), { damage = 99, kind = "magic" })
    t:ticks(1)
    t:equal(run.phase(), phase)
  end
end)

test("a leaden moon grounds flyers, and a cursed crown raises the stakes", function(t)
  with(t, "leaden_moon", "I")
  relics.grant(prototypes.get "cursed_crown")
  local bat = waves.send(prototypes.get "bat", 0, 3)
  t:equal({ bat.enemy.profile.short, select(2, bat:cell()) }, { "under_overhang", 0 })
  t:equal({ bat.health.left, bat.enemy.bounty }, { 10, 2 })
end)

test("a veil of mist leaves the horde no wiser", function(t)
  t:start { seed = 1, setup = { menu = false } }
  for _ = 1, 4 do
    health.hit(world.spawn "dummy", { damage = 50, kind = "steam" })
    waves.clear()
  end
  run.enter "build"
  t:shows "Their answer to: Steam"
  relics.grant(prototypes.get "veil_of_mist")
  t:hides "Their answer"
end)
