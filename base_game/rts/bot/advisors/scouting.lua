-- Sends a scout to find the enemy and new mines, and again now and then.

local waypoints = require "rts.bot.waypoints"

---@param survey rts.Survey
---@param propose fun(task: rts.Task)
return function(survey, propose)
  waypoints.note(survey)
  local rest = #survey.targets == 0 and 5 or 100 - 90 * survey.nature.scouting
  if survey.seconds - survey.mind.last_scout >= rest then
    propose { kind = "scout", concern = "scouting", urgency = 0.5 }
  end
end
