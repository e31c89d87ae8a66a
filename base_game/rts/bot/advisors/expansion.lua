-- Builds a hall at a new mine before the old ones run out.

local counters = require "rts.bot.counters"
local lists = require "core.rules.lists"
local places = require "rts.bot.places"

--- A mine with less than this will not repay a hall.
local WORTHWHILE = 4000
--- About the gold that is dug while a hall is saved up for and built. With less left, it comes before troops.
local LAST_CALL = 7000

---@param survey rts.Survey
---@param propose fun(task: rts.Task)
return function(survey, propose)
  local hall = survey.catalogue.hall
  local depots = lists.filter(survey.buildings, function(building)
    return building.depot and building.depot.gold
  end)
  if #depots == 0 then
    local mine = places.nearest(places.safe_mines(survey), survey.home)
    if mine then
      propose { kind = "construct", key = hall, concern = "expansion", urgency = 3, item = hall, near = mine }
    end
    return
  end

  local reserves, fresh = 0, {}
  for _, mine in ipairs(places.safe_mines(survey)) do
    if places.gap(depots, mine) <= places.HAUL then
      reserves = reserves + mine.gold
    elseif mine.gold >= WORTHWHILE then
      fresh[#fresh + 1] = mine
    end
  end
  local mine = places.nearest(fresh, survey.home)
  local margin = 7000 + survey.nature.expansion * 10000
  if mine and reserves < (counters.outgunned(survey) and LAST_CALL or margin) then
    propose {
      kind = "construct",
      key = hall,
      concern = "expansion",
      urgency = reserves < LAST_CALL and 2.5 or 0.7,
      item = hall,
      near = { x = mine.x + 1, y = mine.y + 1 },
      radius = 8,
    }
  end
end
