-- Where a unit may be put down, so that it can walk away.

local footprint = require "rts.rules.footprint"
local lists = require "core.rules.lists"
local terrain = require "rts.rules.terrain"

local exits = {}

--- Open ground with fewer cells than this is a pocket, and with as many as `ROOMY` it is as good as any.
local POCKET, ROOMY = 40, 600
--- How many more rings round a building are tried.
local FURTHEST = 2

--- How many cells can be walked to from one, counted no further than `enough`.
---@param cell Cell
---@param enough integer
---@param ways Handle
---@return integer
local function room(cell, enough, ways)
  -- Beside a wall, this finds enough at the first try.
  local limit = math.sqrt(enough * 0.65)
  while true do
    local found = grid.flood(ways, cell.x, cell.y, { limit = limit })
    local whole = found[#found].cost < limit - 1.5
    if whole or #found >= enough then return math.min(#found, enough) end
    limit = limit * 2
  end
end

---@param a Cell
---@param b Cell
---@param ways Handle
---@return boolean
local function joined(a, b, ways)
  return grid.reachable(ways, a.x, a.y, b.x, b.y)
end

--- Sorts the open cells into those that can be walked between.
---@param cells Cell[]
---@param ways Handle
---@return Cell[][]
local function regions_of(cells, ways)
  local regions = {}
  for _, cell in ipairs(cells) do
    if grid.open(ways, cell.x, cell.y) then
      local region = lists.find(regions, function(known)
        return joined(known[1], cell, ways)
      end)
      if region then
        region[#region + 1] = cell
      else
        regions[#regions + 1] = { cell }
      end
    end
  end
  return regions
end

--- Whether a unit on a cell would be shut in.
---@param cell Cell
---@param ways Handle? Its navigation; the ground by default.
---@return boolean
function exits.sealed(cell, ways)
  ways = ways or terrain.WAYS
  return not grid.open(ways, cell.x, cell.y) or room(cell, POCKET, ways) < POCKET
end

--- The cells to put a unit on: those that lead to the goal, or else those with the most room, and never a pocket.
---@param cells Cell[]
---@param goal Cell|false|nil Where it is to go.
---@param ways Handle? Its navigation; the ground by default.
---@return Cell[]
function exits.among(cells, goal, ways)
  ways = ways or terrain.WAYS
  local regions = lists.filter(regions_of(cells, ways), function(region)
    return not exits.sealed(region[1], ways)
  end)
  if #regions < 2 then return regions[1] or {} end
  if goal then
    -- The goal may be a mine or a tree, and then it is enough to get beside it.
    local x, y = grid.nearest_open(ways, goal.x, goal.y)
    local leading = lists.find(regions, function(region)
      return joined(region[1], { x = x, y = y }, ways)
    end)
    if leading then return leading end
  end
  local best, most = {}, 0
  for _, region in ipairs(regions) do
    local size = room(region[1], ROOMY, ways)
    if size > most then
      best, most = {}, size
    end
    if size == most then lists.extend(best, region) end
  end
  return best
end

--- The cells to put a unit on at some distance from a building, or failing that a little further out.
---@param building Entity
---@param gap integer 1 touches it.
---@return Cell[]
function exits.around(building, gap)
  local left, top = building:cell()
  local width, height = footprint.size(building)
  for further = gap, gap + FURTHEST do
    local cells = exits.among(footprint.ring(left, top, width, height, further))
    if #cells > 0 then return cells end
  end
  return {}
end

--- The nearest cell to put a unit on, however far off that is.
---@param x integer
---@param y integer
---@return Cell?
function exits.nearest(x, y)
  local here = { x = x, y = y }
  if grid.contains(x, y) and not exits.sealed(here) then return here end
  for gap = 1, math.max(grid.size()) do
    local found = lists.least(exits.among(footprint.ring(x, y, 1, 1, gap)), function(cell)
      return (cell.x - x) * (cell.x - x) + (cell.y - y) * (cell.y - y)
    end)
    if found then return found end
  end
  return nil
end

--- Cells for a party to stand on: this one and the nearest that can be walked to from it, twice over if need be.
---@param cell Cell
---@param count integer
---@return Cell[]
function exits.spread(cell, count)
  local found, cells = grid.flood(terrain.WAYS, cell.x, cell.y, { limit = 1 + math.sqrt(count) }), {}
  for index = 1, count do
    cells[index] = found[(index - 1) % math.max(#found, 1) + 1] or cell
  end
  return cells
end

---@param unit Entity
---@return boolean
local function on_the_ground(unit)
  return not unit.mover or terrain.walks(unit)
end

--- Moves units off a new building, and out of the pockets that it has made beside it.
---@param building Entity
---@param units Entity[]
function exits.make_way(building, units)
  local roomy, ways_out = nil, nil
  for _, unit in ipairs(lists.filter(units, on_the_ground)) do
    local x, y = unit:cell()
    local cell = { x = x, y = y }
    if roomy and joined(roomy, cell, terrain.WAYS) or not exits.sealed(cell) then
      roomy = cell
    else
      ways_out = ways_out or exits.around(building, 1)
      local aside = lists.least(ways_out, function(way)
        return unit:distance(way.x, way.y)
      end)
      if aside then unit:set_position(aside.x, aside.y) end
    end
  end
end

return exits
