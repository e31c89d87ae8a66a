-- Keeps a worker on `building` until it is whole.

local crews = require "rts.bot.crews"
local places = require "rts.bot.places"

---@type rts.TaskKind
return {
  start = function(task, survey)
    if not task.building.site and survey.player.purse.gold < 100 then return false end
    if not crews.hire(survey, task, places.of(task.building)) then return false end
    local args = { units = { task.units[1] }, target = task.building }
    if not survey.player:can("repair", args) then return false end
    survey.player:command("repair", args)
    return true
  end,

  carry_on = function(task)
    local order = task.units[1] and task.units[1].unit.order
    return order and (order.kind == "repair" or order.kind == "build") or false
  end,
}
