-- A building is paid for when it is ordered, becomes a site when its worker arrives, and rises while one works.

local approach = require "rts.rules.approach"
local checks = require "rts.rules.checks"
local exits = require "rts.rules.exits"
local footprint = require "rts.rules.footprint"
local health = require "core.rules.health"
local info = require "core.rules.info"
local journal = require "rts.rules.journal"
local lists = require "core.rules.lists"
local orders = require "rts.rules.orders"
local owners = require "rts.rules.owners"
local placement = require "rts.rules.placement"
local pose = require "rts.rules.pose"
local presence = require "core.rules.presence"
local purse = require "rts.rules.purse"
local supply = require "rts.rules.supply"
local tech = require "rts.rules.tech"

local FRIENDS = query { with = "unit", team = "same" }

--- A site starts with this share of its health.
local FOUNDATION = 0.1

trait "building" {
  doc = "Keeps its owner in the match.",
  config = { supply = field.integer { 0, min = 0, doc = "The units that it feeds, once it is finished." } },
  state = {
    mended = field.integer { 0, doc = "The health that repairs have restored in all." },
    keeper = owners.KEEPER,
  },
  on = {
    spawned = function(self)
      self.building.keeper = self.owner or false
      supply.changed()
    end,
    despawned = supply.changed,
  },
}

trait "site" {
  doc = "A building that is not finished, and does nothing yet.",
  state = {
    done = field.integer { 0, doc = "Ticks of work so far." },
    total = field.integer { 1, doc = "Ticks of work in all." },
    worked = field.integer { -1, doc = "The last tick of work: many workers build no faster than one." },
    paid = field.any { false, doc = "What cancelling refunds." },
  },
}

event "built" { doc = "Addressed to a building that has just been finished." }

--- The health that an unharmed site has after some work.
---@param building Entity
---@param done integer
---@return integer
local function height(building, done)
  local max = health.max(building)
  local base = math.ceil(max * FOUNDATION)
  return base + math.floor((max - base) * done / building.site.total)
end

---@param entity Entity
---@param order rts.Order
local function break_ground(entity, order)
  local kind, paid = order.building, order.paid
  order.paid = nil
  local building = world.spawn(kind, { x = order.x, y = order.y, owner = entity.owner })
  order.target = building
  if not (building:alive() and building.building) then return end
  building:add("site", { total = math.max(world.ticks(kind.price.seconds), 1), paid = paid })
  if building.health then building.health.left = height(building, 0) end
  pose.stage(building)
  local columns, rows = footprint.size(building)
  exits.make_way(
    building,
    world.inside(FRIENDS, order.x - 1, order.y - 1, order.x + columns, order.y + rows, entity.team)
  )
end

---@param building Entity
local function raise(building)
  local site = building.site
  if site.worked == world.tick() then return end
  site.worked, site.done = world.tick(), site.done + 1
  local gained = height(building, site.done) - height(building, site.done - 1)
  if building.health then
    building.health.left = math.min(health.left(building) + gained, building.health.max)
  end
  if site.done < site.total then return pose.stage(building) end
  building:remove "site"
  pose.stage(building)
  supply.changed()
  local owner = building.owner
  if owner then
    owner.tally.built = owner.tally.built + 1
    journal.tell(owner, info.name(building) .. " finished.", building)
  end
  building:emit("built", {})
end

--- Walks to where there is no site yet, and starts one.
---@param entity Entity
---@param order rts.Order
---@return "there"|"walking"|"no_way"
local function found(entity, order)
  local body, x, y = order.building.body, entity:cell()
  -- The corner stays in the order, for the view; the walk is to whichever cell of the site is nearest.
  order.door = order.door
    or {
      x = math.max(order.x, math.min(x, order.x + body.width - 1)),
      y = math.max(order.y, math.min(y, order.y + body.height - 1)),
    }
  local progress = approach.step(entity, order.door)
  if progress ~= "there" then return progress end
  if not placement.free(entity.team, order.building, order.x, order.y) then return "no_way" end
  break_ground(entity, order)
  return "there"
end

---@param entity Entity
---@param order rts.Order
---@return integer?
local function build(entity, order)
  local progress = "there"
  if not order.target then
    progress = found(entity, order)
    if not (orders.stands(entity, order) and orders.can_work(entity)) then return 1 end
  end
  local building = order.target
  if building then
    local ours = presence.on_board(building, "building") and building.team == entity.team
    if not (ours and building.site) then return orders.finish(entity) end
    progress = approach.step(entity, order, building)
  end
  if progress == "walking" then return approach.PATIENCE end
  if progress == "no_way" or not building then
    journal.warn(entity, "A worker cannot build there.")
    return orders.finish(entity)
  end
  pose.act(entity, "build", footprint.centre(building))
  raise(building)
  if not building.site and orders.stands(entity, order) then return orders.finish(entity) end
  return 1
end

system "construction" { before = "repair", run = orders.runner({ build = build }, orders.can_work) }

---@param args table
---@return Entity?
local function builder(args)
  return (
    lists.least(checks.able(args.units, "worker"), function(unit)
      return lists.contains(unit.worker.builds, args.building) and unit:distance(checks.cell(args.x, args.y))
        or nil
    end)
  )
end

command "build" {
  doc = "Pay for a building, and send the nearest of these workers to raise it.",
  args = {
    units = checks.UNITS,
    building = field.prototype { with = "building", required = true, doc = "What to build." },
    x = field.integer { required = true, doc = "Its leftmost column." },
    y = field.integer { required = true, doc = "Its top row." },
    queue = checks.QUEUE,
  },
  check = function(player, args)
    local code, message = checks.units(player, args.units, "worker", "build")
    if code then return code, message end
    if not builder(args) then return "unable", "None of these workers can build that." end
    code, message = tech.refusal(player, args.building)
    if code then return code, message end
    return placement.refusal(player.team, args.building, args.x, args.y)
  end,
  apply = function(player, args)
    local paid = purse.pay(player, purse.price(player, args.building))
    local order = { kind = "build", building = args.building, x = args.x, y = args.y, paid = paid }
    orders.give(assert(builder(args)), order, args.queue)
  end,
}
