-- What each fog knows of the doors, triggers and furniture: how each looked when it was last seen.
-- Plans, bots and the view read this, and never the objects themselves.
local last_seen = require "core.rules.memory"
local match = require "dungeon.rules.match"
local presence = require "core.rules.presence"
local tiles = require "dungeon.rules.tiles"

local memory = {}

---@alias dungeon.Object Entity|Prototype

---@class dungeon.Fixture: core.Sighting
---@field thing Entity
---@field cells Cell[]
---@field known table<integer, Prototype> by fog
---@field searched table<integer, boolean> by fog
---@field inside (integer|false)? of a locked door: which of its cells is the inside, once that is known
---@field baked (Prototype|false)? what it was when its tiles were last worked out; false if it was off the board

---Whether a wall, trigger or piece of furniture is on the board, and is still what its prototype says.
---@param thing Entity
---@return boolean
function memory.stands(thing)
  local kind = thing.prototype
  local intact = kind.wall and thing.wall
    or kind.trigger and thing.trigger
    or kind.furniture and thing.furniture
  return intact ~= nil and presence.on_board(thing)
end

---@param thing Entity
---@return dungeon.Fixture
function memory.track(thing)
  local x, y = thing:cell()
  local fixture =
    { thing = thing, x = x, y = y, cells = tiles.touched(thing, x, y), known = {}, searched = {} }
  fixture.baked = memory.stands(thing) and thing.prototype
  table.insert(match.fixtures, fixture)
  return fixture
end

---@param thing Entity
---@return dungeon.Fixture?
function memory.find(thing)
  for _, fixture in ipairs(match.fixtures) do
    if fixture.thing == thing then return fixture end
  end
end

---A thing's fixture, which is made if it was not put on the board with `objects.place`.
---@param thing Entity
---@return dungeon.Fixture
function memory.of(thing)
  local fixture = memory.find(thing)
  if fixture then return fixture end
  fixture = memory.track(thing)
  fixture.baked = false
  return fixture
end

---@param thing Entity
---@return boolean
function memory.is_hidden(thing)
  local kind = thing.wall or thing.trigger
  return kind ~= nil and kind.hidden
end

---@param fixture dungeon.Fixture
---@param fog integer
function memory.note(fixture, fog)
  local thing = fixture.thing
  fixture.known[fog] = memory.stands(thing) and thing.prototype or nil
  if thing.furniture and thing.furniture.searched then fixture.searched[fog] = true end
end

---Takes in all that a fog sees now.
---@param fog integer
function memory.refresh(fog)
  for _, fixture in ipairs(match.fixtures) do
    if last_seen.in_sight(fog, fixture) and (fixture.known[fog] or not memory.is_hidden(fixture.thing)) then
      memory.note(fixture, fog)
    end
  end
end

---Shows a fog the tiles within a radius, and all that is on them but what is hidden.
---@param fog integer
---@param x integer
---@param y integer
---@param radius number
function memory.chart(fog, x, y, radius)
  local width, height = grid.size()
  for to_y = math.max(0, y - radius), math.min(height - 1, y + radius) do
    for to_x = math.max(0, x - radius), math.min(width - 1, x + radius) do
      if grid.get(tiles.FLOOR, to_x, to_y) then grid.reveal(fog, to_x, to_y) end
    end
  end
  for _, fixture in ipairs(match.fixtures) do
    local near = math.abs(fixture.x - x) <= radius and math.abs(fixture.y - y) <= radius
    if near and not memory.is_hidden(fixture.thing) then memory.note(fixture, fog) end
  end
end

---A fixture as a fog last saw it: the object, which a map may have given values of its own, or else its old type.
---@param fixture dungeon.Fixture
---@param fog integer
---@return dungeon.Object?
function memory.recall(fixture, fog)
  local known = fixture.known[fog]
  local thing = fixture.thing
  local same = known and thing.prototype == known and (thing.wall or thing.trigger or thing.furniture)
  return same and thing or known
end

---What a fog believes to be in one place of a tile.
---@param fog integer
---@param place "trigger"|"furniture"|"right"|"bottom"
---@param x integer
---@param y integer
---@return dungeon.Fixture?, dungeon.Object?
function memory.at(fog, place, x, y)
  local fixture = last_seen.at(match.fixtures, x, y, function(seen)
    local known = seen.known[fog]
    if not known then return false end
    -- A wall touches two tiles, and belongs to the first.
    if known.wall then return known.wall.edge == place and seen.x == x and seen.y == y end
    return place == (known.trigger and "trigger" or "furniture")
  end)
  if fixture then return fixture, memory.recall(fixture, fog) end
end

return memory
