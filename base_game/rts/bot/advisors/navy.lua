-- When the enemy is across the water: builds a shipyard, transports and an escort, and says when to sail.

local crews = require "rts.bot.crews"
local islands = require "rts.bot.islands"
local lists = require "core.rules.lists"
local places = require "rts.bot.places"
local shores = require "rts.rules.shores"
local tech = require "rts.rules.tech"
local terrain = require "rts.rules.terrain"
local transports = require "rts.rules.transports"

local FEWEST_TRANSPORTS, MOST_TRANSPORTS, ESCORT = 2, 4, 2
--- Seconds before it looks again for a shore that it could not find.
local RETRY = 30

---@param survey rts.Survey
---@param goal Cell
---@param propose fun(task: rts.Task)
local function build_shipyard(survey, goal, propose)
  local yard, mind = survey.catalogue.shipyard, survey.mind
  if not yard or survey.count[yard] or tech.refusal(survey.player, yard) == "locked" then return end
  if not mind.harbour and survey.seconds >= (mind.no_harbour or 0) then
    local midway = places.toward(survey.home, goal, places.distance(survey.home, goal) / 2)
    mind.harbour, mind.no_harbour = shores.find(survey.home, midway, terrain.WAYS), survey.seconds + RETRY
  end
  local quay = mind.harbour and mind.harbour.quay
  if not quay then return end
  if not grid.explored(survey.player.team, quay.x, quay.y) then
    return propose { kind = "scout", key = "shore", concern = "scouting", urgency = 1, place = quay }
  end
  propose { kind = "construct", key = yard, concern = "army", urgency = 1.3, item = yard, near = quay }
end

---@param survey rts.Survey
---@param stranded integer
---@param propose fun(task: rts.Task)
local function build_ships(survey, stranded, propose)
  local hostile = #lists.filter(survey.foes, function(foe)
    return foe.rts_ship and foe.weapon
  end)
  for _, yard in ipairs(survey.buildings) do
    local idle = yard.rts_coastal and yard.producer and not yard.site and #yard.producer.queue == 0
    for _, item in ipairs(idle and yard.producer.makes or {}) do
      local wanted = item.rts_transport
          and math.min(math.max(stranded / item.rts_transport.capacity, FEWEST_TRANSPORTS), MOST_TRANSPORTS)
        or item.rts_ship and ESCORT + hostile
      if wanted and (survey.count[item] or 0) < wanted then
        local urgency = item.rts_transport and 1.4 or 0.9
        propose { kind = "produce", key = yard, concern = "army", urgency = urgency, item = item, at = yard }
      end
    end
  end
end

---@param survey rts.Survey
---@param propose fun(task: rts.Task)
return function(survey, propose)
  if not survey.overseas then return end
  local goal = places.nearest(
    lists.filter(islands.goals(survey), function(cell)
      return not islands.joined(survey.home, cell)
    end),
    survey.home
  ) or places.nearest(survey.targets, survey.home)
  if not goal then return end
  local _, stranded = islands.sort(survey, crews.free(survey, survey.soldiers))
  build_shipyard(survey, goal, propose)
  build_ships(survey, #stranded, propose)

  local room = lists.sum(survey.ships, transports.room)
  local wanted = survey.mind.earning and 14 + (1 - survey.nature.aggression) * 12 or 1
  local aboard = lists.sum(survey.ships, function(ship)
    return #transports.cargo(ship)
  end)
  local ready = math.min(#stranded, room) + aboard >= wanted
    or #stranded > 0 and room > 0 and islands.abroad(survey, stranded[1])
  if ready and survey.seconds >= survey.difficulty.truce then
    propose {
      kind = "ferry",
      concern = "aggression",
      urgency = 1.1,
      troops = stranded,
      goal = { x = goal.x, y = goal.y },
    }
  end
end
