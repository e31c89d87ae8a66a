-- What each mod does to another's definitions, for the mod manager.
local registry = require "definitions.registry"

local changes = {}

---@type { mod: string, kind: string, target: string, part: string?, how: string, at: string }[]
changes.all = {}

---@param where Where?
---@param target Definition
---@param part string? such as "weapon.damage", or an event's phase
---@param how string
function changes.note(where, target, part, how)
  local mod = registry.mod_of(where and where.file)
  if not where or mod == target.mod or mod == "engine" or target.mod == "engine" then return end
  local at = where.file .. ":" .. where.line
  table.insert(
    changes.all,
    { mod = mod, kind = target.kind, target = target.name, part = part, how = how, at = at }
  )
end

return changes
