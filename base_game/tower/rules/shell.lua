-- The shell is the skin of empty cells round the tower, and the ground. These are the five ways of moving over it.

local site = require "tower.rules.site"

local solid = site.solid

local shell = {}

---No shell cell is above the wizard's row, since he stands on the highest room.
---@param x integer
---@param y integer
---@return boolean
function shell.contains(x, y)
  if y < 0 or solid(x, y) then return false end
  return y == 0 or solid(x, y - 1) or solid(x - 1, y) or solid(x + 1, y) or solid(x, y + 1)
end

---Whether two neighbouring cells are linked. Across a corner, there must be exactly one room to swing round.
---@param x integer
---@param y integer
---@param to_x integer
---@param to_y integer
---@return boolean
function shell.linked(x, y, to_x, to_y)
  if not (shell.contains(x, y) and shell.contains(to_x, to_y)) then return false end
  return x == to_x or y == to_y or solid(to_x, y) ~= solid(x, to_y)
end

---Whether there is a wall at the back of each of two cells in a row, and only air between them.
---@param x integer
---@param to_x integer
---@param y integer
---@return boolean
local function facing_walls(x, to_x, y)
  local left, right = math.min(x, to_x), math.max(x, to_x)
  for between = left, right do
    if solid(between, y) then return false end
  end
  return solid(left - 1, y) and solid(right + 1, y)
end

---@param x integer
---@param y integer
---@return boolean
local function beside_crenels(x, y)
  for _, side in ipairs(site.SIDES) do
    if grid.get(site.CRENELS, x + side[1], y + side[2]) ~= 0 then return true end
  end
  return false
end

navigation "under_overhang" {
  doc = "The whole shell.",
  directions = 8,
  reads = { site.ROOMS },
  radius = 2,
  step = function(x, y, to_x, to_y)
    return shell.linked(x, y, to_x, to_y) and 1 or nil
  end,
}

navigation "surface_climb" {
  doc = "The shell, but not into cells with a room right above.",
  directions = 8,
  reads = { site.ROOMS },
  radius = 2,
  step = function(x, y, to_x, to_y)
    -- Nor out of one: a climber that has gone in to attack the overhang must break it.
    if solid(to_x, to_y + 1) or solid(x, y + 1) then return nil end
    return shell.linked(x, y, to_x, to_y) and 1 or nil
  end,
}

navigation "attack_overhang" {
  doc = "The shell, but from under an overhang the only way is up through it. A room on a route gets broken.",
  directions = 8,
  reads = { site.ROOMS },
  radius = 2,
  step = function(x, y, to_x, to_y)
    if solid(x, y) or solid(x, y + 1) then return to_x == x and to_y == y + 1 and 1 or nil end
    return shell.linked(x, y, to_x, to_y) and 1 or nil
  end,
}

navigation "fly" {
  doc = "Open air, keeping clear of crenels where it can.",
  directions = 8,
  reads = { site.ROOMS, site.CRENELS },
  radius = 2,
  step = function(x, y, to_x, to_y)
    if solid(to_x, to_y) or solid(to_x, y) or solid(x, to_y) then return nil end
    if beside_crenels(to_x, to_y) then return 8 end
    -- A little more for a diagonal, so that of the routes with the fewest steps a straight one wins.
    return x ~= to_x and y ~= to_y and 1.02 or 1
  end,
}

navigation "face_transfer" {
  doc = "The shell, and leaps over one or two cells of air between facing walls.",
  directions = 8,
  leaps = { { 2, 0 }, { -2, 0 }, { 3, 0 }, { -3, 0 } },
  reads = { site.ROOMS, site.CRENELS },
  radius = 4,
  step = function(x, y, to_x, to_y)
    if math.abs(to_x - x) > 1 then
      return facing_walls(x, to_x, y) and not beside_crenels(to_x, y) and 1 or nil
    end
    return shell.linked(x, y, to_x, to_y) and 1 or nil
  end,
}

return shell
