-- Meets intruders, raises towers and a wall, and mends what has been harmed.

local health = require "core.rules.health"
local lists = require "core.rules.lists"
local places = require "rts.bot.places"
local tech = require "rts.rules.tech"
local defend = require "rts.bot.tasks.defend"

---@param survey rts.Survey
---@param propose fun(task: rts.Task)
local function raise_towers(survey, propose)
  local tower, defence = survey.catalogue.tower, survey.nature.defence
  if not (tower and survey.mind.earning) then return end
  local wanted = math.min((defence - 0.4) * 7, survey.seconds / 25 * defence)
  local have = survey.count[tower] or 0
  if have + 1 <= wanted and tech.refusal(survey.player, tower) ~= "locked" then
    local hall = survey.halls[have % math.max(#survey.halls, 1) + 1]
    local near = places.in_front(hall and places.of(hall) or survey.home, 7)
    propose { kind = "construct", key = tower, concern = "defence", urgency = 0.6, item = tower, near = near }
  end
end

---@param survey rts.Survey
---@param propose fun(task: rts.Task)
local function rampart(survey, propose)
  local purse = survey.player.purse
  local spare = purse.gold >= 200 and purse.wood >= 300
  if survey.mind.fortified or survey.nature.defence < 0.6 or not (spare and survey.catalogue.wall) then
    return
  end
  local towers = lists.filter(survey.buildings, function(building)
    return building.weapon and not building.site
  end)
  if #towers > 0 then
    propose { kind = "fortify", concern = "defence", urgency = 0.4, tower = towers[math.random(#towers)] }
  end
end

---@param survey rts.Survey
---@param propose fun(task: rts.Task)
return function(survey, propose)
  if #defend.intruders(survey) > 0 then propose { kind = "defend", concern = "defence", urgency = 3 } end
  raise_towers(survey, propose)
  rampart(survey, propose)
  for _, building in ipairs(survey.buildings) do
    local deserted = building.site and world.tick() - building.site.worked > world.ticks(10)
    if deserted or not building.site and health.fraction(building) < 0.4 + survey.nature.defence / 2 then
      if places.gap(survey.foes, places.of(building)) > 8 then
        return propose { kind = "mend", concern = "defence", urgency = 0.5, building = building }
      end
    end
  end
end
