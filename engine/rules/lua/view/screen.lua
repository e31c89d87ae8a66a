-- What the window last said of itself, and what view code has asked of it since. With no window,
-- the test helpers fill it in.
local game = require "world.game"
local native = require "native"

local screen = {
  --- Where cell (0, 0) is, and how far one step along x and along y goes, in pixels of the screen.
  origin_x = 0,
  origin_y = 0,
  xx = 16,
  xy = 0,
  yx = 0,
  yy = 16,
  --- Whether anyone is looking; until then cues are dropped.
  watching = false,
  --- Whether the window has been told of these rules.
  attached = false,
  --- Counts up whenever what was worked out for an earlier frame may be out of date.
  revision = 0,
  ---@type integer? the fog that the board is drawn through
  fog = nil,
  ---@type integer[] the ids under the pointer, from the front
  under = {},
  ---@type table[]
  requests = {},
}

--- Shifts a position as its row or column of hexes is shifted, or with a sign of -1 back.
---@param x number
---@param y number
---@param sign integer
---@return number, number
local function stagger(x, y, sign)
  local cells = game.definition.spec.cells
  if cells == "hex_rows" then return x + sign * (1 - math.abs(y % 2 - 1)) / 2, y end
  if cells == "hex_columns" then return x, y + sign * (1 - math.abs(x % 2 - 1)) / 2 end
  return x, y
end

--- The cell that holds a position.
---@param x number
---@param y number
---@return integer, integer
function screen.cell(x, y)
  if game.definition.spec.cells == "squares" then return math.floor(x + 0.5), math.floor(y + 0.5) end
  return native.cell_at(math.clamp(x, -1e6, 1e6), math.clamp(y, -1e6, 1e6))
end

---@param x number
---@param y number
---@return number, number
function screen.from_board(x, y)
  x, y = stagger(x, y, 1)
  return screen.origin_x + x * screen.xx + y * screen.yx, screen.origin_y + x * screen.xy + y * screen.yy
end

---@param x number
---@param y number
---@return number, number
function screen.to_board(x, y)
  local across, down = x - screen.origin_x, y - screen.origin_y
  local area = screen.xx * screen.yy - screen.xy * screen.yx
  return stagger(
    (across * screen.yy - down * screen.yx) / area,
    (down * screen.xx - across * screen.xy) / area,
    -1
  )
end

---@param request { kind: string, [string]: any }
function screen.ask(request)
  table.insert(screen.requests, request)
end

return screen
