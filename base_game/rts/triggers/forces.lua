-- Triggers about heroes, ships and gates.
-- translate: no

local gates = require "rts.rules.gates"
local heroes = require "rts.rules.heroes"
local items = require "rts.rules.items"
local lists = require "core.rules.lists"
local places = require "core.rules.places"
local subjects = require "core.triggers.subjects"
local transports = require "rts.rules.transports"

local WHO = field.thing { required = true }
local ITEM = field.prototype { with = "rts_item", required = true }

action "give_item" {
  sentence = "Give {who} the item {item}",
  doc = "If the hero's hands are full, it is left at their feet.",
  group = "Heroes",
  fields = { who = WHO, item = ITEM },
  run = function(args)
    for _, hero in ipairs(places.things(args.who)) do
      local x, y = hero:cell()
      if not items.give(hero, args.item) then world.spawn(args.item, { x = x, y = y }) end
    end
  end,
}

action "teach" {
  sentence = "Give {who} {experience} experience",
  group = "Heroes",
  fields = { who = WHO, experience = field.integer { 100, min = 0 } },
  run = function(args)
    for _, hero in ipairs(places.things(args.who)) do
      heroes.gain(hero, args.experience)
    end
  end,
}

condition "carries" {
  sentence = "{who} carries {item}",
  group = "Heroes",
  fields = { who = WHO, item = ITEM },
  test = function(args)
    return lists.find(places.things(args.who), function(hero)
      return items.has(hero, args.item)
    end)
  end,
}

trigger_event "takes" {
  sentence = "{who} picks up {item}",
  group = "Heroes",
  fields = subjects.fields { item = ITEM },
  gives = "hero",
  event = "took",
  matches = function(args, data, hero)
    return data.item:is(args.item) and subjects.match(args, hero)
  end,
}

action "embark" {
  sentence = "Put {who} aboard {ship}",
  doc = "At once, from wherever they are, as far as there is room on a ship of their team.",
  group = "Orders",
  fields = { who = WHO, ship = WHO },
  run = function(args)
    for _, unit in ipairs(places.things(args.who)) do
      lists.find(places.things(args.ship), function(ship)
        return transports.load(ship, unit)
      end)
    end
  end,
}

action "gate" {
  sentence = "Set the gate {who} to {mode}",
  group = "Orders",
  fields = { who = WHO, mode = field.choice { "open", of = gates.MODES } },
  run = function(args)
    for _, gate in ipairs(places.things(args.who)) do
      gates.set(gate, args.mode)
    end
  end,
}
