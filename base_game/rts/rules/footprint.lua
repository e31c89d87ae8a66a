-- The geometry of things that cover several cells.

local footprint = {}

--- Close enough to touch: a neighbouring cell, diagonals included.
footprint.REACH = 1.5

--- Options for walking up to something. They stop a little short of `REACH`, so that a nudge does not undo it.
footprint.UP_TO = { within = 1.45, partial = true }

---@param entity Entity
---@return number x
---@return number y
function footprint.centre(entity)
  local x, y = entity:position()
  local body = entity.body
  if not body then return x, y end
  return x + (body.width - 1) / 2, y + (body.height - 1) / 2
end

---@param thing Entity|Prototype
---@return integer width
---@return integer height
function footprint.size(thing)
  local body = thing.body
  if not body then return 1, 1 end
  return body.width, body.height
end

--- The cells of the map that border a rectangle, at a distance of `gap` cells (1 touches it).
---@param left integer
---@param top integer
---@param width integer
---@param height integer
---@param gap integer
---@return Cell[]
function footprint.ring(left, top, width, height, gap)
  local cells = {}
  local x1, y1, x2, y2 = left - gap, top - gap, left + width - 1 + gap, top + height - 1 + gap
  for y = y1, y2 do
    for x = x1, x2, (y == y1 or y == y2) and 1 or x2 - x1 do
      if grid.contains(x, y) then cells[#cells + 1] = { x = x, y = y } end
    end
  end
  return cells
end

return footprint
