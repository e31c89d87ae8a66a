-- A unit's order and the queue behind it. Each kind of order is carried out by a system in a file of its own,
-- which looks at a unit only when the unit's `wake` tick has come, so waiting and walking cost almost nothing.

local agenda = require "rts.rules.agenda"
local pose = require "rts.rules.pose"
local purse = require "rts.rules.purse"
local supply = require "rts.rules.supply"

local orders = {}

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

--- Forgets a unit's order and queue, and refunds what was paid for them.
---@param entity Entity
local function drop_all(entity)
  local unit = entity.unit
  if unit.order and unit.order.paid then purse.receive(entity.owner, unit.order.paid) end
  if unit.order then unit.order.paid = nil end
  if #unit.queue == 0 then return end
  for _, order in ipairs(unit.queue) do
    if order.paid then purse.receive(entity.owner, order.paid) end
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
  },
  on = {
    arrived = wake,
    blocked = wake,
    spawned = function(self)
      supply.take(self.owner, self.unit.supply)
    end,
    despawned = function(self)
      drop_all(self)
      supply.take(self.owner, -self.unit.supply)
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
  if ended then entity:emit("order_ended", { kind = ended.kind }) end
end

--- Gives a unit an order, or with false leaves it idle.
---@param entity Entity
---@param order rts.Order|false
---@param queued boolean? Whether it waits for the orders that the unit already has.
---@return boolean begun
function orders.give(entity, order, queued)
  local unit = entity.unit
  -- Holding never ends, so nothing can wait behind it.
  if queued and unit.order and unit.order.kind ~= "hold" then
    table.insert(unit.queue, order)
    return false
  end
  drop_all(entity)
  begin(entity, order)
  return true
end

--- Ends a unit's order and begins the next.
---@param entity Entity
function orders.finish(entity)
  local unit = entity.unit
  if unit.order.paid then purse.receive(entity.owner, unit.order.paid) end
  begin(entity, table.remove(unit.queue, 1) or false)
end

--- Makes the `run` of a system that carries out some kinds of order.
--- A step finishes the order, or returns the ticks until its next call; arriving or being blocked cuts the wait short.
---@param steps table<string, fun(entity: Entity, order: rts.Order): integer?> By kind.
---@return function
function orders.runner(steps)
  return function()
    local now, due = world.tick(), agenda.due "unit"
    for index = 1, #due do
      local entity = due[index]
      local unit = entity.unit
      local step = unit and unit.wake <= now and unit.order and steps[unit.order.kind]
      local wait = step and entity:alive() and step(entity, unit.order)
      if wait then agenda.sleep(entity, "unit", now + math.max(wait, 1)) end
    end
  end
end

return orders
