-- Buildings work through a queue of units, upgrades, and better buildings to turn into.

local checks = require "rts.rules.checks"
local exits = require "rts.rules.exits"
local footprint = require "rts.rules.footprint"
local gathering = require "rts.rules.gathering"
local health = require "core.rules.health"
local heroes = require "rts.rules.heroes"
local info = require "core.rules.info"
local journal = require "rts.rules.journal"
local lists = require "core.rules.lists"
local orders = require "rts.rules.orders"
local presence = require "core.rules.presence"
local purse = require "rts.rules.purse"
local supply = require "rts.rules.supply"
local tech = require "rts.rules.tech"
local terrain = require "rts.rules.terrain"

local UNITS = query { with = "unit" }

trait "producer" {
  doc = "Trains units and researches upgrades. Its queue changes hands with it, and is lost when it falls.",
  config = {
    makes = field.list {
      of = field.prototype { with = "price" },
      doc = "Units, upgrades, and buildings that it can turn into.",
    },
    slots = field.integer { 5, min = 1, doc = "The length of its queue." },
  },
  state = {
    queue = field.list { of = field.prototype {}, doc = "What has been ordered; the first is under way." },
    receipts = field.list { of = field.any {}, doc = "What was paid for each." },
    done = field.integer { 0, doc = "Ticks of work on the first." },
    reserved = field.integer { 0, doc = "The supply held for the first." },
    stalled = field.any { false, doc = 'What the first waits for: "supply", "room", or false.' },
    rally = field.any { false, doc = "The cell that new units go to, or false." },
  },
  on = {
    changed_hands = function(self)
      self.producer.rally = false
    end,
  },
}

event "produced" {
  doc = "Addressed to a building that has finished something in its queue.",
  fields = {
    item = field.prototype { doc = "What it finished." },
    unit = field.entity { doc = "The new unit, if it was one." },
  },
}

--- Where a new unit appears: the way out beside the building that is nearest the rally point, and empty if any is.
---@param building Entity
---@param item Prototype
---@return Cell?
local function doorstep(building, item)
  local rally, left, top = building.producer.rally, building:cell()
  local width, height = footprint.size(building)
  local toward, ring =
    rally or { x = left + width, y = top + height }, footprint.ring(left, top, width, height, 1)
  local ways = item.mover and item.mover.navigation
  if ways == terrain.WAYS or ways == terrain.SEA then ring = exits.among(ring, rally, ways) end
  if ways ~= terrain.SEA and ways ~= terrain.AIR then ways = terrain.WAYS end
  return (
    lists.least(ring, function(cell)
      if not grid.open(ways, cell.x, cell.y) then return nil end
      local crowd = #world.at(cell.x, cell.y, UNITS)
      return crowd * 1e6
        + (cell.x - toward.x) * (cell.x - toward.x)
        + (cell.y - toward.y) * (cell.y - toward.y)
    end)
  )
end

---@param building Entity
---@param item Prototype
---@param door Cell
---@return Entity
local function turn_out(building, item, door)
  local player, rally = building.owner, building.producer.rally
  local unit = world.spawn(item, { x = door.x, y = door.y, owner = player })
  player.tally.trained = player.tally.trained + 1
  heroes.revive(unit)
  if rally then
    local work = unit.worker and gathering.order(player.team, rally.x, rally.y)
    orders.give(unit, work or { kind = "move", x = rally.x, y = rally.y, spread = 1 })
  end
  return unit
end

---@param building Entity
---@param better Prototype
local function turn_into(building, better)
  local wounds = health.max(building) - health.left(building)
  building:become(better)
  if building.health then building.health.left = math.max(building.health.max - wounds, 1) end
  supply.changed()
end

--- Takes an item out of a queue.
---@param building Entity
---@param slot integer
---@return rts.Sum receipt
local function unqueue(building, slot)
  local producer = building.producer
  if slot == 1 then
    supply.take(building.owner, -producer.reserved)
    producer.done, producer.reserved, producer.stalled = 0, 0, false
  end
  table.remove(producer.queue, slot)
  return table.remove(producer.receipts, slot)
end

---@param building Entity
---@param reason "supply"|"room"
---@param text string
local function stall(building, reason, text)
  if building.producer.stalled ~= reason then journal.warn(building, text) end
  building.producer.stalled = reason
end

---@param building Entity
local function produce(building)
  local producer, player = building.producer, building.owner
  local item = producer.queue[1]
  if item.building and not lists.contains(producer.makes, item) then
    -- It has become something else since this was ordered.
    return purse.receive(player, unqueue(building, 1))
  end
  if item.unit and producer.done == 0 then
    if player.supply.used + item.unit.supply > player.supply.most then
      return stall(building, "supply", "Not enough food: build another farm.")
    end
    producer.reserved, producer.stalled = item.unit.supply, false
    supply.take(player, item.unit.supply)
  end
  local total = math.max(world.ticks(item.price.seconds), 1)
  producer.done = math.min(producer.done + 1, total)
  if producer.done < total then return end

  local door = item.unit and doorstep(building, item)
  if item.unit and not door then return stall(building, "room", "A new unit has no room to come out.") end
  unqueue(building, 1)
  local unit = door and turn_out(building, item, door) or nil
  if item.upgrade then tech.learn(player, item) end
  if item.building then turn_into(building, item) end
  journal.tell(player, item.info.name .. (unit and " ready." or " finished."), building)
  building:emit("produced", { item = item, unit = unit })
end

system "production" {
  before = "gathering",
  run = function()
    for _, building in ipairs(world.all "producer") do
      local producer = building.producer
      if producer and producer.queue[1] and building.owner and presence.on_board(building, "building") then
        produce(building)
      end
    end
  end,
}

local BUILDING = field.entity { with = "building", required = true, doc = "The building that is ordered." }

---@param player Entity
---@param building Entity
---@param item Prototype
---@return boolean
local function under_way(player, building, item)
  for _, other in ipairs((item.upgrade or item.rts_hero) and world.all "producer" or { building }) do
    if other.owner == player and lists.contains(other.producer.queue, item) then return true end
  end
  return false
end

---@param player Entity
---@param building Entity
---@param item Prototype
---@return string? code
---@return string? message
local function refusal(player, building, item)
  local code, message = checks.building(player, building)
  if code then return code, message end
  local producer = building.producer
  if not (producer and lists.contains(producer.makes, item)) then
    return "unable", ("A %s cannot make that."):format(info.name(building))
  end
  if building.site then return "unfinished", ("Finish the %s first."):format(info.name(building)) end
  if item.upgrade and tech.has(player, item) then return "known", "You have that already." end
  if item.rts_hero and heroes.living(player, item) then return "known", "That hero is with you already." end
  if (item.rts_hero or not item.unit) and under_way(player, building, item) then
    return "under_way", "That is already under way."
  end
  if #producer.queue >= producer.slots then return "queue_full", "The queue is full." end
  return tech.refusal(player, item)
end

---@param building Entity
---@param item Prototype
local function enqueue(building, item)
  table.insert(building.producer.queue, item)
  table.insert(building.producer.receipts, purse.pay(building.owner, purse.price(building.owner, item)))
end

command "train" {
  doc = "Pay for a unit, and add it to a building's queue.",
  args = {
    building = BUILDING,
    unit = field.prototype { with = "unit", required = true, doc = "What to train." },
  },
  check = function(player, args)
    return refusal(player, args.building, args.unit)
  end,
  apply = function(_, args)
    enqueue(args.building, args.unit)
  end,
}

command "research" {
  doc = "Pay for an upgrade, or for a better building to turn into, and add it to a building's queue.",
  args = {
    building = BUILDING,
    upgrade = field.prototype { with = "price", required = true, doc = "What to research." },
  },
  check = function(player, args)
    if args.upgrade.unit then return "unable", "Units are trained, not researched." end
    return refusal(player, args.building, args.upgrade)
  end,
  apply = function(_, args)
    enqueue(args.building, args.upgrade)
  end,
}

command "cancel" {
  doc = "Take something out of a building's queue, or pull down a site, and have its price back.",
  args = {
    building = BUILDING,
    slot = field.integer { min = 1, doc = "Its place in the queue; by default the last." },
  },
  check = function(player, args)
    local code, message = checks.building(player, args.building)
    if code or args.building.site then return code, message end
    local producer = args.building.producer
    if not (producer and producer.queue[args.slot or 1]) then
      return "nothing_there", "There is nothing to cancel."
    end
  end,
  apply = function(player, args)
    local building = args.building
    if building.site then
      if building.site.paid then purse.receive(player, building.site.paid) end
      building:despawn()
    else
      purse.receive(player, unqueue(building, args.slot or #building.producer.queue))
    end
  end,
}

command "rally" {
  doc = "Say where a building's new units go. Workers who are sent to a mine or a forest gather there.",
  args = { building = BUILDING, x = checks.X, y = checks.Y },
  check = function(player, args)
    local code, message = checks.building(player, args.building)
    if code then return code, message end
    if not args.building.producer then return "unable", "That building trains nothing." end
  end,
  apply = function(_, args)
    local x, y = checks.cell(args.x, args.y)
    args.building.producer.rally = { x = x, y = y }
  end,
}
