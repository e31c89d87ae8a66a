local SIZE = 15
local LETTER = SIZE * 0.46 -- About how wide one is.

---Writes a line on the board, on a dark plate, and keeps it clear of the panels.
---@param me Me
---@param board Board
---@param text string
---@param x number
---@param y number
---@param colour string
return function(me, board, text, x, y, colour)
  local screen, half = me.screen, #text * LETTER / 2 + 8
  local across, down = me:to_screen(x, y)
  across = math.min(math.max(across, screen.x + half), screen.x + screen.width - half)
  down = math.max(down, screen.y + SIZE)
  board:screen_rect(across - half, down - 12, 2 * half, 24, "#0d0b18e0")
  x, y = me:to_board(across, down)
  board:text(text, x, y, { colour = colour, size = SIZE })
end
