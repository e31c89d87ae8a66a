-- An army forms up short of the enemy, takes the buildings that it knows of one by one, and then hunts for the rest.

local crews = require "rts.bot.crews"
local defend = require "rts.bot.tasks.defend"
local islands = require "rts.bot.islands"
local lists = require "core.rules.lists"
local places = require "rts.bot.places"
local targeting = require "rts.rules.targeting"
local waypoints = require "rts.bot.waypoints"

--- How far short of its target the army forms up, in cells.
local STAND_OFF = 16
local HUNTING_PARTY = 3

---@param units Entity[]
---@param place Cell
---@param radius number
---@return Entity[]
local function around(units, place, radius)
  return lists.filter(units, function(unit)
    return unit:distance(place.x, place.y) <= radius
  end)
end

--- Where the unit that has got furthest stands.
---@param task rts.Task
---@param survey rts.Survey
---@return Cell
local function vanguard(task, survey)
  local goal = task.goal or survey.home
  local leader = lists.least(task.units, function(unit)
    return unit:distance(goal.x, goal.y)
  end)
  return places.of(leader or task.units[1])
end

--- Gathers the army short of its goal.
---@param task rts.Task
---@param survey rts.Survey
local function form_up(task, survey)
  task.muster, task.aim = places.toward(task.goal, survey.home, STAND_OFF), nil
  task.forming = survey.seconds + 10 + places.distance(survey.home, task.muster)
  crews.send(survey, "attack_move", task.units, task.muster)
end

--- Whether to go home: beaten, or needed there. With no gold coming in, there is nothing to go home for,
--- and after a landing there is no way.
---@param task rts.Task
---@param survey rts.Survey
---@param front Cell
---@return boolean
local function should_retreat(task, survey, front)
  if not survey.mind.earning or task.landed then return false end
  local facing = crews.strength(lists.filter(around(survey.foes, front, 12), function(foe)
    return foe.soldier
  end))
  local ours = crews.strength(task.units)
  if
    facing
    > math.max(crews.strength(around(task.units, front, 20)), ours / 3) * (1 + survey.nature.aggression / 4)
  then
    return true
  end
  local at_home = crews.strength(survey.soldiers) - ours
  local unopposed = crews.strength(defend.intruders(survey)) - at_home
  return unopposed > 12 - 10 * survey.nature.defence and (task.forming or survey.nature.defence > 0.5)
end

---@param task rts.Task
---@param survey rts.Survey
local function hunt(task, survey)
  local idle = crews.idle(task.units)
  local base = #idle > 0 and waypoints.likely_base(survey, idle[1])
  if base then return crews.send(survey, "attack_move", idle, base) end
  for first = 1, #idle, HUNTING_PARTY do
    local party = { idle[first], idle[first + 1], idle[first + 2] }
    crews.send(survey, "attack_move", party, waypoints.take(survey, places.of(idle[first]), idle[first]))
  end
end

---@param task rts.Task
---@param survey rts.Survey
local function reinforce(task, survey)
  local fresh = islands.sort(survey, crews.idle(crews.free(survey, survey.soldiers)))
  if not survey.mind.earning or survey.overseas or #fresh >= 14 - 4 * survey.nature.aggression then
    crews.claim(survey, task, fresh)
  end
end

--- Calls troops off a building that cannot fight back, when there are workers or soldiers to run down.
---@param task rts.Task
---@param survey rts.Survey
local function harry(task, survey)
  local reach = 4 + 12 * survey.nature.aggression
  for _, unit in ipairs(task.units) do
    local target = unit.weapon and unit.weapon.against_units >= 100 and unit.weapon.target
    if target and target.building and not target.weapon then
      local prey, distance = lists.least(survey.foes, function(foe)
        return not foe.rts_ship and targeting.reaches(unit, foe) and unit:distance(foe) or nil
      end)
      if prey and distance <= reach then
        survey.player:command("attack", { units = { unit }, target = prey })
      end
    end
  end
end

--- Among islands: lets go of those who have no more to do where they are, so that a ship can fetch them.
---@param task rts.Task
---@param survey rts.Survey
---@return rts.Sighting[] targets Those that the walkers can get at.
local function take_stock(task, survey)
  if not survey.overseas then return survey.targets end
  task.units = islands.sort(survey, task.units)
  local walker = lists.find(task.units, function(unit)
    return not unit.rts_flying
  end)
  task.landed = walker ~= nil and islands.abroad(survey, walker)
  return lists.filter(survey.targets, function(target)
    return not walker or islands.reaches(walker, target)
  end)
end

---@type rts.TaskKind
return {
  start = function(task, survey)
    local army = crews.free(survey, #survey.soldiers > 0 and survey.soldiers or survey.workers)
    crews.claim(survey, task, (islands.sort(survey, army)))
    local target = places.nearest(survey.targets, survey.home)
    if target and #task.units > 0 and not survey.overseas then
      task.goal = { x = target.x, y = target.y }
      form_up(task, survey)
    end
    return #task.units > 0
  end,

  carry_on = function(task, survey)
    survey.mind.last_attack = survey.seconds
    local targets = take_stock(task, survey)
    -- Workers march only for want of gold, so they go back to work if some is found.
    if #task.units == 0 or task.units[1].worker and survey.mind.earning then return false end
    local here = vanguard(task, survey)
    if should_retreat(task, survey, here) then
      crews.send(survey, "move", task.units, places.in_front(survey.home, 6))
      return false
    end
    local formed = task.forming ~= nil
    if task.forming then
      local present = around(task.units, task.muster, 4 + math.sqrt(#task.units))
      if #present < #task.units * 0.8 and survey.seconds < task.forming then return true end
      task.forming = nil
    end
    reinforce(task, survey)
    harry(task, survey)

    local known = lists.find(targets, function(target)
      return target.entity == task.aim
    end)
    local target = known or places.nearest(targets, here)
    if not target then
      hunt(task, survey)
    else
      crews.send(survey, "attack_move", known and crews.idle(task.units) or task.units, target, formed)
      task.aim, task.goal = target.entity, { x = target.x, y = target.y }
    end
    return true
  end,
}
