-- Smooth random fields, for the shapes of lakes and forests.

local noise = {}

--- Random heights on a lattice, blended in between.
---@param size integer
---@param grain number The lattice's spacing, in cells.
---@return fun(x: integer, y: integer): number height From 0 to 1.
local function lattice(size, grain)
  local across, heights = math.floor(size / grain) + 2, {}
  for index = 1, across * across do
    heights[index] = math.random()
  end
  return function(x, y)
    local column, row = math.floor(x / grain), math.floor(y / grain)
    local u, v = x / grain - column, y / grain - row
    u, v = u * u * (3 - 2 * u), v * v * (3 - 2 * v)
    local index = row * across + column + 1
    local top = heights[index] * (1 - u) + heights[index + 1] * u
    local bottom = heights[index + across] * (1 - u) + heights[index + across + 1] * u
    return top * (1 - v) + bottom * v
  end
end

--- A field over a square map that is the same when the map is turned.
---@param size integer
---@param grain number The size of its hills, in cells.
---@param turns 2|4 How many turns make a full circle.
---@return fun(x: integer, y: integer): number height From 0 to 1.
function noise.field(size, grain, turns)
  local coarse, fine, last = lattice(size, grain), lattice(size, grain / 2.5), size - 1
  ---@param x integer
  ---@param y integer
  ---@return number
  local function both_ways(x, y)
    return (coarse(x, y) + coarse(last - x, last - y)) * 0.4 + (fine(x, y) + fine(last - x, last - y)) * 0.1
  end
  if turns == 2 then return both_ways end
  return function(x, y)
    return (both_ways(x, y) + both_ways(last - y, x)) / 2
  end
end

return noise
