-- Workers fetch gold from mines and wood from forests, and carry it to the nearest depot.

local approach = require "rts.rules.approach"
local checks = require "rts.rules.checks"
local footprint = require "rts.rules.footprint"
local journal = require "rts.rules.journal"
local memory = require "rts.rules.memory"
local orders = require "rts.rules.orders"
local pose = require "rts.rules.pose"
local presence = require "core.rules.presence"
local purse = require "rts.rules.purse"
local terrain = require "rts.rules.terrain"

local gathering = {}

--- How far a worker looks for the next tree or mine, in cells.
local NEXT_TREE, NEXT_MINE = 10, 14
local SIDES = { { 0, 1 }, { 1, 0 }, { 0, -1 }, { -1, 0 } }

event "delivering" {
  doc = "Addressed to a worker at a depot. Change what its owner receives, or cancel this and the load is lost.",
  fields = { gold = field.integer { 0 }, wood = field.integer { 0 } },
}

trait "worker" {
  doc = "Gathers, builds and repairs.",
  config = {
    load = field.integer { 100, min = 1, doc = "How much it carries." },
    seconds = field.number { 5, min = 0.1, doc = "How long it takes to fill." },
    repairs = field.integer { 2, min = 1, doc = "The health that it restores each tick." },
    builds = field.list { of = field.prototype { with = "building" }, doc = "What it can build." },
  },
  state = {
    gold = field.integer { 0, min = 0, doc = "The gold that it is carrying." },
    wood = field.integer { 0, min = 0, doc = "The wood that it is carrying." },
  },
}

-- Not a handler of the trait's, since a unit may have stopped being a worker.
on("order_ended", function(order, entity)
  if order.kind == "gather" or order.kind == "deliver" then entity:unmodify "gathering" end
end)

trait "depot" {
  doc = "Takes what workers carry, once it is finished.",
  config = {
    gold = field.boolean { false, doc = "Whether it takes gold." },
    wood = field.boolean { false, doc = "Whether it takes wood." },
  },
}

--- Whether a depot takes a worker's load.
---@param depot Entity
---@param entity Entity
---@return boolean
local function takes_load(depot, entity)
  if depot.owner ~= entity.owner or depot.site or not presence.on_board(depot, "depot") then return false end
  return depot.depot[entity.worker.gold > 0 and "gold" or "wood"]
end

---@param entity Entity
---@return Entity?
local function nearest_depot(entity)
  local best, least = nil, math.huge
  for _, depot in ipairs(world.all "depot") do
    if takes_load(depot, entity) then
      local distance = entity:distance(depot)
      if distance < least then
        best, least = depot, distance
      end
    end
  end
  return best
end

---@param entity Entity
---@param x integer
---@param y integer
---@return boolean
local function can_fell(entity, x, y)
  if terrain.wood(x, y) == 0 or not terrain.wooded(entity.team, x, y) then return false end
  local from_x, from_y = entity:cell()
  for _, side in ipairs(SIDES) do
    local stand_x, stand_y = x + side[1], y + side[2]
    if
      grid.open(terrain.WAYS, stand_x, stand_y)
      and grid.reachable(terrain.WAYS, from_x, from_y, stand_x, stand_y)
    then
      return true
    end
  end
  return false
end

--- Points the order at its own tree if that can be felled, or else at one nearby.
---@param entity Entity
---@param order rts.Order
---@return boolean found
local function choose_tree(entity, order)
  if can_fell(entity, order.x, order.y) then return true end
  for gap = 1, NEXT_TREE do
    local ring = footprint.ring(order.x, order.y, 1, 1, gap)
    for i = 1, #ring do
      -- Each worker starts somewhere else on the ring, so that a gang spreads along the forest's edge.
      local cell = ring[(i + entity.id * 3) % #ring + 1]
      if can_fell(entity, cell.x, cell.y) then
        order.x, order.y = cell.x, cell.y
        return true
      end
    end
  end
  return false
end

--- Points the order at its own mine if that still stands, or else at a known one nearby.
---@param entity Entity
---@param order rts.Order
---@return boolean found
local function choose_mine(entity, order)
  if presence.on_board(order.target, "mine") then return true end
  local best, least = nil, NEXT_MINE
  for _, seen in pairs(memory.of(entity.team)) do
    if
      seen.gold
      and presence.on_board(seen.entity, "mine")
      and seen.entity:distance(order.x, order.y) <= least
    then
      best, least = seen, seen.entity:distance(order.x, order.y)
    end
  end
  if not best then return false end
  order.target, order.x, order.y = best.entity, best.x, best.y
  return true
end

---@param entity Entity
---@param mine Entity
local function dig(entity, mine)
  if not presence.on_board(mine, "mine") then return end
  local worker = entity.worker
  local taken = math.min(math.max(worker.load - worker.gold, 0), mine.mine.gold)
  worker.gold, mine.mine.gold = worker.gold + taken, mine.mine.gold - taken
  if mine.mine.gold == 0 then
    local x, y = mine:position()
    journal.tell(entity.owner, "A gold mine has collapsed.", mine)
    cue("death", x, y, { prototype = mine.prototype })
    mine:despawn()
  end
end

---@param entity Entity
---@param order rts.Order
---@param why string
local function give_up(entity, order, why)
  journal.warn(entity, why)
  if order.kind == "gather" and entity.worker.gold + entity.worker.wood > 0 then
    table.insert(entity.unit.queue, 1, { kind = "deliver" })
  end
  orders.finish(entity)
end

--- The stages of a round trip. Each is a step of the order, and names the stage that follows.
---@type table<string, fun(entity: Entity, order: rts.Order): integer?>
local stages = {}

function stages.choosing(entity, order)
  local worker = entity.worker
  -- A worker carries one thing at a time, and throws nothing away.
  local other = order.target and worker.wood or worker.gold
  if order.kind == "deliver" or other > 0 or worker.gold + worker.wood >= worker.load then
    order.stage = "returning"
  elseif order.target and choose_mine(entity, order) or not order.target and choose_tree(entity, order) then
    order.stage = "going"
  else
    return give_up(
      entity,
      order,
      order.target and "A worker has no gold to mine." or "A worker has no wood to cut."
    )
  end
  return stages[order.stage](entity, order)
end

function stages.going(entity, order)
  local mine = order.target
  if mine and not presence.on_board(mine, "mine") or not mine and terrain.wood(order.x, order.y) == 0 then
    entity:stop()
    return stages.choosing(entity, order)
  end
  local progress = approach.step(entity, order, mine)
  if progress == "walking" then return approach.PATIENCE end
  if progress == "no_way" then return give_up(entity, order, "A worker cannot reach its work.") end
  if mine then
    pose.act(entity, "mine", footprint.centre(mine))
  else
    pose.act(entity, "chop", order.x, order.y)
  end
  order.stage = "filling"
  order.full_at = world.tick() + world.ticks(entity.worker.seconds)
  return world.ticks(entity.worker.seconds)
end

function stages.filling(entity, order)
  if world.tick() < order.full_at then return order.full_at - world.tick() end
  local worker = entity.worker
  if order.target then
    dig(entity, order.target)
    if not (orders.stands(entity, order) and orders.can_work(entity)) then return 1 end
  else
    worker.wood = worker.wood + terrain.fell(order.x, order.y, math.max(worker.load - worker.wood, 0))
  end
  order.stage = worker.gold + worker.wood > 0 and "returning" or "choosing"
  return stages[order.stage](entity, order)
end

function stages.returning(entity, order)
  local worker, player = entity.worker, entity.owner
  if worker.gold + worker.wood == 0 then return orders.finish(entity) end
  if not (order.depot and takes_load(order.depot, entity)) then
    entity:stop()
    order.depot = nearest_depot(entity)
  end
  local progress = order.depot and approach.step(entity, order, order.depot)
  if progress == "walking" then return approach.PATIENCE end
  order.depot = nil
  if progress ~= "there" then
    pose.rest(entity)
    journal.warn(entity, "A worker has nowhere to take its load.")
    if #entity.unit.queue > 0 then return orders.finish(entity) end
    return 3 * approach.PATIENCE
  end
  local x, y = entity:position()
  local load = { gold = worker.gold, wood = worker.wood }
  worker.gold, worker.wood = 0, 0
  load = entity:emit("delivering", load)
  if not load.cancelled then
    cue("delivered", x, y, { owner = player, gold = load.gold, wood = load.wood })
    purse.receive(player, load)
    player.tally.gold, player.tally.wood = player.tally.gold + load.gold, player.tally.wood + load.wood
  end
  if not (orders.stands(entity, order) and orders.can_work(entity)) then return 1 end
  -- Gathering never ends by itself, so a queued order takes over after a delivery.
  if order.kind == "deliver" or #entity.unit.queue > 0 then return orders.finish(entity) end
  return stages.choosing(entity, order)
end

---@param entity Entity
---@param order rts.Order
---@return integer?
local function gather(entity, order)
  if not order.stage then
    order.stage = "choosing"
    entity:modify("mover.radius", { key = "gathering", times = 0 })
  end
  return stages[order.stage](entity, order)
end

system "gathering" {
  before = "construction",
  run = orders.runner({ gather = gather, deliver = gather }, orders.can_work),
}

--- An order to gather what a team believes to be on a cell, or nil if that is nothing.
---@param team integer
---@param x integer
---@param y integer
---@return rts.Order?
function gathering.order(team, x, y)
  local mine = memory.mine_at(team, x, y)
  if mine or terrain.wooded(team, x, y) then return { kind = "gather", x = x, y = y, target = mine } end
  return nil
end

command "gather" {
  doc = "Fetch gold or wood from a cell, over and over.",
  args = { units = checks.UNITS, x = checks.X, y = checks.Y, queue = checks.QUEUE },
  check = function(player, args)
    local code, message = checks.units(player, args.units, "worker", "gather")
    if code then return code, message end
    if not gathering.order(player.team, checks.cell(args.x, args.y)) then
      return "nothing_there", "You know of no mine or forest there."
    end
  end,
  apply = function(player, args)
    for _, unit in ipairs(checks.able(args.units, "worker")) do
      orders.give(unit, gathering.order(player.team, checks.cell(args.x, args.y)) or false, args.queue)
    end
  end,
}

command "deliver" {
  doc = "Take what is being carried to the nearest depot.",
  args = { units = checks.UNITS, queue = checks.QUEUE },
  check = function(player, args)
    return checks.units(player, args.units, "worker", "carry goods")
  end,
  apply = function(_, args)
    for _, unit in ipairs(checks.able(args.units, "worker")) do
      orders.give(unit, { kind = "deliver" }, args.queue)
    end
  end,
}

return gathering
