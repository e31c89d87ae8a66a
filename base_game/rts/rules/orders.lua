-- A unit's order and the queue behind it. Each kind of order is carried out by a system in a file of its own,
-- which looks at a unit only when the unit's `wake` tick has come, so waiting and walking cost almost nothing.

local agenda = require "rts.rules.agenda"
local formation = require "rts.rules.formation"
local owners = require "rts.rules.owners"
local pose = require "rts.rules.pose"
local purse = require "rts.rules.purse"
local supply = require "rts.rules.supply"

local orders = {}

--- Ticks between looks at a unit that is off the board. Its order waits for it.
local AWAY = 5

---@class rts.Order
---@field kind string The name of the command that gave it.
---@field x? number
---@field y? number
---@field target? Entity
---@field paid? rts.Sum Refunded if the order is dropped.
---@field [string] any

---@param self Entity
local function wake(self)
  if self.unit.order then agenda.wake(self, "unit") end
end

event "order_ended" {
  doc = "Addressed to a unit whose order is finished or replaced.",
  fields = { kind = field.text { doc = "The kind of order." } },
}

---@param payer Entity|false|nil
---@param order rts.Order|false
local function refund(payer, order)
  if not (order and order.paid) then return end
  if payer then purse.receive(payer, order.paid) end
  order.paid = nil
end

--- Forgets a unit's queue, and refunds what was paid for it and for the order.
---@param unit table
---@param payer Entity|false|nil
local function drop_all(unit, payer)
  refund(payer, unit.order)
  if #unit.queue == 0 then return end
  for _, order in ipairs(unit.queue) do
    refund(payer, order)
  end
  unit.queue = {}
end

trait "unit" {
  doc = "Takes orders.",
  config = { supply = field.integer { 1, min = 0, doc = "The supply that it takes." } },
  state = {
    order = field.any { false, doc = "What it is doing, as { kind, x, y, target }, or false when idle." },
    queue = field.list { of = field.any {}, doc = "The orders that come next." },
    wake = field.integer { 0, doc = "The tick on which its order next needs attention." },
    keeper = owners.KEEPER,
  },
  on = {
    arrived = wake,
    blocked = wake,
    spawned = function(self)
      self.unit.keeper = self.owner or false
      supply.take(self.owner, self.unit.supply)
    end,
    despawned = function(self)
      local keeper = self.unit.keeper or self.owner
      drop_all(self.unit, keeper)
      supply.take(keeper, -self.unit.supply)
    end,
    changed_hands = function(self, change)
      drop_all(self.unit, change.from)
      if self.weapon then self.weapon.post = false end
      orders.give(self, false)
    end,
  },
}

---@param entity Entity
---@param order rts.Order|false
local function begin(entity, order)
  local unit, weapon = entity.unit, entity.weapon
  local ended = unit.order
  unit.order = order
  wake(entity)
  if weapon then
    weapon.target = false
    agenda.wake(entity, "weapon")
  end
  entity:stop()
  pose.rest(entity)
  if ended and ended.route then formation.release(entity) end
  if ended then entity:emit("order_ended", { kind = ended.kind }) end
end

--- Gives a unit an order, or with false leaves it idle.
---@param entity Entity
---@param order rts.Order|false
---@param queued boolean? Whether it waits for the orders that the unit already has.
---@return boolean begun
function orders.give(entity, order, queued)
  local unit = entity.unit
  if unit and unit.keeper ~= (entity.owner or false) then owners.notice(entity, unit) end
  if not (entity.unit and entity:alive()) then
    refund(entity.owner, order)
    return false
  end
  -- Holding never ends, so nothing can wait behind it.
  if queued and unit.order and unit.order.kind ~= "hold" then
    table.insert(unit.queue, order)
    return false
  end
  drop_all(unit, entity.owner)
  begin(entity, order)
  return true
end

--- Ends a unit's order and begins the next.
---@param entity Entity
function orders.finish(entity)
  local unit = entity.unit
  if not (unit and entity:alive()) then return end
  refund(unit.keeper or entity.owner, unit.order)
  begin(entity, table.remove(unit.queue, 1) or false)
end

--- Has a unit do something first, and then go on with its order and its queue.
---@param entity Entity
---@param order rts.Order
function orders.interrupt(entity, order)
  local unit = entity.unit
  if unit.order then table.insert(unit.queue, 1, unit.order) end
  begin(entity, order)
end

--- Whether a unit still has an order. Ask after anything that emits an event, since a handler may change the unit.
---@param entity Entity
---@param order rts.Order
---@return boolean
function orders.stands(entity, order)
  local unit = entity.unit
  return unit ~= nil and unit.order == order and entity:alive()
end

--- Whether a unit can gather, build and repair.
---@param entity Entity
---@return boolean
function orders.can_work(entity)
  return entity.worker ~= nil and entity.owner ~= nil and entity.team ~= nil
end

---@alias rts.Step fun(entity: Entity, order: rts.Order): integer?

---@param entity Entity
---@param step rts.Step
---@param able (fun(entity: Entity): boolean)?
local function carry_out(entity, step, able)
  local unit, wait = entity.unit, AWAY
  local order = unit.order
  if unit.keeper ~= (entity.owner or false) then
    owners.notice(entity, unit)
    if not orders.stands(entity, order) then return end
  end
  if able and not able(entity) then return orders.finish(entity) end
  if not entity:suspended() then wait = step(entity, order) end
  if wait and entity.unit == unit and unit.order == order then
    agenda.sleep(entity, "unit", world.tick() + math.max(wait, 1))
  end
end

--- Makes the `run` of a system that carries out some kinds of order.
--- A step finishes the order, or returns the ticks until its next call; arriving or being blocked cuts the wait short.
---@param steps table<string, rts.Step> By kind.
---@param able (fun(entity: Entity): boolean)? Asked before each step. A unit that is no longer able skips the order.
---@return function
function orders.runner(steps, able)
  return function()
    local now, due = world.tick(), agenda.due "unit"
    for index = 1, #due do
      world.prefetch(due, index, "unit")
      local entity = due[index]
      local unit = entity.unit
      local order = unit and unit.order
      local step = order and steps[order.kind]
      if step and unit.wake <= now and entity:alive() then carry_out(entity, step, able) end
    end
  end
end

local defined = {}

--- Adds a kind of order to those that the system "patrol" carries out, which spares it a runner of its own.
--- Call it while loading.
---@param kind string
---@param step rts.Step
---@param able (fun(entity: Entity): boolean)? As for a runner.
function orders.define(kind, step, able)
  defined[kind] = able
      and function(entity, order)
        if able(entity) then return step(entity, order) end
        orders.finish(entity)
      end
    or step
end

orders.run_defined = orders.runner(defined)

return orders
