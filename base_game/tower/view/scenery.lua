-- The night, the hills and the ground.

local site = require "tower.rules.site"

local STARS = { sheet = "art/stars.png", size = { 192, 192 }, frames = 4, fps = 1.5 }
local MOON = { sheet = "art/moon.png", size = { 96, 96 } }
local MOUNTAINS = { sheet = "art/mountains.png", size = { 256, 96 } }
local FOREST = { sheet = "art/forest.png", size = { 256, 40 } }

local CLOUDS, GROUND = {}, {}
for row = 0, 2 do
  CLOUDS[row + 1] = { sheet = "art/clouds.png", size = { 96, 16 }, cell = { 0, row } }
end
for row = 0, 4 do
  GROUND[row] = {}
  for variant = 0, 3 do
    GROUND[row][variant] = { sheet = "art/ground.png", cell = { variant, row } }
  end
end

---Repeats a picture across the screen.
---@param board Board
---@param sprite table
---@param left number
---@param right number
---@param y number
---@param z number
local function strip(board, sprite, left, right, y, z)
  local width = sprite.size[1] / 16
  for tile = math.floor(left / width), math.ceil(right / width) do
    board:sprite(sprite, tile * width, y, { z = z })
  end
end

overlay "sky" {
  z = -100,
  draw = function(me, board)
    board:gradient("#0f0e24", "#3a4680")
    local left, bottom, right, top = me:bounds()
    local _, middle = me:to_board(0, me.screen.y + me.screen.height / 2)
    -- What is far away follows the camera up the tower, and so seems to stay where it is.
    local lift = middle - me.screen.height / (me.zoom * 32) + 2.5
    for y = math.floor((bottom - lift * 0.9) / 12) * 12, top - lift * 0.9, 12 do
      strip(board, STARS, left, right, y + lift * 0.9, -99)
    end
    board:sprite(MOON, site.MIDDLE + 4.6, 5.6 + lift * 0.85, { z = -98 })
    for index = 1, 7 do
      local x = (index * 17 + me.time * (0.05 + index % 3 * 0.03)) % 48 - 12
      board:sprite(CLOUDS[index % 3 + 1], x, 4.2 + index * 1.15 + lift * 0.7, { z = -97 })
    end
    strip(board, MOUNTAINS, left, right, lift * 0.5 - 0.5, -96)
    strip(board, FOREST, left, right, 0, -95)
  end,
}

overlay "ground" {
  z = -90,
  draw = function(me, board)
    local left, bottom, right = me:bounds()
    left, right = math.floor(left) - 1, math.ceil(right) + 1
    board:rect(left, bottom - 4, right - left + 1, 1 - bottom, "#0d0b18")
    for x = left, right do
      local variant, paved = (x * x * 7 + x * 3 + math.floor(x / 3)) % 4, x >= site.LEFT and x <= site.RIGHT
      if not paved then board:sprite(GROUND[0][variant], x, 0) end
      board:sprite(GROUND[paved and 2 or 1][variant], x, -1)
      board:sprite(GROUND[3][variant], x, -2)
      board:sprite(GROUND[4][variant], x, -3)
    end
  end,
}
