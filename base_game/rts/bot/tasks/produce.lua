-- Orders `item` at the building `at`.

local places = require "rts.bot.places"

---@type rts.TaskKind
return {
  start = function(task, survey)
    local player, building = survey.player, task.at
    local name = task.item.unit and "train" or "research"
    local args = { building = building, [task.item.unit and "unit" or "upgrade"] = task.item }
    if not player:can(name, args) then return false end
    player:command(name, args)
    if task.item.soldier and not (building.producer.rally or building.rts_coastal or task.item.rts_hero) then
      local muster = places.in_front(survey.home, 9)
      player:command("rally", { building = building, x = muster.x, y = muster.y })
    end
    return true
  end,
}
