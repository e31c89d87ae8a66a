-- Picking units for a task, and sizing them up.

local health = require "core.rules.health"
local lists = require "core.rules.lists"

local crews = {}

--- Whether a player can send a unit anywhere. It may have been captured, changed or suspended since it was claimed.
---@param player Entity
---@param unit Entity
---@return boolean
function crews.obeys(player, unit)
  return unit.owner == player
    and unit.unit ~= nil
    and unit.mover ~= nil
    and unit:alive()
    and not unit:suspended()
end

---@param survey rts.Survey
---@param units Entity[]
---@return Entity[] free Those that no task has claimed.
function crews.free(survey, units)
  return lists.filter(units, function(unit)
    return not survey.busy[unit.id]
  end)
end

---@param units Entity[]
---@return Entity[]
function crews.idle(units)
  return lists.filter(units, function(unit)
    return not unit.unit.order and not (unit.weapon and unit.weapon.target)
  end)
end

--- Adds units to a task, so that no other takes them.
---@param survey rts.Survey
---@param task rts.Task
---@param units Entity[]
function crews.claim(survey, task, units)
  for _, unit in ipairs(units) do
    survey.busy[unit.id] = true
    table.insert(task.units, unit)
  end
end

--- Claims the free worker who is nearest a place, preferring one with empty hands.
---@param survey rts.Survey
---@param task rts.Task
---@param place Cell
---@return boolean found
function crews.hire(survey, task, place)
  local worker = lists.least(crews.free(survey, survey.workers), function(unit)
    if task.item and not lists.contains(unit.worker.builds, task.item) then return nil end
    return unit:distance(place.x, place.y) + (unit.worker.gold + unit.worker.wood > 0 and 10 or 0)
  end)
  if worker then crews.claim(survey, task, { worker }) end
  return worker ~= nil
end

--- A rough worth in battle, in which an unhurt foot soldier is about 1.
---@param units (Entity|Prototype)[]
---@return number
function crews.strength(units)
  return lists.sum(units, function(unit)
    local weapon = unit.weapon
    if not weapon then return 0 end
    local toughness = health.left(unit) * (1 + (unit.armour and unit.armour.value or 0) / 4)
    return math.sqrt(
      toughness * weapon.attack * (1 + weapon.splash) * weapon.against_units / 100 / weapon.reload / 450
    )
  end)
end

--- Sends a command to some units, if there are any.
---@param survey rts.Survey
---@param name string
---@param units Entity[]
---@param place Cell
---@param in_ranks boolean? Whether they march in formation.
function crews.send(survey, name, units, place, in_ranks)
  if #units == 0 then return end
  survey.player:command(
    name,
    { units = lists.copy(units), x = place.x, y = place.y, formation = in_ranks or nil }
  )
end

return crews
