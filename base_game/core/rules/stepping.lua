-- Moving one step at a time, where a step takes the same time whether it is straight, round a corner or a leap.
-- The engine's `mover` covers a distance in a time, and chooses its own way; here the rules choose each step.

---@class Step
---@field from Cell|false
---@field to Cell|false
---@field progress number The step is done when this reaches the ticks in a second.

local stepping = {}

---Starts a step from the entity's cell. What was left over from the last one counts toward it.
---@param entity Entity
---@param step Step Saved state, such as a trait's.
---@param cell Cell
function stepping.begin(entity, step, cell)
  local x, y = entity:cell()
  step.from, step.to = { x = x, y = y }, { x = cell.x, y = cell.y }
end

---Carries on with the step under way for one tick.
---@param entity Entity
---@param step Step
---@param speed number Steps a second.
---@param aside number? How far right of the cells' centres it keeps.
---@return boolean arrived
function stepping.advance(entity, step, speed, aside)
  local from, to, second = step.from, step.to, world.ticks(1)
  if not (from and to) then return true end
  step.progress = step.progress + speed
  local share = math.min(step.progress / second, 1)
  entity:set_position(from.x + (to.x - from.x) * share + (aside or 0), from.y + (to.y - from.y) * share)
  if share < 1 then return false end
  step.to, step.progress = false, step.progress % second
  return true
end

return stepping
