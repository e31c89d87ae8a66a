-- Keeps a hero in the field, and takes it to clear the camps near home.

local crews = require "rts.bot.crews"
local defend = require "rts.bot.tasks.defend"
local heroes = require "rts.rules.heroes"
local islands = require "rts.bot.islands"
local lists = require "core.rules.lists"
local places = require "rts.bot.places"

--- The soldiers that it wants before a hero, and how far from home it goes for a camp.
local RETINUE, NEAR_HOME = 6, 36
--- How many times stronger than a camp's guards a party must be.
local ODDS = 2.5

---@param survey rts.Survey
---@param propose fun(task: rts.Task)
local function train(survey, propose)
  local hall = survey.halls[1]
  if not (hall and hall.producer) or #hall.producer.queue > 0 or #survey.soldiers < RETINUE then return end
  local hero = lists.find(hall.producer.makes, function(item)
    return item.rts_hero and not survey.count[item] and not heroes.living(survey.player, item)
  end)
  local pace = survey.difficulty.troops
  if hero and not (pace and #survey.soldiers >= 2 + pace * survey.seconds / 60) then
    propose { kind = "produce", key = hall, concern = "army", urgency = 0.8, item = hero, at = hall }
  end
end

---@param survey rts.Survey
---@param propose fun(task: rts.Task)
local function raid(survey, propose)
  if #survey.camps == 0 or #defend.intruders(survey) > 0 then return end
  local strength = crews.strength(crews.free(survey, survey.soldiers))
  local camp = lists.least(survey.camps, function(seen)
    local distance = places.distance(seen, survey.home)
    local near = distance <= NEAR_HOME or not survey.mind.earning
    local weak = strength >= ODDS * crews.strength(seen.prototype.rts_camp.guards)
    return near and weak and islands.joined(survey.home, seen) and distance or nil
  end)
  if camp then
    propose {
      kind = "raid",
      concern = "expansion",
      urgency = 0.4,
      camp = camp.entity,
      goal = { x = camp.x, y = camp.y },
    }
  end
end

---@param survey rts.Survey
---@param propose fun(task: rts.Task)
return function(survey, propose)
  train(survey, propose)
  raid(survey, propose)
end
