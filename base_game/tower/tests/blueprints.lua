local blueprints = require "tower.rules.blueprints"
local board = require "tower.tests.lib.board"
local budget = require "tower.rules.budget"
local research = require "tower.rules.research"
local run = require "tower.rules.run"
local waves = require "tower.rules.waves"

local function after_a_wave(t, seed)
  t:start { seed = seed, setup = { menu = false } }
  t:command("place", { piece = "turret", x = 12, y = 0 })
  waves.clear()
  run.enter "build"
  return (blueprints.offer())
end

test("each wave offers a room, an improvement and one more, of which one is taken", function(t)
  local room, improvement, other = unpack(after_a_wave(t, 1))
  t:ok(room.piece and improvement.tower_improvement and other)
  t:refused("take_blueprint", { blueprint = "spire" }, "not_offered")
  t:refused("place", { piece = room, x = 13, y = 0 }, "locked")
  t:press(room.info.name)
  t:command("place", { piece = room, x = 13, y = 0 })
  t:refused("take_blueprint", { blueprint = improvement }, "not_offered")
  t:hides "Take a blueprint"
end)

test("offers come from the seed, and hold nothing that is of no use", function(t)
  local seen, kinds = {}, 0
  for seed = 1, 15 do
    for _, kind in ipairs(after_a_wave(t, seed)) do
      kinds, seen[kind.short] = kinds + (seen[kind.short] and 0 or 1), true
    end
  end
  t:ok(kinds > 15)
  t:equal({ seen.boiler, seen.furnace, seen.narrow_nozzles, seen.spire }, {})
end)

test("an offer can wait, and pays 5 gold if it is left", function(t)
  after_a_wave(t, 1)
  local before = budget.left()
  t:press "Decide later"
  t:hides "Take a blueprint"
  t:press "Blueprints"
  t:shows "Take a blueprint"
  t:command "start_wave"
  t:equal({ budget.left() - before, blueprints.offer() }, { 5, {}, 0 })
end)

test("an improvement adds up, and a steam turret brings its boiler", function(t)
  board.draw(t, "T")
  for _, name in ipairs { "cut_crystals", "cut_crystals", "steam_turret" } do
    blueprints.grant(prototypes.get(name))
  end
  t:equal(board.room(0, 0).weapon.damage, 7)
  t:equal(
    { research.allows(prototypes.get "boiler"), research.allows(prototypes.get "mana_spring") },
    { true, false }
  )
end)

test("each subject makes the next 2 lore dearer", function(t)
  board.draw(t, "I")
  research.earn(3)
  t:command("study", { subject = "commerce" })
  t:equal(t:refused("study", { subject = "blessings" }, "no_lore"), "You need 1 more lore.")
end)
