-- `settings { … }`: a mod's options for a match. They join the game's setup as "mod.name", so they are saved and hashed.
local api = require "sandbox.api"
local fields = require "definitions.fields"
local game = require "world.game"
local native = require "native"
local phase = require "sandbox.phase"
local problems = require "sandbox.problems"
local registry = require "definitions.registry"
local state = require "world.state"
local values = require "sandbox.values"

local settings = {}

local SIMPLE = { boolean = true, integer = true, number = true, text = true, choice = true, colour = true }

--- Adds a mod's options to `into`, and returns what gives the key of one there.
---@param what string
---@param members table
---@param into table<string, Field>
---@return fun(name: any): string
function settings.declare(what, members, into)
  phase.must_load(what)
  local prefix, record = native.calling_mod() .. ".", fields.record(members, false, what)
  for _, name in ipairs(record.names) do
    local member = record.fields[name]
    if into[prefix .. name] then
      problems.fail('"' .. name .. "\" is already among this mod's " .. what, "rename one of them")
    elseif not SIMPLE[member.type] or member.default == nil then
      problems.fail(
        '"' .. name .. '" must be a boolean, number, text, colour or choice with a default',
        "write " .. name .. " = field.integer { 3 }, or the like"
      )
    end
    into[prefix .. name] = member
  end
  return function(name)
    if not record.fields[name] then
      problems.fail(
        "these " .. what .. " have no " .. values.show(name),
        problems.suggest(name, record.names)
      )
    end
    return prefix .. name
  end
end

---@type table<string, Field>
local declared = {}

---@param members table
---@return any
function api.settings(members)
  local key_of = settings.declare("settings", members, declared)
  local meta = { __metatable = "settings" }
  function meta.__index(_, name)
    if not phase.readable then phase.refuse "reading a setting" end
    return state.root.setup[key_of(name)]
  end
  function meta.__newindex()
    problems.fail(
      "a setting is chosen before the match, and cannot change",
      "keep what changes in `state { … }`"
    )
  end
  return native.freeze(setmetatable({}, meta))
end

registry.on_loaded(function()
  local setup = game.definition.setup
  for _, key in ipairs(native.sorted_keys(declared)) do
    setup.fields[key], setup.names[#setup.names + 1] = declared[key], key
  end
end)

return settings
