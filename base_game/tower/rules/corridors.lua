-- Ways through the inside of the tower.

local site = require "tower.rules.site"

local CLIMB = 5 -- A storey takes about as long as five rooms.
local MISSING_STAIR = 100

local corridors = {}

---@param x integer
---@param y integer
---@return boolean
function corridors.can_climb(x, y)
  return grid.get(site.STAIRS, x, y) ~= 0
end

---@param x integer
---@param y integer
---@param to_x integer
---@param to_y integer
---@return number? cost
---@return integer? missing How many of the two cells lack a stair that the step needs.
local function step(x, y, to_x, to_y)
  if not (site.solid(x, y) and site.solid(to_x, to_y)) then return nil end
  if y == to_y then return 1, 0 end
  return CLIMB, (corridors.can_climb(x, y) and 0 or 1) + (corridors.can_climb(x, to_y) and 0 or 1)
end

local INDOORS = navigation "indoors" {
  doc = "Sideways through rooms, and up or down where both cells have a stair.",
  directions = 4,
  reads = { site.ROOMS, site.STAIRS },
  radius = 1,
  step = function(x, y, to_x, to_y)
    local cost, missing = step(x, y, to_x, to_y)
    return missing == 0 and cost or nil
  end,
}

local WISHFUL = navigation "wishful" {
  doc = "As `indoors`, if the fewest stairs were added. It shows the player where a route is broken.",
  directions = 4,
  reads = { site.ROOMS, site.STAIRS },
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
