-- Where a building may stand. Commands are judged by what the player knows, so a refusal gives nothing away.

local exits = require "rts.rules.exits"
local footprint = require "rts.rules.footprint"
local terrain = require "rts.rules.terrain"

local placement = {}

local UNITS = query { with = "unit", without = "rts_flying" }

trait "rts_coastal" { doc = "A building that must stand on the shore." }

local PLACING = event "placing" {
  doc = "A question: may a team build on this site, which is clear? Cancel it to forbid that, for players and bots.",
  fields = {
    team = field.integer {},
    building = field.prototype { with = "building" },
    x = field.integer { doc = "Its leftmost column." },
    y = field.integer { doc = "Its top row." },
    reason = field.text { "You cannot build there.", doc = "What a player is told." },
  },
}

---@param x integer
---@param y integer
---@return boolean
local function vacant(x, y)
  return grid.open(terrain.WAYS, x, y) and grid.get(terrain.GATEWAYS, x, y) == 0
end

--- Whether a team believes that a cell is free to build on.
---@param team integer
---@param x integer
---@param y integer
---@return boolean
function placement.clear(team, x, y)
  if grid.visible(team, x, y) then return vacant(x, y) end
  local ground = grid.recall(team, terrain.GROUND, x, y)
  return ground ~= nil
    and not ground.terrain.blocks
    and grid.recall(team, terrain.FOOTPRINTS, x, y) == 0
    and grid.recall(team, terrain.GATEWAYS, x, y) == 0
end

--- The cells beside a site onto which a ship could be launched.
---@param building Prototype
---@param left integer
---@param top integer
---@return Cell[]
function placement.slips(building, left, top)
  local ring = footprint.ring(left, top, building.body.width, building.body.height, 1)
  return exits.among(ring, nil, terrain.SEA)
end

--- The units that stand where a building would.
---@param building Prototype
---@param left integer
---@param top integer
---@return Entity[]
function placement.occupants(building, left, top)
  local occupants, right, bottom = {}, left + building.body.width - 1, top + building.body.height - 1
  for _, unit in ipairs(world.inside(UNITS, left - 1, top - 1, right + 1, bottom + 1)) do
    local x, y = unit:cell()
    if x >= left and x <= right and y >= top and y <= bottom then occupants[#occupants + 1] = unit end
  end
  return occupants
end

--- Refuses a site that a team knows to be taken, or has not explored. Its own units will step aside.
---@param team integer
---@param building Prototype
---@param left integer
---@param top integer
---@return string? code
---@return string? message
function placement.refusal(team, building, left, top)
  local width, height = grid.size()
  if left < 0 or top < 0 or left + building.body.width > width or top + building.body.height > height then
    return "blocked", "That site is over the edge of the map."
  end
  for y = top, top + building.body.height - 1 do
    for x = left, left + building.body.width - 1 do
      if not terrain.known(team, terrain.GROUND, x, y) then
        return "unexplored", "Explore that ground first."
      end
      if not placement.clear(team, x, y) then
        return "blocked", "That site is blocked: choose open ground."
      end
    end
  end
  for _, unit in ipairs(placement.occupants(building, left, top)) do
    if unit.team ~= team and unit:visible_to(team) then return "blocked", "An enemy stands on that site." end
  end
  if building.rts_coastal and #placement.slips(building, left, top) == 0 then
    return "inland", "Build that on the shore, beside open water."
  end
  local answer = ask(PLACING, { team = team, building = building, x = left, y = top })
  if answer.cancelled then return "forbidden", answer.reason end
end

--- Whether a site really is free, seen or not.
---@param team integer
---@param building Prototype
---@param left integer
---@param top integer
---@return boolean
function placement.free(team, building, left, top)
  for y = top, top + building.body.height - 1 do
    for x = left, left + building.body.width - 1 do
      if not vacant(x, y) then return false end
    end
  end
  for _, unit in ipairs(placement.occupants(building, left, top)) do
    if unit.team ~= team then return false end
  end
  return true
end

return placement
