-- Which side of a locked door is its inside: the one that lies behind more locks, counting from the stairs.
local lists = require "core.rules.lists"
local memory = require "dungeon.rules.memory"
local tiles = require "dungeon.rules.tiles"

local locks = {}

---@param from Cell
---@param to Cell
---@return integer? # 1 through a lock, 0 through any other way that can open, and nil through a wall
local function locks_between(from, to)
  if not grid.get(tiles.FLOOR, to.x, to.y) then return nil end
  if tiles.joined(from.x, from.y, to.x, to.y) then return 0 end
  local wall = tiles.wall(tiles.edge(from, to))
  -- A wall that never changes is only a prototype.
  if not (wall and wall.prototype) then return nil end
  return wall.wall.opens_from_inside and 1 or 0
end

---@return table<integer, integer> # by `y * width + x`, the fewest locks between a tile and an arrival
local function depths()
  local width, found, depth = grid.size(), {}, 0
  local ring = lists.map(world.all "trigger", function(thing)
    local x, y = thing:cell()
    return lists.contains(thing.trigger.roles, "arrival") and { x = x, y = y } or nil
  end)
  while #ring > 0 do
    local beyond = {}
    for _, cell in ipairs(ring) do -- It grows as it is walked.
      if not found[cell.y * width + cell.x] then
        found[cell.y * width + cell.x] = depth
        for _, side in ipairs(tiles.SIDES) do
          local to = { x = cell.x + side.x, y = cell.y + side.y }
          local count = not found[to.y * width + to.x] and locks_between(cell, to)
          if count then table.insert(count == 0 and ring or beyond, to) end
        end
      end
    end
    ring, depth = beyond, depth + 1
  end
  return found
end

---Notes a door's inside, if it has one.
---@param fixture dungeon.Fixture
function locks.survey(fixture)
  local width, found, a, b = grid.size(), depths(), fixture.cells[1], fixture.cells[2]
  local depth_a, depth_b = found[a.y * width + a.x] or math.huge, found[b.y * width + b.x] or math.huge
  fixture.inside = depth_a > depth_b and 1 or depth_b > depth_a and 2 or false
end

---The tile from which a door opens with no key.
---@param door Entity
---@return Cell?
function locks.inside(door)
  local fixture = door.wall and door.wall.opens_from_inside and memory.find(door)
  return fixture and fixture.inside and fixture.cells[fixture.inside] or nil
end

---@param door Entity
---@param x integer
---@param y integer
---@return boolean
function locks.opens_from(door, x, y)
  local inside = locks.inside(door)
  return inside ~= nil and inside.x == x and inside.y == y
end

return locks
