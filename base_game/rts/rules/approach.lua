-- Walking up to the object of an order, and knowing when to give up.

local footprint = require "rts.rules.footprint"
local pose = require "rts.rules.pose"

local approach = {}

local MOST_TRIES = 3

--- Ticks between looks at a walker. Its arrival is an event, so this only bounds how long a lost cause lasts.
approach.PATIENCE = 10

--- Sets off toward `target`, or else toward the order's cell, unless already there or on the way.
---@param entity Entity
---@param order rts.Order
---@param target Entity?
---@param range number? Touching, by default.
---@return "there"|"walking"|"no_way"
function approach.step(entity, order, target, range)
  local distance = target and entity:distance(target) or entity:distance(order.x, order.y)
  if distance <= (range or footprint.REACH) then
    order.tries = nil
    if entity:moving() then entity:stop() end
    return "there"
  end
  if entity:moving() then return "walking" end
  order.tries = (order.tries or 0) + 1
  if order.tries > MOST_TRIES or not entity.mover then
    order.tries = nil
    return "no_way"
  end
  local options = range and { within = range - 0.05, partial = true } or footprint.UP_TO
  if target then
    entity:move_to(target, options)
  else
    entity:move_to(order.x, order.y, options)
  end
  pose.rest(entity)
  return "walking"
end

return approach
