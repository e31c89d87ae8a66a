-- Every definition as plain data, for `check --dump`, the launcher's forms and other tools.
local changes = require "tooling.patch_report"
local fields = require "definitions.fields"
local game = require "world.game"
local native = require "native"
local preferences = require "view.preferences"
local progress = require "save.progress"
local prototypes = require "definitions.prototypes"
local registry = require "definitions.registry"
local state = require "world.state"

local definitions = {}

local HIDDEN = { where = true, settled = true, names = true, title = true, or_one = true }

---@param value any
---@param depth integer
---@return any
local function plain(value, depth)
  if type(value) == "function" then return "function" end
  if type(value) ~= "table" or native.kind(value) then return value end
  local is_field, copy = fields.is_field(value), {}
  for key, item in pairs(depth < 32 and value or {}) do
    if not (is_field and HIDDEN[key]) then copy[key] = plain(item, depth + 1) end
  end
  return copy
end

---@param definition Definition
---@return table
local function describe(definition)
  local described = plain(definition.spec or {}, 0)
  for _, part in ipairs { "config", "state", "args", "setup", "fields" } do
    if definition[part] then described[part] = plain(definition[part].fields, 0) end
  end
  if definition.kind == "prototype" then
    described = plain(definition.values, 0)
    local handle = definition.handle
    described.extends, described.abstract, described.doc = handle.extends, handle.abstract, handle.doc
    described.set_at = {}
    for key, where in pairs(prototypes.origins(definition)) do
      described.set_at[key] = where.file .. ":" .. where.line
    end
  end
  described.declared_at = definition.where and definition.where.file .. ":" .. definition.where.line
  return described
end

--- `{ game = NAME, traits = { [NAME] = … }, prototypes = { … }, … }`
---@return table
function definitions.all()
  local all = { game = game.definition.name, state = {} }
  for _, kind in ipairs(registry.kinds()) do
    for _, definition in ipairs(registry.declared(kind)) do
      local plural = kind:gsub("s$", "se") .. "s"
      all[plural] = all[plural] or {}
      all[plural][definition.name] = describe(definition)
    end
  end
  for mod, own in pairs(state.mods) do
    all.state[mod] = plain(own.fields, 0)
  end
  for mod, record in pairs(progress.declared) do
    all.progress = all.progress or {}
    all.progress[mod] = plain(record.fields, 0)
  end
  all.preferences, all.changes = plain(preferences.declared, 0), changes.all
  return all
end

return definitions
