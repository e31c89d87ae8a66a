-- What each mod does to another's definitions, for the mod manager, the inspector and `check`.
local native = require "native"
local registry = require "definitions.registry"
local values = require "sandbox.values"

---@class ModChange
---@field mod string
---@field kind string
---@field target string
---@field part string?
---@field how string
---@field at string
---@field text string? all of it as a sentence, if it is a patch of behaviour

local changes = {}

---@type ModChange[]
changes.all = {}

local VERBS = { wrap = "wraps", remove = "removes", scale = "scales", append = "adds to" }
VERBS.off, VERBS.on = "switches off", "switches on"

---@param where Where?
---@param target { kind: string, name: string, mod: string }
---@param part string? such as "weapon.damage", or an event's phase
---@param how string
---@return ModChange?
function changes.note(where, target, part, how)
  local mod = registry.mod_of(where and where.file)
  if not where or mod == target.mod or mod == "engine" or target.mod == "engine" and how == "hear" then
    return
  end
  local at = where.file .. ":" .. where.line
  local change = { mod = mod, kind = target.kind, target = target.name, part = part, how = how, at = at }
  table.insert(changes.all, change)
  return change
end

--- Notes what a patch does to an option, or to each key of one that is a map.
---@param where Where
---@param target { kind: string, name: string, mod: string }
---@param option string? nil for the whole
---@param value any
function changes.note_option(where, target, option, value)
  if values.is_plain(value) and not values.is_list(value) then
    for _, key in ipairs(native.sorted_keys(value)) do
      changes.note_option(where, target, (option and option .. "." or "") .. native.text(key), value[key])
    end
    return
  end
  local how = getmetatable(value) == "marker" and value.how or "set"
  if option == "enabled" and target.kind ~= "module" then
    option, how = nil, value == false and "off" or "on"
  end
  local change = changes.note(where, target, option, how)
  if change then
    local what = (option and option .. " of " or "") .. target.kind .. ' "' .. target.name .. '"'
    change.text = change.mod .. " " .. (VERBS[how] or "sets") .. " " .. what
  end
end

return changes
