-- Where a ship can meet the land.

local exits = require "rts.rules.exits"
local terrain = require "rts.rules.terrain"

local shores = {}

local SIDES = { { 0, 1 }, { 1, 0 }, { 0, -1 }, { -1, 0 } }
--- How many steps from a place its shore is looked for.
local FURTHEST = 80

---@class rts.Landing
---@field quay Cell On the land.
---@field berth Cell On the water beside it.

--- The nearest shore to a place that can be walked to from it, and sailed to from a cell of the sea.
---@param place Cell
---@param afloat Cell
---@param ways Handle The ground as it is, or `terrain.LAND` to look past what is built.
---@return rts.Landing?
function shores.find(place, afloat, ways)
  local from_x, from_y = grid.nearest_open(ways, place.x, place.y)
  local sea_x, sea_y = grid.nearest_open(terrain.SEA, afloat.x, afloat.y)
  if not (from_x and sea_x) then return nil end
  local _, landing = grid.search(from_x, from_y, {
    directions = 4,
    limit = FURTHEST,
    step = function(_, _, x, y)
      return grid.open(ways, x, y)
    end,
    goal = function(x, y)
      for _, side in ipairs(SIDES) do
        local berth_x, berth_y = x + side[1], y + side[2]
        if
          grid.open(terrain.SEA, berth_x, berth_y)
          and grid.reachable(terrain.SEA, sea_x, sea_y, berth_x, berth_y)
          and not exits.sealed { x = x, y = y }
        then
          return { quay = { x = x, y = y }, berth = { x = berth_x, y = berth_y } }
        end
      end
    end,
  })
  return landing
end

return shores
