-- Keeps soldiers together, and takes them to a goal a few cells at a time.

local health = require "core.rules.health"
local lists = require "core.rules.lists"
local places = require "rts.bot.places"
local sight = require "marches.bot.sight"
local terrain = require "rts.rules.terrain"

local army = {}

--- In cells: how far ahead each leg ends, how near an enemy calls everyone to it, and how near is there.
local LEG, ALARM, THERE = 7, 8, 1.5

--- The one who is nearest the middle of them all.
---@param units Entity[]
---@return Entity
function army.middle(units)
  local x, y = 0, 0
  for _, unit in ipairs(units) do
    local its_x, its_y = unit:position()
    x, y = x + its_x / #units, y + its_y / #units
  end
  return assert(lists.least(units, function(unit)
    return unit:distance(x, y)
  end))
end

--- Sends those who are not fighting, and not there or on their way already.
---@param player Entity
---@param units Entity[]
---@param goal Cell
function army.send(player, units, goal)
  local near = THERE + math.sqrt(#units - 1) / 2
  local going = lists.filter(units, function(unit)
    local order = unit.unit.order
    if unit.weapon and unit.weapon.target then return false end
    if order and order.kind == "attack_move" then return places.distance(order, goal) > THERE end
    return unit:distance(goal.x, goal.y) > near
  end)
  if going[1] then sight.try(player, "rts:attack_move", { units = going, x = goal.x, y = goal.y }) end
end

--- An armed enemy that is upon any of these, and that walkers can get at.
---@param entities Entity[]
---@return Cell?
function army.threat(entities)
  for _, entity in ipairs(entities) do
    local foe = sight.foe(entity, ALARM, function(other)
      return other.weapon
        and other.unit
        and not other.rts_ship
        and (other.weapon.target or entity:distance(other) < 5)
    end)
    if foe then return places.of(foe) end
  end
  return nil
end

--- Whether a hero is so hurt that it is worth waiting for it to heal. One with no escort takes more care.
---@param units Entity[]
---@return boolean
function army.needs_rest(units)
  return lists.find(units, function(unit)
    return unit.marches_warden
      and unit.marches_warden.leads
      and health.fraction(unit) < (units[3] and 0.5 or 0.8)
  end) ~= nil
end

--- Goes on toward a goal, through whatever has been built in the way.
---@param player Entity
---@param units Entity[]
---@param goal Cell
---@param hurries boolean? Whether to fight nothing on the way.
function army.advance(player, units, goal, hurries)
  local x, y = army.middle(units):cell()
  local route = grid.path(terrain.WAYS, x, y, goal.x, goal.y, { within = 2 })
  local halt = route and route[LEG + 1] or goal
  if hurries then
    sight.try(player, "rts:move", { units = units, x = halt.x, y = halt.y })
  else
    army.send(player, units, halt)
  end
end

return army
