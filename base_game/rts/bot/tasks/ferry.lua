-- Takes troops who cannot walk to the enemy aboard the transports, and lands them near `goal` under escort.
-- Passengers are off the board, and so drop out of the task; once they are ashore, an attack takes them up.

local crews = require "rts.bot.crews"
local islands = require "rts.bot.islands"
local lists = require "core.rules.lists"
local places = require "rts.bot.places"
local transports = require "rts.rules.transports"

--- The longest that the ships wait for stragglers.
local BOARDING_SECONDS = 50

---@param units Entity[]
---@param with string
---@return Entity[]
local function having(units, with)
  return lists.filter(units, function(unit)
    return unit[with]
  end)
end

---@param task rts.Task
---@param survey rts.Survey
local function set_sail(task, survey)
  local laden = lists.filter(task.units, function(ship)
    return #transports.cargo(ship) > 0
  end)
  local left_behind = lists.filter(task.units, function(unit)
    return not unit.rts_ship
  end)
  if #left_behind > 0 then survey.player:command("stop", { units = left_behind }) end
  task.units, task.sailing = laden, true
  crews.send(survey, "unload", laden, task.goal)
  crews.send(survey, "attack_move", having(survey.ships, "weapon"), task.goal)
end

---@type rts.TaskKind
return {
  start = function(task, survey)
    local first = task.troops[1] and places.of(task.troops[1])
    local waiting = lists.filter(crews.free(survey, task.troops), function(unit)
      return islands.reaches(unit, first)
    end)
    task.troops, task.sails = nil, survey.seconds + BOARDING_SECONDS
    for _, ship in ipairs(having(survey.ships, "rts_transport")) do
      local party = {}
      for place = 1, math.min(transports.room(ship), #waiting) do
        party[place] = table.remove(waiting, 1)
      end
      if #party > 0 then
        survey.player:command("stop", { units = { ship } })
        survey.player:command("board", { units = party, target = ship })
      end
      crews.claim(survey, task, party)
      crews.claim(survey, task, { ship })
    end
    return #task.units > 0
  end,

  carry_on = function(task, survey)
    if task.sailing then
      local empty = lists.filter(crews.idle(task.units), function(ship)
        return #transports.cargo(ship) == 0
      end)
      if survey.mind.harbour then crews.send(survey, "move", empty, survey.mind.harbour.berth) end
      task.units = lists.filter(task.units, function(ship)
        return ship.unit.order
      end)
      return #task.units > 0
    end
    local boarding = lists.find(task.units, function(unit)
      return unit.unit.order and unit.unit.order.kind == "board"
    end)
    if not boarding or survey.seconds > task.sails then set_sail(task, survey) end
    return true
  end,
}
