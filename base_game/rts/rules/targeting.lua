-- What mods may forbid units to aim at. The game's own rule, that enemies fight, comes first.

local lists = require "core.rules.lists"

local targeting = {}

trait "rts_flying" { doc = "Only spells, and weapons with `air`, can hit it." }

local TARGETING = event "targeting" {
  doc = "A question: may this unit or tower aim at the target? Cancel it to forbid that, whether it was ordered or not.",
  fields = {
    target = field.entity {},
    cause = field.prototype { doc = "The spell; none for a weapon." },
    reason = field.text { "That cannot be aimed at now.", doc = "What a player is told." },
  },
}

--- Why one entity may not aim at another, if so.
---@param entity Entity
---@param target Entity
---@param spell Prototype?
---@return string? reason
function targeting.forbids(entity, target, spell)
  if not world.heard(TARGETING) then return nil end
  local answer = ask(TARGETING, { target = target, cause = spell }, entity)
  return answer.cancelled and answer.reason or nil
end

--- Whether an entity's weapon can hit a target at all.
---@param entity Entity|Prototype
---@param target Entity|Prototype
---@return boolean
function targeting.reaches(entity, target)
  return not target.rts_flying or entity.weapon.air
end

--- A test for `nearest`. While no mod listens there is none, so that the search stays out of Lua.
---@param entity Entity
---@param spell Prototype?
---@param also (fun(target: Entity): boolean)? Another test that must pass.
---@return (fun(target: Entity): boolean)?
function targeting.filter(entity, spell, also)
  if not world.heard(TARGETING) then return also end
  return function(target)
    return (not also or also(target)) and not targeting.forbids(entity, target, spell)
  end
end

--- Refuses an order unless one of the units may aim at the target.
---@param units Entity[] At least one.
---@param target Entity
---@param spell Prototype?
---@return string? code
---@return string? message
function targeting.refusal(units, target, spell)
  local allowed = lists.find(units, function(unit)
    return not targeting.forbids(unit, target, spell)
  end)
  if not allowed then return "forbidden", targeting.forbids(units[1], target, spell) end
end

return targeting
