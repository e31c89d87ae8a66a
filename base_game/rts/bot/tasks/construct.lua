-- Finds a site for `item` within `radius` of `near`, and keeps a worker on it until it is built.

local crews = require "rts.bot.crews"
local places = require "rts.bot.places"
local tech = require "rts.rules.tech"

--- Seconds before it searches again for a site that it could not find.
local RETRY = 15

---@type rts.TaskKind
return {
  start = function(task, survey)
    local no_site = survey.mind.no_site
    if (no_site[task.item] or 0) > survey.seconds or tech.refusal(survey.player, task.item) then
      return false
    end
    task.corner = places.site(survey, task.item, task.near, task.radius or 24)
    if not task.corner then no_site[task.item] = survey.seconds + RETRY end
    if not task.corner or places.gap(survey.foes, task.corner) < 6 then return false end
    if not crews.hire(survey, task, task.corner) then return false end
    local units = { task.units[1] }
    survey.player:command(
      "build",
      { units = units, building = task.item, x = task.corner.x, y = task.corner.y }
    )
    return true
  end,

  carry_on = function(task)
    local order = task.units[1] and task.units[1].unit.order
    return order and order.kind == "build" or false
  end,
}
