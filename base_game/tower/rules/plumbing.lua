-- Pipes. A network carries water if it reaches the ground, and steam if it touches a steam turret; never both.
-- A room touches the pipes on it and those beside it.

local lists = require "core.rules.lists"
local pieces = require "tower.rules.pieces"
local site = require "tower.rules.site"
local support = require "tower.rules.support"

---@class tower.Network
---@field cells Cell[]
---@field water boolean

local PIPES = query { with = "pipe" }

local plumbing = {}

trait "pipe" {
  doc = "Joins the pipes beside it into a network.",
  state = { carries = field.choice { "nothing", of = { "nothing", "water", "steam" } } },
}

---@return Cell[]
local function pipe_cells()
  return lists.map(pieces.all "pipe", function(pipe)
    local x, y = pipe:cell()
    return { x = x, y = y }
  end)
end

---@param cells Cell[] It is used up.
---@return tower.Network[]
local function join(cells)
  local networks = {}
  while #cells > 0 do
    local network = { cells = { table.remove(cells) }, water = false }
    for _, cell in ipairs(network.cells) do -- It grows as it is walked.
      network.water = network.water or cell.y == 0
      for index = #cells, 1, -1 do
        if math.abs(cells[index].x - cell.x) + math.abs(cells[index].y - cell.y) <= 1 then
          table.insert(network.cells, table.remove(cells, index))
        end
      end
    end
    networks[#networks + 1] = network
  end
  return networks
end

---@param network tower.Network
---@param room tower.Footprint
---@return boolean
local function reaches(network, room)
  return lists.find(network.cells, function(cell)
    return math.max(room.x - cell.x, cell.x - room.right, 0) + math.max(room.y - cell.y, cell.y - room.top, 0)
      <= 1
  end) ~= nil
end

---@return tower.Network[]
function plumbing.networks()
  return join(pipe_cells())
end

---@param network tower.Network
---@param room Entity
---@return boolean
function plumbing.touches(network, room)
  return reaches(network, support.footprint(room, room:cell()))
end

---@param network tower.Network
---@return Entity[]
function plumbing.turrets_on(network)
  return lists.filter(pieces.all "steam_turret", function(turret)
    return plumbing.touches(network, turret)
  end)
end

prototype "no_mixing" {
  building_rule = {
    judge = function(blueprint, x, y)
      if not (blueprint.pipe or blueprint.steam_turret) then return nil end
      local cells, new_turret = pipe_cells(), blueprint.steam_turret and support.footprint(blueprint, x, y)
      if blueprint.pipe then cells[#cells + 1] = { x = x, y = y } end
      for _, network in ipairs(join(cells)) do
        if
          network.water and (#plumbing.turrets_on(network) > 0 or new_turret and reaches(network, new_turret))
        then
          return "would_mix", "That would join water to steam."
        end
      end
      return nil
    end,
  },
}

on(pieces.CHANGED, { phase = "shape" }, function()
  for _, network in ipairs(plumbing.networks()) do
    local carries = network.water and "water" or #plumbing.turrets_on(network) > 0 and "steam" or "nothing"
    for _, cell in ipairs(network.cells) do
      for _, pipe in ipairs(world.at(cell.x, cell.y, PIPES)) do
        pipe.pipe.carries = carries
      end
    end
  end
end)

---@param x integer
---@param y integer
---@return boolean
function plumbing.has_pipe(x, y)
  return grid.get(site.PIPES, x, y) ~= 0
end

---@param from Entity
---@param to Entity
---@return integer? pipes The fewest that join two rooms.
function plumbing.length(from, to)
  local _, fewest = lists.least(pipe_cells(), function(cell)
    local route = from:distance(cell.x, cell.y) <= 1
      and grid.search(cell.x, cell.y, {
        step = function(_, _, x, y)
          return plumbing.has_pipe(x, y)
        end,
        goal = function(x, y)
          return to:distance(x, y) <= 1
        end,
      })
    return route and #route or nil
  end)
  return fewest
end

return plumbing
