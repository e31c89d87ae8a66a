-- Walks one unit into the enemy's town, or to where that may be, and then through what has gone longest unseen.
-- With a `place`, it goes there and no further.

local crews = require "rts.bot.crews"
local islands = require "rts.bot.islands"
local lists = require "core.rules.lists"
local places = require "rts.bot.places"
local waypoints = require "rts.bot.waypoints"

local TOUR_SECONDS = 70

---@param task rts.Task
---@param survey rts.Survey
local function next_leg(task, survey)
  -- Once the enemy is found it keeps nearer home, where a new mine is of most use.
  local from = places.toward(survey.home, places.of(task.units[1]), #survey.targets == 0 and math.huge or 18)
  local goal = #survey.targets == 0 and waypoints.likely_base(survey, task.units[1])
    or waypoints.take(survey, from, task.units[1])
  crews.send(survey, "move", task.units, goal)
end

---@type rts.TaskKind
return {
  start = function(task, survey)
    local scout = lists.least(crews.idle(crews.free(survey, survey.soldiers)), function(unit)
      return not unit.rts_hero and -unit.mover.speed or nil
    end)
    if not scout then return false end
    crews.claim(survey, task, { scout })
    if task.place then
      crews.send(survey, "move", task.units, task.place)
      return true
    end
    task.ends = survey.seconds + TOUR_SECONDS
    -- It may not come back from the town, so every other tour keeps away, to find mines and camps.
    survey.mind.spying = not survey.mind.spying
    local town = survey.mind.spying and places.nearest(survey.targets, survey.home)
    if town and islands.reaches(scout, town) then
      crews.send(survey, "move", task.units, places.toward(town, survey.home, -4))
    else
      next_leg(task, survey)
    end
    return true
  end,

  carry_on = function(task, survey)
    local scout = task.units[1]
    if task.place then return scout ~= nil and scout.unit.order ~= false end
    survey.mind.last_scout = survey.seconds
    if not scout then return false end
    -- Among islands, a walker makes way for whatever can fly by then.
    if (#survey.targets > 0 or survey.overseas and not scout.rts_flying) and survey.seconds > task.ends then
      crews.send(survey, "move", task.units, places.in_front(survey.home, 9))
      return false
    end
    if not scout.unit.order then next_leg(task, survey) end
    return true
  end,
}
