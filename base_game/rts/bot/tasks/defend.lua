-- Throws the soldiers at home against intruders, with the workers if need be, until they are gone.

local crews = require "rts.bot.crews"
local islands = require "rts.bot.islands"
local lists = require "core.rules.lists"
local places = require "rts.bot.places"

--- An enemy this near a building is an intruder.
local PERIMETER = 9

local defend = {}

---@param survey rts.Survey
---@return Entity[]
function defend.intruders(survey)
  survey.intruders = survey.intruders
    or lists.filter(survey.foes, function(foe)
      -- Nobody can drive off a ship that only lies there.
      local at_anchor = foe.rts_ship and not (foe.weapon and foe.weapon.target)
      return not at_anchor and places.gap(survey.buildings, places.of(foe)) <= PERIMETER
    end)
  return survey.intruders
end

---@param task rts.Task
---@param survey rts.Survey
---@return boolean
function defend.carry_on(task, survey)
  local intruders = defend.intruders(survey)
  local nearest = lists.least(intruders, function(foe)
    return foe:distance(survey.home.x, survey.home.y)
  end)
  if not nearest then
    crews.send(survey, "attack_move", task.units, places.in_front(survey.home, 9))
    return false
  end
  local place, threat = places.of(nearest), crews.strength(intruders)
  local called = lists.filter(crews.free(survey, survey.soldiers), function(unit)
    return not islands.abroad(survey, unit)
  end)
  local held = crews.strength(task.units) + crews.strength(called)
  if held < threat then
    local militia = lists.filter(crews.free(survey, survey.workers), function(worker)
      return worker:distance(nearest) <= 6
    end)
    if held + crews.strength(militia) >= threat then
      for _, worker in ipairs(militia) do
        table.insert(called, worker)
      end
    end
  end
  crews.send(survey, "attack_move", crews.idle(task.units), place)
  crews.send(survey, "attack_move", called, place)
  crews.claim(survey, task, called)
  return true
end

defend.start = defend.carry_on

return defend
