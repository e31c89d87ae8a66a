-- The board: what is in each place of a tile, and the layers that routes and sight are worked out from.
local tiles = {}

tiles.FLOOR = layer "ground" { holds = "prototypes" }
-- Walls as they look at first. One that can change is an entity as well.
tiles.WALLS = {
  right = layer "right_walls" { holds = "prototypes", drawn = false },
  bottom = layer "bottom_walls" { holds = "prototypes", drawn = false },
}
-- For each tile, a bit for each side that can be crossed, and the two below. Players' routes read
-- only their own memory of this layer, so they cannot give away what has not been seen.
tiles.PASSAGE = layer "passage" { remembered = true }
tiles.KNOWN, tiles.STANDABLE = 16, 32

local SOLID, OPAQUE = layer "solid" {}, layer "opaque" {}
local CROWD = layer "crowd" { doc = "How many creatures stand on the tile." }
tiles.CROWD = CROWD
local WALK_EDGES, BARRED_EDGES = layer "walk_edges" {}, layer "barred_edges" {}
local SIGHT_EDGES, SHOT_EDGES = layer "sight_edges" {}, layer "shot_edges" {}

tiles.WALK = navigation "walk" { blocked_by = SOLID, edges = WALK_EDGES, directions = 4 }
tiles.PROWL = navigation "prowl" {
  doc = "Walking, for one that opens doors.",
  blocked_by = SOLID,
  edges = BARRED_EDGES,
  directions = 4,
}
tiles.EYES = vision "eyes" { blocked_by = OPAQUE, edges = SIGHT_EDGES }
tiles.AIM = vision "aim" { blocked_by = { OPAQUE, CROWD }, edges = SHOT_EDGES }

tiles.SIDES = {
  { x = 1, y = 0, bit = 1 },
  { x = 0, y = 1, bit = 2 },
  { x = -1, y = 0, bit = 4 },
  { x = 0, y = -1, bit = 8 },
}

local PLACES = {
  creature = query { with = "creature" },
  trigger = query { with = "trigger" },
  furniture = query { with = "furniture" },
  wall = query { with = "wall" },
}
-- No more tiles than this are a nook, not a room.
local NOOK = 4
local ROCK = { blocks_walking = true, blocks_sight = true, blocks_shots = true, door = false }

---@param place "creature"|"trigger"|"furniture"
---@param x integer
---@param y integer
---@return Entity?
function tiles.get(place, x, y)
  return world.at(x, y, PLACES[place])[1]
end

---@param edge "right"|"bottom"
---@param x integer
---@param y integer
---@return Entity|Prototype|nil
function tiles.wall(edge, x, y)
  for _, thing in ipairs(world.at(x, y, PLACES.wall)) do
    if thing.wall.edge == edge then return thing end
  end
  return grid.get(tiles.WALLS[edge], x, y)
end

---The edge between two tiles that share a side, and the tile that owns it.
---@param a Cell
---@param b Cell
---@return "right"|"bottom", integer, integer
function tiles.edge(a, b)
  return a.y == b.y and "right" or "bottom", math.min(a.x, b.x), math.min(a.y, b.y)
end

---The tiles that an object touches: its footprint, or both sides of a wall.
---@param thing Entity|Prototype
---@param x integer
---@param y integer
---@return Cell[]
function tiles.touched(thing, x, y)
  local width, height = 1, 1
  if thing.wall then
    width, height = thing.wall.edge == "right" and 2 or 1, thing.wall.edge == "right" and 1 or 2
  elseif thing.body then
    width, height = thing.body.width, thing.body.height
  end
  local cells = {}
  for dy = 0, height - 1 do
    for dx = 0, width - 1 do
      cells[#cells + 1] = { x = x + dx, y = y + dy }
    end
  end
  return cells
end

---Whether a tile's passage bits let a creature take a step of (dx, dy) off it.
---@param passage integer
---@param dx integer
---@param dy integer
---@return boolean
function tiles.crosses(passage, dx, dy)
  if math.abs(dx) + math.abs(dy) ~= 1 then return false end
  local bit = dx == 1 and 1 or dy == 1 and 2 or dx == -1 and 4 or 8
  return passage % (bit * 2) >= bit
end

---Whether two tiles share a side with no wall to stop a step or a blow.
---@param x integer
---@param y integer
---@param to_x integer
---@param to_y integer
---@return boolean
function tiles.joined(x, y, to_x, to_y)
  return tiles.crosses(grid.get(tiles.PASSAGE, x, y), to_x - x, to_y - y)
end

---@param x integer
---@param y integer
---@return boolean
function tiles.standable(x, y)
  return grid.get(tiles.PASSAGE, x, y) >= tiles.STANDABLE
end

---@param x integer
---@param y integer
---@return integer
function tiles.crowd(x, y)
  return grid.get(CROWD, x, y)
end

---@param x integer
---@param y integer
---@return boolean
function tiles.free(x, y)
  return tiles.standable(x, y) and grid.get(CROWD, x, y) == 0
end

---@param x integer
---@param y integer
local function bake_blocking(x, y)
  local floored = grid.get(tiles.FLOOR, x, y) ~= nil
  local piece = floored and tiles.get("furniture", x, y)
  grid.set(SOLID, x, y, (not floored or piece and piece.furniture.blocks_walking) and 1 or 0)
  grid.set(OPAQUE, x, y, (not floored or piece and piece.furniture.blocks_sight) and 1 or 0)
  local walk, barred, sight, shot = 0, 0, 0, 0
  for bit = 1, 2 do
    local wall
    if not floored or not grid.get(tiles.FLOOR, x + 2 - bit, y + bit - 1) then
      -- Rock has edges like a wall, so that a secret room cannot be told from it.
      wall = ROCK
    else
      local thing = tiles.wall(bit == 1 and "right" or "bottom", x, y)
      wall = thing and thing.wall
    end
    if wall then
      if wall.blocks_walking then walk = walk + bit end
      if wall.blocks_walking and not wall.door then barred = barred + bit end
      if wall.blocks_sight then sight = sight + bit end
      if wall.blocks_shots then shot = shot + bit end
    end
  end
  grid.set(WALK_EDGES, x, y, walk)
  grid.set(BARRED_EDGES, x, y, barred)
  grid.set(SIGHT_EDGES, x, y, sight)
  grid.set(SHOT_EDGES, x, y, shot)
end

---@param x integer
---@param y integer
local function bake_passage(x, y)
  local passage = tiles.KNOWN + 3 - grid.get(WALK_EDGES, x, y)
  if x > 0 and grid.get(WALK_EDGES, x - 1, y) % 2 == 0 then passage = passage + 4 end
  if y > 0 and grid.get(WALK_EDGES, x, y - 1) < 2 then passage = passage + 8 end
  if grid.get(SOLID, x, y) == 0 then passage = passage + tiles.STANDABLE end
  grid.set(tiles.PASSAGE, x, y, passage)
end

---Works the layers out again where an object has changed. Tiles come in reading order.
---@param cells Cell[]
function tiles.bake(cells)
  for _, cell in ipairs(cells) do
    if grid.contains(cell.x, cell.y) then
      bake_blocking(cell.x, cell.y)
      bake_passage(cell.x, cell.y)
    end
  end
end

function tiles.bake_all()
  local width, height = grid.size()
  for y = 0, height - 1 do
    for x = 0, width - 1 do
      bake_blocking(x, y)
      bake_passage(x, y)
    end
  end
end

---@param x integer
---@param y integer
---@param accept fun(x: integer, y: integer): boolean
---@param step (fun(x: integer, y: integer, to_x: integer, to_y: integer): boolean)?
---@return integer?, integer?
local function search(x, y, accept, step)
  local route = grid.search(x, y, { goal = accept, step = step })
  if route then return route[#route].x, route[#route].y end
end

---The tile fewest steps' walk from (x, y) that passes a test.
---@param x integer
---@param y integer
---@param accept fun(x: integer, y: integer): boolean
---@param shun (fun(x: integer, y: integer): boolean)? tiles that the walk may not cross
---@return integer?, integer?
function tiles.nearest_walk(x, y, accept, shun)
  return search(x, y, accept, function(from_x, from_y, to_x, to_y)
    -- From under furniture, the way out may lead across more of it.
    local firm = tiles.standable(to_x, to_y) or not tiles.standable(from_x, from_y)
    return firm and tiles.joined(from_x, from_y, to_x, to_y) and not (shun and shun(to_x, to_y))
  end)
end

---The tile fewest steps from (x, y) that passes a test. If none can be walked to, it is the closest beyond the
---walls, and one that is not shut in if there is any.
---@param x integer
---@param y integer
---@param accept fun(x: integer, y: integer): boolean
---@return integer?, integer?
function tiles.nearest(x, y, accept)
  local found_x, found_y = tiles.nearest_walk(x, y, accept)
  if found_x then return found_x, found_y end
  found_x, found_y = search(x, y, function(at_x, at_y)
    return accept(at_x, at_y) and not tiles.shut_in(at_x, at_y)
  end)
  if found_x then return found_x, found_y end
  return search(x, y, accept)
end

---Whether walls and furniture leave a creature on a tile next to nowhere to go, even through doors.
---@param x integer
---@param y integer
---@return boolean
function tiles.shut_in(x, y)
  return #grid.flood(tiles.PROWL, x, y, { limit = NOOK }) <= NOOK
end

return tiles
