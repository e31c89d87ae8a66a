-- The ground: what lies on each cell, what blocks the way, and what forests and mines hold.

local terrain = {}

terrain.GROUND = layer "terrain" { doc = "What lies on each cell.", holds = "prototypes", remembered = true }
terrain.FOOTPRINTS = layer "footprints" { doc = "Not 0 under a building or a mine.", remembered = true }
local OBSTACLES = layer "obstacles" { doc = "1 where the terrain blocks." }
terrain.GATEWAYS = layer "gateways" { doc = "Not 0 under a gate, open or shut.", remembered = true }
terrain.BARRED = layer "barred" { doc = "1 under a gate that is shut." }
local DRY = layer "dry" { doc = "1 where no ship can sail." }
local FELLED = layer "felled" { doc = "The wood taken from each cell so far." }

terrain.WAYS = navigation "ground" { blocked_by = { "obstacles", "footprints", "barred" }, directions = 8 }
terrain.SEA = navigation "sea" { blocked_by = { "dry" }, directions = 8 }
terrain.AIR = navigation "air" { directions = 8 }
terrain.LAND = navigation "land" {
  doc = "The ground as it would be with nothing built on it, which tells one island from another.",
  blocked_by = { "obstacles" },
  directions = 8,
}

vision "open_air" { doc = "Nothing blocks sight." }

trait "terrain" {
  doc = "A kind of ground.",
  config = {
    blocks = field.boolean { false, doc = "Whether it stops units and buildings." },
    navigable = field.boolean { false, doc = "Whether ships sail on it." },
    share = field.integer { 0, min = 0, max = 50, doc = "The percentage of a generated map that it covers." },
    wood = field.integer { 0, min = 0, doc = "The wood in one cell." },
    leaves = field.prototype { with = "terrain", doc = "What a cell becomes when its wood is spent." },
  },
}

trait "mine" {
  doc = "Holds gold for workers, and collapses when it is empty.",
  state = { gold = field.integer { 10000, min = 0, doc = "The gold that is left." } },
}

---@param x integer
---@param y integer
---@param ground Prototype
function terrain.set(x, y, ground)
  grid.set(terrain.GROUND, x, y, ground)
  grid.set(OBSTACLES, x, y, ground.terrain.blocks and 1 or 0)
  grid.set(DRY, x, y, ground.terrain.navigable and 0 or 1)
  grid.set(FELLED, x, y, 0)
end

--- Starts a map that is all one kind of ground.
---@param width integer
---@param height integer
---@param ground Prototype
function terrain.level(width, height, ground)
  grid.resize(width, height)
  grid.fill(terrain.GROUND, ground)
  grid.fill(OBSTACLES, ground.terrain.blocks and 1 or 0)
  grid.fill(DRY, ground.terrain.navigable and 0 or 1)
  grid.fill(FELLED, 0)
end

-- A save from before there were ships does not say where the land is.
migration "1.1.0" {
  run = function()
    local width, height = grid.size()
    for y = 0, height - 1 do
      for x = 0, width - 1 do
        local ground = grid.get(terrain.GROUND, x, y)
        grid.set(DRY, x, y, ground and ground.terrain.navigable and 0 or 1)
      end
    end
  end,
}

--- Whether something goes on foot, and does not fly or sail.
---@param thing Entity|Prototype
---@return boolean
function terrain.walks(thing)
  return thing.mover ~= nil and thing.mover.navigation == terrain.WAYS
end

--- A remembered layer as a team knows it: as it is if in sight, and otherwise as it was last seen.
---@param team integer
---@param which Handle
---@param x integer
---@param y integer
---@return any value nil where the team has never looked
function terrain.known(team, which, x, y)
  if grid.visible(team, x, y) then return grid.get(which, x, y) end
  if grid.explored(team, x, y) then return grid.recall(team, which, x, y) end
  return nil
end

--- Whether a team believes that a cell holds wood.
---@param team integer
---@param x integer
---@param y integer
---@return boolean
function terrain.wooded(team, x, y)
  local ground = terrain.known(team, terrain.GROUND, x, y)
  return ground ~= nil and ground.terrain.wood > 0
end

---@param x integer
---@param y integer
---@return integer
function terrain.wood(x, y)
  local ground = grid.get(terrain.GROUND, x, y)
  return ground and math.max(ground.terrain.wood - grid.get(FELLED, x, y), 0) or 0
end

--- Takes wood from a cell, and opens the cell if that was the last.
---@param x integer
---@param y integer
---@param wanted integer
---@return integer taken
function terrain.fell(x, y, wanted)
  local left = terrain.wood(x, y)
  if left > wanted then
    grid.set(FELLED, x, y, grid.get(FELLED, x, y) + wanted)
    return wanted
  end
  if left > 0 then
    terrain.set(x, y, grid.get(terrain.GROUND, x, y).terrain.leaves or prototypes.get "grass")
  end
  return left
end

return terrain
