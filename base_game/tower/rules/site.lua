-- The building site: sixteen columns, with open ground on both sides. Row 0 is the ground floor, and y counts upward.

local MARGIN, COLUMNS = 4, 16
local HEADROOM = 4

local site = {
  LEFT = MARGIN,
  RIGHT = MARGIN + COLUMNS - 1,
  MIDDLE = MARGIN + COLUMNS / 2,
  WIDTH = COLUMNS + 2 * MARGIN,
  SIDES = { { 1, 0 }, { -1, 0 }, { 0, 1 }, { 0, -1 } },
  ROOMS = layer "rooms" { doc = "1 where there is a room." },
  STAIRS = layer "stairs" { doc = "1 where there is a stair." },
  SHAFTS = layer "shafts" { doc = "1 where there is an elevator." },
  CRENELS = layer "crenels" { doc = "1 where there are crenels." },
  PIPES = layer "pipes" { doc = "1 where there is a pipe." },
}

---There is no height limit: the grid grows with the tower.
---@param row integer The highest row that is about to be built on.
function site.make_room(row)
  local _, height = grid.size()
  if height <= row + HEADROOM then grid.resize(site.WIDTH, row + 2 * HEADROOM) end
end

---@param x integer
---@param y integer
---@return boolean
function site.solid(x, y)
  return grid.get(site.ROOMS, x, y) ~= 0
end

return site
