-- A unit's order and the queue behind it. Each kind of order is carried out by a system in a file of its own,
-- which looks at a unit only when the unit's `wake` tick has come, so waiting and walking cost almost nothing.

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
  self.unit.wake = 0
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
  unit.order, unit.wake = order, 0
  if weapon then
    weapon.target, weapon.wake = false, 0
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
--- A step returns the ticks until it should next be called; arriving or being blocked cuts the wait short.
---@param with string The trait of the units that can have these orders.
---@param steps table<string, fun(entity: Entity, order: rts.Order): integer?> By kind.
---@return function
function orders.runner(with, steps)
  return function()
    local now = world.tick()
    for _, entity in ipairs(world.all(with)) do
      local unit = entity.unit
      local order = unit.order
      if order and unit.wake <= now then
        local step = steps[order.kind]
        if step then unit.wake = now + (step(entity, order) or 0) end
      end
    end
  end
end

return orders
