-- Stepping from cell to cell. In this game a step takes the same time whether it is straight, round a corner or a leap.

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
  local x, y = entity:cell()
  entity.walker.from, entity.walker.to = { x = x, y = y }, { x = cell.x, y = cell.y }
end

---Carries on with the step under way for one tick.
---@param entity Entity
---@param speed number Steps a second.
---@return boolean arrived
function walker.advance(entity, speed)
  local walk, second = entity.walker, world.ticks(1)
  local from, to = walk.from, walk.to
  walk.progress = walk.progress + speed
  local share = math.min(walk.progress / second, 1)
  entity:set_position(from.x + (to.x - from.x) * share + walk.lean, from.y + (to.y - from.y) * share)
  if share < 1 then return false end
  walk.to, walk.progress = false, walk.progress % second
  return true
end

return walker
