-- All that walks, flies or rides in this game goes one step at a time.
local stepping = require "core.rules.stepping"

local walker = {}

trait "walker" {
  doc = "Moves one step at a time.",
  state = {
    from = false,
    to = false,
    progress = field.number { 0, doc = "The step is done when this reaches the ticks in a second." },
    lean = field.number {
      0,
      doc = "How far right of a cell's centre it keeps, so that a crowd can be told apart.",
    },
  },
}

---@param entity Entity
---@param cell Cell
function walker.step(entity, cell)
  stepping.begin(entity, entity.walker --[[@as Step]], cell)
end

---Carries on with the step under way for one tick.
---@param entity Entity
---@param speed number Steps a second.
---@return boolean arrived
function walker.advance(entity, speed)
  return stepping.advance(entity, entity.walker --[[@as Step]], speed, entity.walker.lean)
end

return walker
