-- Ways through the inside of the tower.

local lists = require "core.rules.lists"
local site = require "tower.rules.site"

local CLIMB = 5 -- A storey takes about as long as five rooms.
local MISSING_STAIR = 100

local corridors = {}

---@param x integer
---@param y integer
---@return boolean
local function has_stair(x, y)
  return grid.get(site.STAIRS, x, y) ~= 0
end

---@param x integer
---@param y integer
---@param to_y integer
---@return boolean
function corridors.by_elevator(x, y, to_y)
  return grid.get(site.SHAFTS, x, y) ~= 0 and grid.get(site.SHAFTS, x, to_y) ~= 0
end

---@param from Cell
---@param to Cell
---@return Cell[] cells Those of a step that lack the stair it needs.
function corridors.gaps(from, to)
  if from.y == to.y or corridors.by_elevator(from.x, from.y, to.y) then return {} end
  return lists.filter({ from, to }, function(cell)
    return not has_stair(cell.x, cell.y)
  end)
end

---@param x integer
---@param y integer
---@param to_x integer
---@param to_y integer
---@return number? cost
---@return integer? missing How many of the two cells lack a stair that the step needs.
local function step(x, y, to_x, to_y)
  if not (site.solid(x, y) and site.solid(to_x, to_y)) then return nil end
  if y == to_y or corridors.by_elevator(x, y, to_y) then return 1, 0 end
  return CLIMB, (has_stair(x, y) and 0 or 1) + (has_stair(x, to_y) and 0 or 1)
end

local INDOORS = navigation "indoors" {
  doc = "Sideways through rooms, and up or down where both cells have a stair or both an elevator.",
  directions = 4,
  reads = { site.ROOMS, site.STAIRS, site.SHAFTS },
  radius = 1,
  step = function(x, y, to_x, to_y)
    local cost, missing = step(x, y, to_x, to_y)
    return missing == 0 and cost or nil
  end,
}

local WISHFUL = navigation "wishful" {
  doc = "As `indoors`, if the fewest stairs were added. It shows the player where a route is broken.",
  directions = 4,
  reads = { site.ROOMS, site.STAIRS, site.SHAFTS },
  radius = 1,
  step = function(x, y, to_x, to_y)
    local cost, missing = step(x, y, to_x, to_y)
    return cost and cost + missing * MISSING_STAIR
  end,
}

---@param from Entity
---@param to Entity
---@return Cell[]? route
---@return number? cost
function corridors.route(from, to)
  local x, y = from:cell()
  return grid.path(INDOORS, x, y, to:cell())
end

---@param from Entity
---@param to Entity
---@return Cell[]? route It may climb where there are no stairs yet.
---@return number? cost
function corridors.wished_route(from, to)
  local x, y = from:cell()
  return grid.path(WISHFUL, x, y, to:cell())
end

return corridors
