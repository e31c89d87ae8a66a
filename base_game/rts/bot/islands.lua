-- The lie of the land. As a person who has played a map before, a bot knows where its starts are, and which places
-- are joined by land. It does not know who is where.

local drawn_maps = require "rts.rules.drawn_maps"
local lists = require "core.rules.lists"
local terrain = require "rts.rules.terrain"

local islands = {}

local NONE = {}

---@type fun(map: Map, seats: integer): Cell[]
local starts_of = memo(function(map, seats)
  return { unpack(drawn_maps.starts(map, seats), 1, seats) }
end)

--- The starts of a drawn map that are in use.
---@return Cell[]
function islands.starts()
  local map = world.setup().map
  return map and map.things and starts_of(map, #world.players()) or NONE
end

--- Whether one could walk between two places, if nothing were built in the way.
---@param a Cell
---@param b Cell
---@return boolean
function islands.joined(a, b)
  local from_x, from_y = grid.nearest_open(terrain.LAND, a.x, a.y)
  local to_x, to_y = grid.nearest_open(terrain.LAND, b.x, b.y)
  return from_x ~= nil and to_x ~= nil and grid.reachable(terrain.LAND, from_x, from_y, to_x, to_y)
end

---@param home Cell
---@param cells Cell[]
---@return boolean
function islands.any_apart(home, cells)
  return lists.find(cells, function(cell)
    return not islands.joined(home, cell)
  end) ~= nil
end

--- Whether a unit can get to a place by itself.
---@param unit Entity
---@param place Cell
---@return boolean
function islands.reaches(unit, place)
  local x, y = unit:cell()
  return not terrain.walks(unit) or islands.joined({ x = x, y = y }, place)
end

--- Whether a walker has been put ashore away from home.
---@param survey rts.Survey
---@param unit Entity
---@return boolean
function islands.abroad(survey, unit)
  return survey.overseas and not islands.reaches(unit, survey.home)
end

--- Where the enemy is known to be or, failing that, where they may have started.
---@param survey rts.Survey
---@return Cell[]
function islands.goals(survey)
  if #survey.targets > 0 then return survey.targets end
  return lists.filter(islands.starts(), function(start)
    return not grid.explored(survey.player.team, start.x, start.y)
  end)
end

--- Those of some units who can get at the enemy by themselves, and those who need a ship.
---@param survey rts.Survey
---@param units Entity[]
---@return Entity[] able
---@return Entity[] stranded
function islands.sort(survey, units)
  local goals, able, stranded = survey.overseas and islands.goals(survey) or NONE, {}, {}
  for _, unit in ipairs(units) do
    local gets_there = #goals == 0
      or lists.find(goals, function(goal)
        return islands.reaches(unit, goal)
      end)
    table.insert(gets_there and able or stranded, unit)
  end
  return able, stranded
end

return islands
