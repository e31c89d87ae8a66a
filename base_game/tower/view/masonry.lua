-- Trim on the exposed faces of rooms, which makes a stack of them read as one tower.

local modifications = require "tower.rules.modifications"
local pieces = require "tower.rules.pieces"
local site = require "tower.rules.site"

---@param column integer
---@param row integer
---@return table sprite
local function trim(column, row)
  return { sheet = "art/trim.png", cell = { column, row } }
end

local BATTLEMENTS, QUOINS, SOFFIT, CORBEL, FOOTING =
  trim(0, 0), trim(1, 0), trim(2, 0), trim(3, 0), trim(4, 0)
local FLAG = { sheet = "art/trim.png", cell = { 0, 4 }, frames = 4, fps = 5 }
local SPIKES = {}
for level = 1, 3 do
  SPIKES[level] = { top = trim(0, level), side = trim(1, level), bottom = trim(2, level) }
end

local masonry = {}

---@param board Board
---@param solid fun(x: integer, y: integer): boolean
---@param x integer
---@param y integer
---@param spiked integer The level of the cell's spikes.
function masonry.dress(board, solid, x, y, spiked)
  local spikes = SPIKES[math.min(spiked, #SPIKES)]
  if not solid(x, y + 1) then
    if spikes then board:sprite(spikes.top, x, y + 1, { z = -3 }) end
    board:sprite(BATTLEMENTS, x, y + 1, { z = -2 })
    -- Flags fly from some of the tower's open shoulders.
    for side = -1, 1, 2 do
      if
        y % 3 ~= 0
        and not solid(x + side, y)
        and solid(x - side, y + 1)
        and not solid(x, y + 2)
        and not solid(x, y + 3)
      then
        board:sprite(FLAG, x, y + 1, { z = -4, flip = side == 1, offset = { side * 5, -3 } })
      end
    end
  end
  if y > 0 and not solid(x, y - 1) then
    board:sprite(SOFFIT, x, y - 1, { z = -2 })
    if spikes then board:sprite(spikes.bottom, x, y - 1, { z = -1 }) end
  end
  for side = -1, 1, 2 do
    if not solid(x + side, y) then
      local flip = side == 1
      board:sprite(QUOINS, x + side, y, { z = -3, flip = flip })
      if solid(x + side, y + 1) then board:sprite(CORBEL, x + side, y, { z = -1, flip = flip }) end
      if y == 0 then board:sprite(FOOTING, x + side, y, { z = -2, flip = flip }) end
      if spikes then board:sprite(spikes.side, x + side, y, { z = -1, flip = flip }) end
    end
  end
end

overlay "masonry" {
  draw = function(me, board)
    local spikes = prototypes.get "spikes"
    for _, room in ipairs(pieces.all "room") do
      local left, bottom = room:cell()
      local width, height = pieces.size(room)
      local sharp = room.room.pricked < room.room.pricks
      if me.hidden_layers.rooms then
        board:rect(left, bottom, width, height, "#0d0b1870")
        board:outline(left, bottom, width, height, "#7d829660", 1)
      else
        for x = left, left + width - 1 do
          for y = bottom, bottom + height - 1 do
            masonry.dress(board, site.solid, x, y, sharp and modifications.level(room, spikes) or 0)
          end
        end
      end
    end
  end,
}

return masonry
