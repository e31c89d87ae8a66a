-- Changes of owner. A mod only assigns `entity.owner`, so each unit and building notes whose it was when the rules
-- last looked, and they look again before they rely on it.

local owners = {}

owners.KEEPER = field.any { doc = "Its owner when the rules last looked, or false for none." }

local CHANGED_HANDS = event "changed_hands" {
  doc = "Addressed to a unit or a building, once the rules have noticed that its owner is another.",
  fields = { from = field.entity { doc = "Who owned it before, if anyone." } },
}

--- Catches up with a change of owner. If the team was left as it was, it follows.
---@param entity Entity
---@param held table The entity's `unit` or `building`.
function owners.notice(entity, held)
  local from, to = held.keeper, entity.owner or false
  if from == to then return end
  held.keeper = to
  if from == nil then return end -- It has only now gained the trait.
  if to and entity.team == (from and from.team or nil) then entity.team = to.team end
  entity:emit(CHANGED_HANDS, { from = from or nil })
end

return owners
