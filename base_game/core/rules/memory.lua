-- What a fog last saw of the things that stay on its map when they are out of sight. The game keeps the sightings in
-- its own state. (For layers, the engine does this: see `remembered`.)

---@class core.Sighting: Cell
---@field entity? Entity
---@field prototype? Prototype Its body is the footprint, unless `cells` is given.
---@field cells? Cell[] A rectangle, whose last cell is its far corner.
---@field owner? Entity

local memory = {}

---@param seen core.Sighting
---@return integer x
---@return integer y
local function far_corner(seen)
  local cells = seen.cells
  if cells then return cells[#cells].x, cells[#cells].y end
  local body = seen.prototype.body
  if not body then return seen.x, seen.y end
  return seen.x + body.width - 1, seen.y + body.height - 1
end

---Whether a fog now sees any of the place where a thing was.
---@param fog integer
---@param seen core.Sighting
---@return boolean
function memory.in_sight(fog, seen)
  local right, bottom = far_corner(seen)
  for y = seen.y, bottom do
    for x = seen.x, right do
      if grid.visible(fog, x, y) then return true end
    end
  end
  return false
end

---The first sighting that covers a cell and is accepted.
---@generic T: core.Sighting
---@param sightings table<integer, T>
---@param x integer
---@param y integer
---@param accept fun(seen: T): any
---@return T?
function memory.at(sightings, x, y, accept)
  for _, seen in pairs(sightings) do
    if seen.x <= x and seen.y <= y then
      local right, bottom = far_corner(seen)
      if x <= right and y <= bottom and accept(seen) then return seen end
    end
  end
  return nil
end

---Notes an entity as it is now. Only what has changed is written, so that looking again costs little.
---@param sightings table<integer, core.Sighting> By entity id.
---@param entity Entity
---@return core.Sighting seen The game may add to it.
function memory.note(sightings, entity)
  local seen, x, y = sightings[entity.id], entity:cell()
  if not seen then
    seen = { entity = entity, x = x, y = y }
    sightings[entity.id] = seen
  end
  if
    not (seen.prototype == entity.prototype and seen.owner == entity.owner and seen.x == x and seen.y == y)
  then
    seen.prototype, seen.owner, seen.x, seen.y = entity.prototype, entity.owner, x, y
  end
  return seen
end

---Forgets what is no longer on the board with a trait, once the fog has seen its empty place.
---@param sightings table<integer, core.Sighting> By entity id.
---@param fog integer
---@param trait string
function memory.forget_gone(sightings, fog, trait)
  for id, seen in pairs(sightings) do
    local entity = seen.entity --[[@as Entity]]
    local gone = not (entity[trait] and entity:alive()) or entity:suspended()
    if gone and memory.in_sight(fog, seen) then sightings[id] = nil end
  end
end

return memory
