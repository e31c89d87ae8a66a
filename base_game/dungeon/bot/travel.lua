-- How the bot gets somewhere, traps and all.
local match = require "dungeon.rules.match"
local movement = require "dungeon.rules.movement"
local routes = require "dungeon.rules.routes"

local travel = {}

---The shortest route that avoids known traps, or else one that crosses them.
---@param mind dungeon.Mind
---@param goal dungeon.Goal
---@param limit integer? the most steps to consider
---@return Cell[]?, any
function travel.find(mind, goal, limit)
  local route, found = routes.find(mind.survey, goal, { limit = limit })
  if route or limit or not next(mind.survey.traps) then return route, found end
  return routes.find(mind.survey, goal, { over_traps = true })
end

---@param mind dungeon.Mind
---@param before Cell
---@param trap dungeon.Fixture
---@param after Cell?
---@return boolean
local function cross(mind, before, trap, after)
  ---@param how string
  ---@return boolean
  local function try(how)
    return mind.try("order", { x = trap.x, y = trap.y, how = how, party = mind.leads, finish = "spent" })
  end
  if try "disarm" then return true end
  if match.turn.acted and match.turn.steps > 0 and not mind.leads then return false end
  local straight = after and (after.x == before.x or after.y == before.y)
  if straight and after and routes.free(mind.survey, after.x, after.y) then return try "jump" end
  return try "step"
end

---Goes as far along a route as this turn allows.
---@param mind dungeon.Mind
---@param route Cell[]
---@param finish dungeon.Finish?
---@return boolean
function travel.along(mind, route, finish)
  local trap, at = routes.first_trap(mind.survey, route)
  if trap and at == 2 then return cross(mind, route[1], trap, route[3]) end
  for i = math.min(at and at - 1 or #route, (mind.leads and math.huge or movement.left()) + 1), 2, -1 do
    local cell = route[i]
    local plain = routes.free(mind.survey, cell.x, cell.y)
    if plain and mind.leads and mind.try("march", { x = cell.x, y = cell.y }) then return true end
    if
      plain
      and mind.try("order", { x = cell.x, y = cell.y, how = "walk", finish = not trap and finish or "spent" })
    then
      return true
    end
  end
  return false
end

---Whether a route can be walked to its end this turn.
---@param mind dungeon.Mind
---@param route Cell[]
---@return boolean
function travel.in_reach(mind, route)
  return #route - 1 <= movement.left() and not routes.first_trap(mind.survey, route)
end

return travel
