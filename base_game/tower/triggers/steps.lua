-- What this game adds to the trigger editor's lists.
-- translate: no

local budget = require "tower.rules.budget"
local enemies = require "tower.rules.enemies"
local run = require "tower.rules.run"
local waves = require "tower.rules.waves"

local GROUP = "Tower"

trigger_event "phase_begins" {
  sentence = "The phase {phase} begins",
  group = GROUP,
  fields = {
    phase = field.choice { "build", of = { "build", "attack", "map", "shop", "dilemma", "victory", "defeat" } },
    wave = field.integer { min = 1, doc = "Only that of this wave." },
  },
  event = run.PHASE_BEGAN,
  matches = function(args, began)
    return began.phase == args.phase and (args.wave or run.wave()) == run.wave()
  end,
}

trigger_event "wave_held" { sentence = "A wave is held", group = GROUP, event = waves.CLEARED }

condition "under_attack" {
  sentence = "A wave is under way",
  group = GROUP,
  test = function()
    return run.phase() == "attack"
  end,
}

condition "has_map" {
  sentence = "The run has a map of omens",
  group = GROUP,
  test = function()
    return world.setup().map
  end,
}

action "send" {
  sentence = "Send {count} of {enemy} from the {side}",
  doc = "They join the wave that is under way, or else the coming one.",
  group = GROUP,
  fields = {
    enemy = field.prototype { with = "enemy", required = true },
    count = field.integer { 1, min = 1, max = 100 },
    side = field.choice { "left", of = { "left", "right" } },
  },
  run = function(args)
    if run.phase() ~= "attack" then return waves.reinforce(args.enemy, args.count) end
    for _ = 1, args.count do
      waves.send(args.enemy, enemies.entrance(args.enemy, args.side))
    end
  end,
}

action "pay" {
  sentence = "Give the wizard {gold} gold",
  group = GROUP,
  fields = { gold = field.integer { 10, min = 0 } },
  run = function(args)
    budget.earn(args.gold)
  end,
}
