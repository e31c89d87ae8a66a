-- Clears the `camp` at `goal`, has a hero take what it leaves, and comes home.

local crews = require "rts.bot.crews"
local defend = require "rts.bot.tasks.defend"
local islands = require "rts.bot.islands"
local lists = require "core.rules.lists"
local places = require "rts.bot.places"

local LOOT = query { with = "rts_item", visible = true }

local LONGEST_SECONDS = 60

--- Sends a hero for the loot, if there is both.
---@param task rts.Task
---@param survey rts.Survey
---@return boolean fetching
local function loot(task, survey)
  local item = world.nearest(LOOT, task.goal.x, task.goal.y, 2, survey.player.team)
  local args = { units = lists.copy(task.units), target = item }
  if not (item and survey.player:can("take", args)) then return false end
  survey.player:command("take", args)
  return true
end

---@type rts.TaskKind
return {
  start = function(task, survey)
    local party = lists.filter(crews.free(survey, survey.soldiers), function(unit)
      return not islands.abroad(survey, unit)
    end)
    crews.claim(survey, task, party)
    crews.send(survey, "attack_move", party, task.goal, true)
    task.ends = survey.seconds + LONGEST_SECONDS
    return #party > 0
  end,

  carry_on = function(task, survey)
    if #task.units > 0 and survey.seconds < task.ends and #defend.intruders(survey) == 0 then
      local stands = lists.find(survey.camps, function(seen)
        return seen.entity == task.camp
      end)
      if stands then crews.send(survey, "attack_move", crews.idle(task.units), task.goal) end
      if stands or loot(task, survey) then return true end
    end
    crews.send(survey, "attack_move", task.units, places.in_front(survey.home, 9))
    return false
  end,
}
