-- A lattice of points over the map, and when the bot last saw each: how it knows where to look next.

local islands = require "rts.bot.islands"
local places = require "rts.bot.places"

local waypoints = {}

--- Close enough that no building can hide between the sight of two neighbouring points.
local SPACING = 6

--- Calls `visit` for each point.
---@param visit fun(index: integer, x: integer, y: integer)
local function each(visit)
  local width, height = grid.size()
  local index = 0
  for y = 2, height + SPACING - 4, SPACING do
    for x = 2, width + SPACING - 4, SPACING do
      index = index + 1
      visit(index, math.min(x, width - 1), math.min(y, height - 1))
    end
  end
end

--- Stamps the points that are in sight.
---@param survey rts.Survey
function waypoints.note(survey)
  local visited, team, now = survey.mind.visited, survey.player.team, survey.seconds
  each(function(index, x, y)
    if grid.visible(team, x, y) then
      visited[index] = now
    elseif not visited[index] then
      visited[index] = -600
    end
  end)
end

--- Picks a point that is long unseen and not far off, and counts it as seen: it may be out of reach, and
--- nobody else need go.
---@param survey rts.Survey
---@param from Cell
---@param goer Entity? Among islands, it is given only a point that it can get to.
---@return Cell
function waypoints.take(survey, from, goer)
  local visited, best, chosen, least = survey.mind.visited, 1, { x = from.x, y = from.y }, math.huge
  local here = { x = 0, y = 0 }
  each(function(index, x, y)
    here.x, here.y = x, y
    local cost = (visited[index] or -600) / 4 + places.distance(from, here)
    if cost < least and not (goer and survey.overseas and not islands.reaches(goer, here)) then
      best, least, chosen.x, chosen.y = index, cost, x, y
    end
  end)
  visited[best] = survey.seconds
  return chosen
end

--- A place where another player may have started, if one is still unexplored. Each is offered once.
---@param survey rts.Survey
---@param goer Entity? It is given only a place that it can get to.
---@return Cell?
function waypoints.likely_base(survey, goer)
  local width, height = grid.size()
  local x, y = survey.home.x, survey.home.y
  local far_x, far_y = width - 1 - x, height - 1 - y
  local starts = islands.starts()
  if #starts == 0 then starts = { { x = far_x, y = far_y }, { x = far_x, y = y }, { x = x, y = far_y } } end
  for _, corner in ipairs(starts) do
    local key = corner.y * width + corner.x
    local done = grid.explored(survey.player.team, corner.x, corner.y) or survey.mind.tried[key]
    if not done and not (goer and survey.overseas and not islands.reaches(goer, corner)) then
      survey.mind.tried[key] = true
      return corner
    end
  end
  return nil
end

return waypoints
