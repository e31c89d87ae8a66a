-- Angles between entities, and what lies in sight or in an arc. An angle is in radians, from the x axis toward the y.

local lists = require "core.rules.lists"

local aiming = {}

-- What is this close is inside any arc.
local TOUCHING = 0.4

---@param from Entity
---@param to Entity|{ x: number, y: number }
---@return number angle
function aiming.bearing(from, to)
  local x, y = from:position()
  local to_x, to_y = to.x, to.y
  if to.id then
    to_x, to_y = to:position()
  end
  return math.atan2(to_y - y, to_x - x)
end

---@param from Entity
---@param to Entity
---@param vision Handle
---@return boolean
function aiming.sees(from, to, vision)
  local x, y = from:cell()
  return grid.sees(vision, x, y, to:cell())
end

---The matches in sight that lie no more than `spread` to either side of an angle.
---@param from Entity
---@param wanted Query
---@param vision Handle
---@param arc { angle: number, spread: number, radius: number }
---@return Entity[]
function aiming.in_arc(from, wanted, vision, arc)
  return lists.filter(from:within(wanted, arc.radius), function(other)
    local is_ahead = math.cos(aiming.bearing(from, other) - arc.angle) >= math.cos(arc.spread)
    return (is_ahead or from:distance(other) < TOUCHING) and aiming.sees(from, other, vision)
  end)
end

---The corners of such an arc about (0, 0), for `board:polygon`.
---@param arc { angle: number, spread: number, radius: number }
---@return { x: number, y: number }[]
function aiming.outline(arc)
  local corners = { { x = 0, y = 0 } }
  for step = -6, 6 do
    local angle = arc.angle + arc.spread * step / 6
    table.insert(corners, { x = arc.radius * math.cos(angle), y = arc.radius * math.sin(angle) })
  end
  return corners
end

return aiming
