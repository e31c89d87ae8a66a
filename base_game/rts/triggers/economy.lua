-- Triggers about gold and wood, buildings and training.
-- translate: no

local lists = require "core.rules.lists"
local subjects = require "core.triggers.subjects"

local GROUP = "Economy"

local SEAT = field.integer { 1, min = 1 }
local KIND = field.prototype { doc = "With none, of any kind." }
local TEAM = field.integer { 1, min = 1, max = 255 }

action "pay" {
  sentence = "Pay seat {seat} {gold} gold and {wood} wood",
  doc = "Less than 0 takes it away, as far as they have it.",
  group = GROUP,
  fields = { seat = SEAT, gold = field.integer { 0 }, wood = field.integer { 0 } },
  run = function(args)
    local purse = (world.players()[args.seat] or {}).purse
    if not purse then return end
    purse.gold, purse.wood = math.max(purse.gold + args.gold, 0), math.max(purse.wood + args.wood, 0)
  end,
}

--- Makes a condition's `test`: whether a team's players have enough between them.
---@param trait "purse"|"tally"
---@return fun(args: table): boolean
local function has_enough(trait)
  return function(args)
    local gold, wood = 0, 0
    for _, player in ipairs(world.players()) do
      if player.team == args.team then
        gold, wood = gold + player[trait].gold, wood + player[trait].wood
      end
    end
    return gold >= args.gold and wood >= args.wood
  end
end

local SUM = { team = TEAM, gold = field.integer { 0, min = 0 }, wood = field.integer { 0, min = 0 } }

condition "stock" {
  sentence = "Team {team} holds {gold} gold and {wood} wood",
  group = GROUP,
  fields = SUM,
  test = has_enough "purse",
}

condition "gathered" {
  sentence = "Team {team} has gathered {gold} gold and {wood} wood",
  doc = "What has been spent counts too.",
  group = GROUP,
  fields = SUM,
  test = has_enough "tally",
}

condition "has_built" {
  sentence = "Team {team} has {at_least} finished {kind}",
  group = GROUP,
  fields = {
    team = TEAM,
    kind = field.prototype { with = "building" },
    at_least = field.integer { 1, min = 1 },
  },
  test = function(args)
    return #lists.filter(world.all "building", function(building)
      return not building.site and subjects.match(args, building)
    end) >= args.at_least
  end,
}

trigger_event "built" {
  sentence = "Team {team} finishes building {kind}",
  group = GROUP,
  fields = { team = TEAM, kind = KIND },
  gives = "building",
  event = "built",
  matches = function(args, _, building)
    return subjects.match(args, building)
  end,
}

trigger_event "trained" {
  sentence = "Team {team} trains {kind}",
  doc = "It gives the building that did.",
  group = GROUP,
  fields = { team = TEAM, kind = KIND },
  gives = "building",
  event = "produced",
  matches = function(args, data)
    return subjects.match(args, data.unit)
  end,
}
