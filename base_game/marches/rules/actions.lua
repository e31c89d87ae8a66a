-- This campaign's own steps for triggers.
-- translate: no

local mission = require "marches.rules.mission"
local places = require "core.rules.places"
local seats = require "marches.rules.seats"

local GROUP = "The Marches"

trait "marches_beacon" { doc = "Can be lit by a trigger." }

action "light" {
  sentence = "Light the beacon {who}",
  group = GROUP,
  fields = { who = field.thing { required = true } },
  run = function(args)
    for _, beacon in ipairs(places.things(args.who)) do
      if beacon.marches_beacon then beacon.look.animation = "lit" end
    end
  end,
}

action "surrender" {
  sentence = "All the enemy lay down their arms",
  group = GROUP,
  run = function()
    local players = world.players()
    for _, entity in ipairs(world.all "health") do
      if entity.owner == players[seats.ENEMY] then
        entity.owner, entity.team = players[seats.FOLK], players[seats.FOLK].team
      end
    end
  end,
}

action "remember" {
  sentence = "Remember {deed} in later missions",
  group = GROUP,
  fields = { deed = field.text { required = true } },
  run = function(args)
    mission.deeds()[args.deed] = true
  end,
}

condition "remembered" {
  sentence = "{deed} is remembered",
  group = GROUP,
  fields = { deed = field.text { required = true } },
  test = function(args)
    return mission.deeds()[args.deed]
  end,
}

condition "together" { sentence = "Two are playing", group = GROUP, test = seats.has_companion }
