-- The saved state: the engine's part, each mod's `state`, and classes whose instances can be saved.
local api = require "sandbox.api"
local fields = require "definitions.fields"
local native = require "native"
local phase = require "sandbox.phase"
local problems = require "sandbox.problems"
local registry = require "definitions.registry"
local values = require "sandbox.values"

--- The root of a snapshot's Lua side.
---@class Root
---@field tick integer
---@field seed integer
---@field setup table
---@field outcome any
---@field next_id integer
---@field players Entity[]
---@field timers table<integer, table[]> by the tick that they are due
---@field expiries table<integer, Entity[]> whose modifiers end, by tick
---@field queue table[] bots' commands for the next tick
---@field palette Prototype[] what the numbers in layers of prototypes stand for
---@field state table<string, table> by mod
---@field progress table<string, Account>? by mod, if any declares some
---@field scripts { started: integer, running: table<integer, Record> }? once one has been started
---@field libraries table<table, Change>? only in a snapshot: how the match has changed libraries' data
---@field _dormant table<string, any>? values whose declaration is gone, by "mod.key"

local state = {}

---@type Root
state.root = nil

---@type table<string, { saved: table, fields: table<string, Field>, meta: table }>
state.mods = {}

---@type table<string, table> metatables by the name that snapshots know them by
state.classes = {}

---@type fun(root: Root)[] each adds to the state of a new match
state.on_reset = {}

---@param defaults table
---@return table
function api.state(defaults)
  phase.must_load "state"
  local mod = native.calling_mod()
  if not state.mods[mod] then
    local meta = native.register_kind({ __metatable = "state" }, "class", "state of " .. mod)
    state.mods[mod] = { saved = setmetatable({}, meta), fields = {}, meta = meta }
  end
  local own = state.mods[mod]
  local record = fields.record(defaults, true, "state")
  for _, key in ipairs(record.names) do
    local earlier = own.fields[key] and own.fields[key].where
    if earlier then
      problems.fail(
        'state "' .. key .. '" is already declared at ' .. earlier.file .. ":" .. earlier.line,
        "keys are unique in a mod: rename one, or share the table with `require`"
      )
    end
    own.fields[key] = record.fields[key]
    own.saved[key] = record.fields[key].default
  end
  return own.saved
end

--- `local Vector = class "vector"` is a metatable whose instances keep it through a save.
---@param name string
---@return table
function api.class(name)
  phase.must_load "class"
  local full = registry.add("class", name, problems.where()).name
  local class = phase.own {}
  class.__index = class
  state.classes[full] = native.register_kind(class, "class", full)
  return class
end

registry.on_loaded(function()
  for _, mod in ipairs(native.sorted_keys(state.mods)) do
    local own = state.mods[mod]
    for _, key in ipairs(native.sorted_keys(own.saved)) do
      local field = own.fields[key]
      if not field or field.type == "any" and own.saved[key] ~= field.default then
        -- What a file assigned while loading is part of the default.
        own.fields[key] = fields.from(own.saved[key], true)
        fields.default(own.fields[key])
      end
    end
  end
end)

--- Makes the state that a new match starts with.
---@param seed integer
---@param setup table
function state.reset(seed, setup)
  local root = { tick = 0, seed = seed, setup = setup, next_id = 1, state = {} }
  root.players, root.timers, root.expiries, root.queue, root.palette = {}, {}, {}, {}, {}
  for mod, own in pairs(state.mods) do
    table.clear(own.saved)
    local seen = {}
    for key, field in pairs(own.fields) do
      own.saved[key] = values.copy(field.default, seen)
    end
    root.state[mod] = own.saved
  end
  for _, add in ipairs(state.on_reset) do
    add(root)
  end
  state.root = root
end

local function refuse_state()
  phase.refuse "reading `state`"
end

local hidden = false

--- Takes the steps that `state.without` would.
function state.charge_for_hiding()
  local keys = 0
  for _, mod in pairs(state.mods) do
    for _ in pairs(mod.saved) do
      keys = keys + 1
    end
  end
  native.charge(40 + 2 * keys)
end

--- Runs code whose results are cached, which therefore must not see the saved state.
---@param now Phase
---@param own table where its new tables are noted
---@param run function
---@return any
function state.without(now, own, run, ...)
  if hidden then return (phase.during(now, own, run, ...)) end
  local kept = {}
  for _, mod in pairs(state.mods) do
    kept[mod] = {}
    for key, value in pairs(mod.saved) do
      kept[mod][key] = value
    end
    table.clear(mod.saved)
    mod.meta.__index = refuse_state
  end
  hidden = true
  local ok, result = problems.protect(phase.during, now, own, run, ...)
  hidden = false
  for mod, contents in pairs(kept) do
    mod.meta.__index = nil
    for key, value in pairs(contents) do
      mod.saved[key] = value
    end
  end
  if not ok then problems.raise(result) end
  return result
end

return state
