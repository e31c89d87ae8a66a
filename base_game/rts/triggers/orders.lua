-- Triggers that give orders, to anybody's units.
-- translate: no

local lists = require "core.rules.lists"
local orders = require "rts.rules.orders"
local places = require "core.rules.places"

local GROUP = "Orders"

local WHO = field.thing { required = true }
local QUEUE = field.boolean { false, doc = "Whether it waits for the orders that they have." }

---@param who core.Thing
---@return Entity[]
local function movers(who)
  return lists.filter(places.things(who), function(entity)
    return entity.unit and entity.mover
  end)
end

---@param kind string
---@param args table
local function march(kind, args)
  local x, y = places.cell(args.to)
  local units = x and movers(args.who) or {}
  for _, unit in ipairs(units) do
    orders.give(unit, { kind = kind, x = x, y = y, spread = math.sqrt(#units - 1) / 2 }, args.queue)
  end
end

action "send" {
  sentence = "Send {who} to {to}",
  group = GROUP,
  fields = {
    who = WHO,
    to = field.place { required = true },
    fight = field.boolean { true, doc = "Whether they fight what they meet on the way." },
    queue = QUEUE,
  },
  run = function(args)
    march(args.fight and "attack_move" or "move", args)
  end,
}

action "attack" {
  sentence = "Have {who} attack {target}",
  doc = "Of a group, each attacks the nearest. One that is out of their sight is sought where it is now.",
  group = GROUP,
  fields = { who = WHO, target = WHO, queue = QUEUE },
  run = function(args)
    local targets = places.things(args.target)
    for _, unit in ipairs(targets[1] and movers(args.who) or {}) do
      local target = assert(lists.least(targets, function(other)
        return unit:distance(other)
      end))
      local x, y = target:cell()
      orders.give(unit, { kind = "attack", target = target, x = x, y = y }, args.queue)
    end
  end,
}

action "patrol" {
  sentence = "Have {who} patrol to {to} and back",
  group = GROUP,
  fields = { who = WHO, to = field.place { required = true }, queue = QUEUE },
  run = function(args)
    march("patrol", args)
  end,
}

action "halt" {
  sentence = "Halt {who}",
  group = GROUP,
  fields = {
    who = WHO,
    hold = field.boolean { false, doc = "Whether they then stand fast, and chase nobody." },
  },
  run = function(args)
    for _, unit in ipairs(movers(args.who)) do
      orders.give(unit, args.hold and { kind = "hold" } or false)
    end
  end,
}

condition "idle" {
  sentence = "{who} has nothing to do",
  doc = "For a group, all of them.",
  group = GROUP,
  fields = { who = WHO },
  test = function(args)
    return not lists.find(movers(args.who), function(unit)
      return unit.unit.order or unit.weapon and unit.weapon.target
    end)
  end,
}
