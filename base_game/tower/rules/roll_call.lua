-- The engine tells nobody when a mod suspends a piece, or changes what it is. So the tower is compared now and then
-- with what it was when it last changed, and `tower_changed` lets every rule catch up.

local pieces = require "tower.rules.pieces"

local saved = state { roll = false }

---@return (Entity|Prototype|boolean)[] roll Each piece that stands, what it is, and whether it has a body.
local function call()
  local roll = {}
  for _, layer in ipairs { "room", "fitting" } do
    for _, piece in ipairs(pieces.all(layer)) do
      local at = #roll
      roll[at + 1], roll[at + 2], roll[at + 3] = piece, piece.prototype, piece.body ~= nil
    end
  end
  return roll
end

on(pieces.CHANGED, { phase = "shape" }, function()
  saved.roll = call()
end)

system "roll_call" {
  every = 20,
  run = function()
    local before, now = saved.roll, call()
    if not before then
      saved.roll = now
      return
    end
    for index = 1, math.max(#before, #now) do
      if before[index] ~= now[index] then return emit(pieces.CHANGED, {}) end
    end
  end,
}
