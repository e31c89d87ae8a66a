-- Walking in any direction, one command for each tick, sliding along walls and round corners.
-- The command itself moves the entity. A network match predicts commands, so its player sees each step at once.

---@class Gait
---@field speed number Cells a second.
---@field radius number Half of its width, below 0.5.
---@field due integer Saved state: the tick that its steps so far would take it to.

local walking = {}

-- Steps may be this many seconds ahead of the match, which covers those that are on their way to a server.
local LEAD = 0.75
-- A walker stops this far short of a wall, since positions are rounded.
local GAP = 0.004

---Where a move along one axis ends.
---@param at number
---@param by number
---@param beside number Its place on the other axis.
---@param radius number
---@param is_open fun(along: integer, across: integer): boolean
---@return number
local function advance(at, by, beside, radius, is_open)
  local sign = math.sign(by)
  local ahead = math.floor(at + by + sign * radius + 0.5)
  local is_free = is_open(ahead, math.floor(beside - radius + 0.5))
    and is_open(ahead, math.floor(beside + radius + 0.5))
  if is_free then return at + by end
  return at + sign * math.max(sign * (ahead - at) - 0.5 - radius - GAP, 0)
end

---Moves an entity as far as a navigation's open cells allow. Walls between cells do not stop it.
---@param entity Entity
---@param navigation Handle
---@param radius number
---@param dx number
---@param dy number
function walking.slide(entity, navigation, radius, dx, dy)
  local x, y = entity:position()
  local parts = math.ceil(2 * math.max(math.abs(dx), math.abs(dy)))
  for _ = 1, parts do
    x = advance(x, dx / parts, y, radius, function(along, across)
      return grid.open(navigation, along, across)
    end)
    y = advance(y, dy / parts, x, radius, function(along, across)
      return grid.open(navigation, across, along)
    end)
  end
  entity:set_position(x, y)
end

---A walker who only clips a corner steps toward the middle of its own cell, and so rounds it.
---@param entity Entity
---@param navigation Handle
---@param gait Gait
---@param dx number
---@param dy number
local function round_corner(entity, navigation, gait, dx, dy)
  local x, y = entity:position()
  local cell_x, cell_y = entity:cell()
  local is_across, stride = math.abs(dx) > math.abs(dy), math.max(math.abs(dx), math.abs(dy))
  if is_across and grid.open(navigation, cell_x + math.sign(dx), cell_y) then
    walking.slide(entity, navigation, gait.radius, 0, math.clamp(cell_y - y, -stride, stride))
  elseif not is_across and grid.open(navigation, cell_x, cell_y + math.sign(dy)) then
    walking.slide(entity, navigation, gait.radius, math.clamp(cell_x - x, -stride, stride), 0)
  end
end

---Takes one tick's step, unless the entity is too far ahead. A direction that is shorter than 1 is a slower walk.
---@param entity Entity
---@param navigation Handle
---@param gait Gait Such as a trait.
---@param x number
---@param y number
---@return boolean stepped
function walking.step(entity, navigation, gait, x, y)
  local due = math.max(gait.due, world.tick()) + 1
  if due > world.tick() + world.ticks(LEAD) then return false end
  gait.due = due
  local stride = gait.speed / world.ticks(1) / math.max(math.sqrt(x * x + y * y), 1)
  local from_x, from_y = entity:position()
  walking.slide(entity, navigation, gait.radius, x * stride, y * stride)
  local to_x, to_y = entity:position()
  if math.abs(to_x - from_x) + math.abs(to_y - from_y) < GAP then
    round_corner(entity, navigation, gait, x * stride, y * stride)
  end
  return true
end

return walking
