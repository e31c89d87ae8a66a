-- A bot's sense of place: distances, building sites, woods and mines, all as its team knows them.

local footprint = require "rts.rules.footprint"
local islands = require "rts.bot.islands"
local lists = require "core.rules.lists"
local placement = require "rts.rules.placement"
local terrain = require "rts.rules.terrain"

local places = {}

--- A mine is worked from a hall that is this near.
places.HAUL = 11

---@param a Cell
---@param b Cell
---@return number
function places.distance(a, b)
  return math.sqrt((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y))
end

---@param entity Entity
---@return Cell
function places.of(entity)
  local x, y = entity:cell()
  return { x = x, y = y }
end

---@generic T
---@param cells T[]
---@param from Cell
---@return T? nearest
---@return number? distance
function places.nearest(cells, from)
  return lists.least(cells, function(cell)
    return places.distance(cell, from)
  end)
end

--- The point some cells along the way from one place to another.
---@param from Cell
---@param to Cell
---@param cells number
---@return Cell
function places.toward(from, to, cells)
  local share = math.min(cells / math.max(places.distance(from, to), 1), 1)
  return { x = math.floor(from.x + (to.x - from.x) * share), y = math.floor(from.y + (to.y - from.y) * share) }
end

--- A point some cells from a place, on the side that trouble comes from.
---@param from Cell
---@param cells number
---@return Cell
function places.in_front(from, cells)
  local width, height = grid.size()
  return places.toward(from, { x = width / 2, y = height / 2 }, cells)
end

--- The distance from a place to the nearest of some entities.
---@param entities Entity[]
---@param place Cell
---@return number
function places.gap(entities, place)
  local least = math.huge
  for _, entity in ipairs(entities) do
    least = math.min(least, entity:distance(place.x, place.y))
  end
  return least
end

--- Whether a known camp's guards would fall on whoever went to a place.
---@param survey rts.Survey
---@param place Cell
---@return boolean
function places.guarded(survey, place)
  local _, distance = places.nearest(survey.camps, place)
  return distance ~= nil and distance < 9
end

--- The known mines that can be walked to, and that no known enemy building or camp stands near.
---@param survey rts.Survey
---@return rts.Sighting[]
function places.safe_mines(survey)
  return lists.filter(survey.mines, function(mine)
    local _, distance = places.nearest(survey.targets, mine)
    return (not distance or distance > 14)
      and not places.guarded(survey, mine)
      and islands.joined(survey.home, mine)
  end)
end

--- A tree near a place, with open ground beside it.
---@param team integer
---@param near Cell
---@param radius integer
---@return Cell?
function places.tree(team, near, radius)
  for gap = 1, radius do
    local trees = lists.filter(footprint.ring(near.x, near.y, 1, 1, gap), function(cell)
      return terrain.wooded(team, cell.x, cell.y)
    end)
    if #trees > 0 then return trees[math.random(#trees)] end
  end
  return nil
end

--- Whether a building fits with a lane all round it, so that no base is ever walled in, and off the miners' way.
---@param survey rts.Survey
---@param building Prototype
---@param corner Cell
---@return boolean
local function suits(survey, building, corner)
  local team, body = survey.player.team, building.body
  for y = corner.y - 1, corner.y + body.height do
    for x = corner.x - 1, corner.x + body.width do
      local afloat = building.rts_coastal and grid.open(terrain.SEA, x, y)
      if not (afloat or placement.clear(team, x, y)) then return false end
    end
  end
  if places.guarded(survey, corner) or survey.overseas and not islands.joined(survey.home, corner) then
    return false
  end
  local _, to_mine = places.nearest(survey.mines, corner)
  if to_mine and to_mine < (building.depot and building.depot.gold and 5 or 6.5) then return false end
  for _, task in ipairs(survey.mind.tasks) do
    if
      task.corner and math.max(math.abs(task.corner.x - corner.x), math.abs(task.corner.y - corner.y)) < 4
    then
      return false
    end
  end
  return placement.refusal(team, building, corner.x, corner.y) == nil
end

--- The top left cell of a site near a place.
---@param survey rts.Survey
---@param building Prototype
---@param near Cell
---@param radius integer
---@return Cell?
function places.site(survey, building, near, radius)
  for gap = 1, radius do
    local ring = footprint.ring(near.x - 1, near.y - 1, 1, 1, gap)
    local first = math.random(math.max(#ring, 1))
    for i = 1, #ring do
      local corner = ring[(first + i) % #ring + 1]
      if suits(survey, building, corner) then return corner end
    end
  end
  return nil
end

return places
