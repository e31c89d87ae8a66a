-- The Lua half of `session/progress.rs`: what is stored of a mod's progress, read for a match or brought up to date.
local fields = require "definitions.fields"
local fitting = require "save.progress_fitting"
local native = require "native"
local phase = require "sandbox.phase"
local progress = require "save.progress"
local registry = require "definitions.registry"
local values = require "sandbox.values"

---@class Stored: Kept
---@field matches { id: string, earned: table<string, integer> }[] what each has been paid for, the latest last

--- Whose file it is: the mod's name and version when that was written.
---@alias Source { name: string, version: string }

local field = fields.of
local files = {}

local MOST_MATCHES = 1000

local STORED = fields.record {
  values = field.map(),
  dormant = field.list {
    of = field.record {
      fields = { name = field.text { required = true }, value = field.any { required = true } },
    },
  },
  matches = field.list {
    of = field.record {
      fields = { id = field.text { required = true }, earned = field.map { of = field.integer() } },
    },
  },
}

--- For each mod with progress, the names that its file may have: today's first, and then those that it had before.
---@return table<string, string[]>
function files.names()
  local names = {}
  for mod in pairs(progress.declared) do
    names[mod] = { mod }
  end
  for _, migration in ipairs(registry.all "migration") do
    if names[migration.mod] and migration.spec.was then
      table.insert(names[migration.mod], 2, migration.spec.was)
    end
  end
  return names
end

---@param mod string
---@param source Source
---@return Definition[] in order
local function migrations_since(mod, source)
  local all, due, is_renamed = {}, {}, false
  for _, migration in ipairs(registry.all "migration") do
    all[#all + 1] = migration.mod == mod and migration or nil
  end
  table.sort(all, function(a, b)
    return native.is_older(a.short, b.short)
  end)
  for _, migration in ipairs(all) do
    -- A mod's numbers may start again under its new name.
    is_renamed = is_renamed or source.name ~= mod and migration.spec.was == source.name
    due[#due + 1] = (is_renamed or native.is_older(source.version, migration.short)) and migration or nil
  end
  return due
end

---@param kind string
---@param name string
---@param migration Definition
---@return string
local function renamed_by(kind, name, migration)
  local mod, short = name:match "^([^:]*):(.*)$"
  local is_own, rename = mod and (mod == migration.mod or mod == migration.spec.was), migration.spec.rename
  local prototype = kind == "prototype" and (rename[name] or is_own and rename[short])
  return prototype and prototype.name or is_own and migration.mod .. ":" .. short or name
end

--- The file knows only its own mod's version. So another mod's migration renames only what is not declared now.
---@param graph_handle GraphHandle
---@param due Definition[]
---@return any
local function read(graph_handle, due)
  local hooks = {}
  function hooks.handle(kind, name)
    for _, migration in ipairs(due) do
      name = renamed_by(kind, name, migration)
    end
    for _, migration in ipairs(registry.all "migration") do
      if not registry.find(kind, name, "engine") then name = renamed_by(kind, name, migration) end
    end
    local definition = registry.find(kind, name, "engine")
    return definition and definition.handle or registry.new_handle(kind, name)
  end
  return (native.rebuild(hooks, graph_handle))
end

--- Raises an error unless it has the shape of stored progress.
---@param graph_handle GraphHandle
function files.check(graph_handle)
  fields.conform(STORED, read(graph_handle, {}), fields.context "it")
end

---@param mod string
---@param source Source?
---@param graph_handle GraphHandle?
---@return Stored
local function fitted(mod, source, graph_handle)
  local due = source and migrations_since(mod, source) or {}
  local stored = fields.conform(STORED, graph_handle and read(graph_handle, due) or {}, fields.context "it")
  fitting.fit(stored, progress.declared[mod], due)
  return stored
end

--- Has the next match start from this.
---@param mod string
---@param source Source
---@param graph_handle GraphHandle
function files.open(mod, source, graph_handle)
  progress.opening[mod] = fitted(mod, source, graph_handle).values
end

---@type Earning[]
local earnings = {}

--- Takes what has just been earned, for `update`, and returns the mods whose progress that changes.
---@return string[]
function files.take_earners()
  local mods = {}
  earnings = progress.take_earnings()
  for _, earning in ipairs(earnings) do
    mods[earning.award.mod] = true
  end
  return native.sorted_keys(mods)
end

--- What should be stored now, or nil if the match has been paid for all of it before.
---@param mod string
---@param match string
---@param source Source?
---@param graph_handle GraphHandle?
---@return GraphHandle?
function files.update(mod, match, source, graph_handle)
  local stored, paid, has_changed = fitted(mod, source, graph_handle), { id = match, earned = {} }, false
  for index = #stored.matches, 1, -1 do
    if stored.matches[index].id == match then paid = table.remove(stored.matches, index) end
  end
  for _, earning in ipairs(earnings) do
    local award = earning.award
    if award.mod == mod and earning.number > (paid.earned[award.short] or 0) then
      stored.values = native.call_on_own_budget(progress.apply, award, stored.values, earning.args)
      paid.earned[award.short], has_changed = earning.number, true
    end
  end
  table.insert(stored.matches, paid)
  if #stored.matches > MOST_MATCHES then table.remove(stored.matches, 1) end
  return has_changed and native.capture(values.copy(stored), phase.constants, "message") or nil
end

return files
