-- `preferences { … }`: a mod's options that belong to this screen. The window keeps them, and the rules never see them.
local api = require "sandbox.api"
local fields = require "definitions.fields"
local native = require "native"
local phase = require "sandbox.phase"
local screen = require "view.screen"
local settings = require "definitions.settings"

local preferences = {}

---@type table<string, Field> by "mod.name"
preferences.declared = {}
---@type table<string, any>
local chosen = {}

---@param members table
---@return any
function api.preferences(members)
  local key_of = settings.declare("preferences", members, preferences.declared)
  local function in_view(name)
    if phase.now ~= "view" then
      phase.refuse(
        "a preference, which is only for view code,",
        "read it in a panel, an overlay or an input; for an option that the rules read, declare `settings { … }`"
      )
    end
    return key_of(name)
  end
  local meta = { __metatable = "preferences" }
  function meta.__index(_, name)
    local key = in_view(name)
    if chosen[key] == nil then return preferences.declared[key].default end
    return chosen[key]
  end
  function meta.__newindex(_, name, value)
    local key = in_view(name)
    value = fields.conform(preferences.declared[key], value, fields.context("the preference " .. key))
    if chosen[key] ~= value then screen.ask { kind = "prefer", key = key, value = value } end
    chosen[key] = value
  end
  return phase.give_to_view(native.freeze(setmetatable({}, meta)))
end

--- Takes what the window has kept. A value that no longer fits gives way to the default.
---@param kept table<string, any>
function preferences.take(kept)
  chosen = {}
  for key, member in pairs(preferences.declared) do
    local fits, value = pcall(fields.conform, member, kept[key], fields.context "")
    if fits and kept[key] ~= nil then chosen[key] = value end
  end
end

return preferences
