-- An army forms up short of the enemy, takes the buildings that it knows of one by one, and then hunts for the rest.

local crews = require "rts.bot.crews"
local defend = require "rts.bot.tasks.defend"
local lists = require "core.rules.lists"
local places = require "rts.bot.places"
local waypoints = require "rts.bot.waypoints"

--- How far short of its target the army forms up, in cells.
local STAND_OFF = 16
local HUNTING_PARTY = 3

---@param units Entity[]
---@return Cell centre Where the middle one of them stands.
local function centre(units)
  local x, y = 0, 0
  for _, unit in ipairs(units) do
    local unit_x, unit_y = unit:position()
    x, y = x + unit_x / #units, y + unit_y / #units
  end
  return places.of(assert(lists.least(units, function(unit)
    return unit:distance(x, y)
  end)))
end

--- Whether to go home: beaten, or needed there. With no gold coming in, there is nothing to go home for.
---@param task rts.Task
---@param survey rts.Survey
---@param here Cell
---@return boolean
local function should_retreat(task, survey, here)
  if not survey.mind.earning then return false end
  local ours = crews.strength(task.units)
  local facing = lists.filter(survey.foes, function(foe)
    return not foe.worker and foe:distance(here.x, here.y) <= 12
  end)
  if crews.strength(facing) > ours * (1.3 + survey.nature.aggression) then return true end
  local at_home = crews.strength(survey.soldiers) - ours
  local unopposed = crews.strength(defend.intruders(survey)) - at_home
  return unopposed > 12 - 10 * survey.nature.defence and (task.forming or survey.nature.defence > 0.5)
end

---@param task rts.Task
---@param survey rts.Survey
local function hunt(task, survey)
  local idle = crews.idle(task.units)
  local base = #idle > 0 and waypoints.likely_base(survey)
  if base then return crews.send(survey, "attack_move", idle, base) end
  for first = 1, #idle, HUNTING_PARTY do
    local party = { idle[first], idle[first + 1], idle[first + 2] }
    crews.send(survey, "attack_move", party, waypoints.take(survey, places.of(idle[first])))
  end
end

---@param task rts.Task
---@param survey rts.Survey
local function reinforce(task, survey)
  local fresh = crews.idle(crews.free(survey, survey.soldiers))
  if task.forming or not survey.mind.earning or #fresh >= 12 - 9 * survey.nature.aggression then
    crews.claim(survey, task, fresh)
  end
end

---@type rts.TaskKind
return {
  start = function(task, survey)
    local army = crews.free(survey, survey.soldiers)
    crews.claim(survey, task, #survey.soldiers > 0 and army or crews.free(survey, survey.workers))
    local target = places.nearest(survey.targets, survey.home)
    if target and #task.units > 0 then
      task.muster = places.toward(target, survey.home, STAND_OFF)
      task.forming = survey.seconds + 10 + places.distance(survey.home, task.muster)
      crews.send(survey, "attack_move", task.units, task.muster)
    end
    return #task.units > 0
  end,

  carry_on = function(task, survey)
    survey.mind.last_attack = survey.seconds
    -- Workers march only for want of gold, so they go back to work if some is found.
    if #task.units == 0 or task.units[1].worker and survey.mind.earning then return false end
    local here = centre(task.units)
    if should_retreat(task, survey, here) then
      crews.send(survey, "move", task.units, places.in_front(survey.home, 6))
      return false
    end
    if task.forming then
      if #crews.idle(task.units) < #task.units * 0.8 and survey.seconds < task.forming then return true end
      reinforce(task, survey)
      task.forming = nil
    end
    reinforce(task, survey)

    local known = lists.find(survey.targets, function(target)
      return target.entity == task.aim
    end)
    local target = known or places.nearest(survey.targets, here)
    if not target then
      hunt(task, survey)
    else
      crews.send(survey, "attack_move", known and crews.idle(task.units) or task.units, target)
      task.aim = target.entity
    end
    return true
  end,
}
