-- What this game adds to the trigger editor's lists, and how core's steps put things on its tiles.
-- translate: no

local match = require "dungeon.rules.match"
local objects = require "dungeon.rules.objects"
local places = require "core.rules.places"
local sight = require "dungeon.rules.sight"
local subjects = require "core.triggers.subjects"
local tiles = require "dungeon.rules.tiles"

local GROUP = "Dungeon"

--- Where something goes that is sent to a place. A creature or a piece of furniture needs a tile to itself.
---@param what Prototype|Entity
---@param place core.Place
---@return integer? x Nil if the place has gone, or there is no room.
---@return integer? y
local function tile_for(what, place)
  local x, y = places.cell(place)
  if x and (what.creature or what.furniture) then return tiles.nearest(x, y, tiles.free) end
  return x, y
end

patch.action "core:spawn" {
  run = function(args)
    local made = {}
    for _ = 1, args.count do
      local x, y = tile_for(args.what, args.at)
      local thing = x and y and objects.place { prototype = args.what, x = x, y = y, team = args.seat }
      if thing then
        places.name(thing, args.name)
        table.insert(made, thing)
      end
    end
    return made
  end,
}

action "move" {
  sentence = "Move {who} to {to}",
  doc = "Creatures are there at once, on the nearest free tiles.",
  group = GROUP,
  fields = { who = field.thing { required = true }, to = field.place { required = true } },
  run = function(args)
    for _, who in ipairs(places.things(args.who)) do
      local x, y = tile_for(who, args.to)
      if x and y and who.creature then who:set_position(x, y) end
    end
    sight.look_all()
  end,
}

action "reward" {
  sentence = "Leave {count} of {item} in a sack at {at}",
  group = GROUP,
  fields = {
    item = field.prototype { with = "equipment", required = true },
    count = field.integer { 1, min = 1 },
    at = field.place { required = true },
  },
  run = function(args)
    local x, y = places.cell(args.at)
    if x then objects.drop(args.item, args.count, x, y) end
  end,
}

trigger_event "turn_starts" {
  sentence = "{who} begins a turn",
  group = GROUP,
  fields = subjects.fields(),
  gives = "who",
  event = "turn_started",
  matches = function(args, _, who)
    return subjects.match(args, who)
  end,
}

condition "round" {
  sentence = "It is round {round} or later",
  group = GROUP,
  fields = { round = field.integer { 2, min = 1 } },
  test = function(args)
    return match.round >= args.round
  end,
}
