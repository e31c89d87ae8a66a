-- Triggers about units and other things.
-- translate: no

local health = require "core.rules.health"
local lists = require "core.rules.lists"
local places = require "core.rules.places"
local subjects = require "core.triggers.subjects"

local GROUP = "Things"
local MOVERS = query { with = "mover" }

local WHO = field.thing { required = true }

trigger_event "dies" {
  sentence = "{who} dies",
  doc = "For a group, it happens at each death. For the last, wait until it is not alive.",
  group = GROUP,
  fields = subjects.fields(),
  gives = "who",
  event = "died",
  matches = function(args, _, entity)
    return subjects.match(args, entity)
  end,
}

trigger_event "is_hit" {
  sentence = "{who} is hit",
  group = GROUP,
  fields = subjects.fields(),
  gives = "who",
  event = "hit",
  matches = function(args, _, entity)
    return subjects.match(args, entity)
  end,
}

---@param entity Entity
---@return boolean
local function has_health_left(entity)
  return health.left(entity) > 0
end

condition "alive" {
  sentence = "{who} is alive",
  group = GROUP,
  fields = { who = WHO, at_least = field.integer { 1, min = 1, doc = "How many of them." } },
  test = function(args)
    return #lists.filter(places.things(args.who), has_health_left) >= args.at_least
  end,
}

condition "count" {
  sentence = "There are at least {at_least} of {kind}",
  doc = "It counts only things that have health.",
  group = GROUP,
  fields = subjects.fields { at_least = field.integer { 1, min = 1 } },
  test = function(args)
    return #lists.filter(subjects.among(args, world.all "health"), has_health_left) >= args.at_least
  end,
}

condition "hurt" {
  sentence = "{who} is below {percent}% of its health",
  group = GROUP,
  fields = { who = WHO, percent = field.number { 50, min = 0, max = 100 } },
  test = function(args)
    return lists.find(places.things(args.who), function(entity)
      return health.fraction(entity) * 100 < args.percent
    end)
  end,
}

--- Cells for newcomers: the nearest to a cell that they can stand on, and that nobody else does.
---@param what Prototype
---@param x integer
---@param y integer
---@param count integer
---@return Cell[] cells Fewer if there is no more room, but at least one.
local function room_for(what, x, y, count)
  local navigation = what.mover and what.mover.navigation
  if not navigation then return { { x = x, y = y } } end
  local open_x, open_y = grid.nearest_open(navigation, x, y)
  local around = open_x and grid.flood(navigation, open_x, open_y, { limit = 4 + math.sqrt(count) }) or {}
  local free = lists.filter(around, function(cell)
    return not world.at(cell.x, cell.y, MOVERS)[1]
  end)
  return free[1] and free or { around[1] or { x = x, y = y } }
end

action "spawn" {
  sentence = "Bring {count} of {what} to {at} for seat {seat}",
  doc = "Those that move stand on the nearest free cells. If the place is a thing that has gone, none come.",
  group = GROUP,
  fields = {
    what = field.prototype { required = true },
    count = field.integer { 1, min = 0, max = 500 },
    at = field.place { required = true },
    seat = field.integer { min = 1, max = 255, doc = "Their owner. In a game with no such seat, their team." },
    name = field.name { kind = "thing", role = "makes", doc = "What later steps call them." },
  },
  gives = "newcomers",
  run = function(args)
    local x, y = places.cell(args.at)
    if not x then return {} end
    local owner, cells, made = world.players()[args.seat or 0], room_for(args.what, x, y, args.count), {}
    for index = 1, args.count do
      local cell = cells[(index - 1) % #cells + 1]
      made[index] = world.spawn(
        args.what,
        { x = cell.x, y = cell.y, owner = owner, team = not owner and args.seat or nil }
      )
      places.name(made[index], args.name)
    end
    return made
  end,
}

--- Makes an action's `run`, which does something to each of `who`.
---@param change fun(entity: Entity, args: table)
---@return fun(args: table)
local function to_each(change)
  return function(args)
    for _, entity in ipairs(places.things(args.who)) do
      if entity:alive() then change(entity, args) end
    end
  end
end

action "name" {
  sentence = "Call {who} {name}",
  doc = "It keeps its other names, and those that have this one keep it too.",
  group = GROUP,
  fields = { who = WHO, name = field.name { kind = "thing", role = "makes", required = true } },
  run = to_each(function(entity, args)
    places.name(entity, args.name)
  end),
}

action "remove" {
  sentence = "Remove {who}",
  doc = "It goes without dying.",
  group = GROUP,
  fields = { who = WHO },
  run = to_each(function(entity)
    entity:despawn()
  end),
}

action "give" {
  sentence = "Give {who} to seat {seat}",
  group = GROUP,
  fields = {
    who = WHO,
    seat = field.integer { 1, min = 1, max = 255, doc = "In a game with no such seat, a team." },
  },
  run = to_each(function(entity, args)
    local owner = world.players()[args.seat]
    entity.owner, entity.team = owner, owner and owner.team or args.seat
  end),
}

action "heal" {
  sentence = "Heal {who} fully",
  group = GROUP,
  fields = { who = WHO },
  run = to_each(function(entity)
    health.heal(entity, health.max(entity))
  end),
}

action "damage" {
  sentence = "Deal {amount} damage to {who}",
  group = GROUP,
  fields = { who = WHO, amount = field.integer { 10, min = 0 } },
  run = to_each(function(entity, args)
    health.hit(entity, { damage = args.amount })
  end),
}
