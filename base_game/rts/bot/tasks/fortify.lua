-- Builds a short wall with a gate in it before `tower`, to keep hand weapons off it a while.

local crews = require "rts.bot.crews"
local placement = require "rts.rules.placement"
local places = require "rts.bot.places"

--- The cells of wall on each side of the gate.
local WING = 2

--- The cells of a wall across the way to the middle of the map, if there is a lane all round it.
---@param survey rts.Survey
---@param gate Cell
---@return Cell[]?
local function line_through(survey, gate)
  local ahead = places.in_front(gate, 8)
  local along_y = math.abs(ahead.x - gate.x) > math.abs(ahead.y - gate.y)
  local reach_x, reach_y = along_y and 0 or WING, along_y and WING or 0
  local cells = {}
  for y = gate.y - reach_y - 1, gate.y + reach_y + 1 do
    for x = gate.x - reach_x - 1, gate.x + reach_x + 1 do
      if not placement.clear(survey.player.team, x, y) then return nil end
      if math.abs(x - gate.x) <= reach_x and math.abs(y - gate.y) <= reach_y then
        cells[#cells + 1] = { x = x, y = y }
      end
    end
  end
  return cells
end

---@type rts.TaskKind
return {
  start = function(task, survey)
    local catalogue = survey.catalogue
    local ahead = places.in_front(places.of(task.tower), 5)
    local cells = line_through(survey, { x = ahead.x + math.random(-3, 3), y = ahead.y + math.random(-3, 3) })
    if not (cells and crews.hire(survey, task, cells[1])) then return false end
    for index, cell in ipairs(cells) do
      local building = index == WING + 1 and catalogue.gate or catalogue.wall
      local args =
        { units = { task.units[1] }, building = building, x = cell.x, y = cell.y, queue = index > 1 }
      survey.player:command("build", args)
    end
    survey.mind.fortified = true
    return true
  end,

  carry_on = function(task)
    local order = task.units[1] and task.units[1].unit.order
    return order and order.kind == "build" or false
  end,
}
