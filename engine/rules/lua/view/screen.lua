-- What the window last said of itself, and what view code has asked of it since. With no window,
-- the test helpers fill it in.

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

---@param x number
---@param y number
---@return number, number
function screen.from_board(x, y)
  return screen.origin_x + x * screen.xx + y * screen.yx, screen.origin_y + x * screen.xy + y * screen.yy
end

---@param x number
---@param y number
---@return number, number
function screen.to_board(x, y)
  local across, down = x - screen.origin_x, y - screen.origin_y
  local area = screen.xx * screen.yy - screen.xy * screen.yx
  return (across * screen.yy - down * screen.yx) / area, (down * screen.xx - across * screen.xy) / area
end

---@param request { kind: string, [string]: any }
function screen.ask(request)
  table.insert(screen.requests, request)
end

return screen
