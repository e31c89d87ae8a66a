-- Any mod may despawn or suspend an entity, or take a trait from it, at any moment. So a rule asks again about an
-- entity that it has held since an earlier tick, or across an event.

local presence = {}

---Whether an entity is alive, is not suspended, and has a trait.
---@param entity Entity|false|nil
---@param trait string?
---@return boolean
function presence.on_board(entity, trait)
  if not entity or trait and not entity[trait] then return false end
  return entity:alive() and not entity:suspended()
end

return presence
