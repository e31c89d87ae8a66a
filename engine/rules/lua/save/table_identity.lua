-- Tables of the source, found again after a load so that `==` holds as it did.
--
-- A save holds a copy of each, and its origin: the path that leads to it, such as { "pond/init.lua", "MOOD", "angry" }.
local names = require "save.names"
local native = require "native"
local phase = require "sandbox.phase"
local registry = require "definitions.registry"
local values = require "sandbox.values"

--- A saved table, and what takes its place if anything does.
---@class Saved
---@field copy table
---@field origin any
---@field number integer among loading's tables, when it was saved
---@field found table?

local origins = {}

local constants = phase.constants
local MOST_KEYS, MOST_SEARCHED = 16, 200000

---@type table<string, table<string, table>> by file, and then by the name of a local
local named = {}
---@type table<string, integer> how often each name has been given
local uses = {}
---@type table<table, any[]>
local paths = {}
---@type table[] those with a path, breadth first
local queue = {}
local searched, has_definitions = 0, false

---@param made any
---@param path any[]
local function reach(made, path)
  paths[made], queue[#queue + 1] = path, made
end

--- Notes a table that a file holds in a local.
---@param file string
---@param name string
---@param value any
function origins.name(file, name, value)
  if not constants[value] or native.kind(value) then return end
  local key = file .. " " .. name
  uses[key], named[file] = (uses[key] or 0) + 1, named[file] or {}
  name = uses[key] > 1 and name .. " " .. uses[key] or name
  named[file][name] = value
  if not paths[value] then reach(value, { file, name }) end
end

---@param parent table
local function reach_children(parent)
  -- A match may change where a library's table leads.
  if names.originals[parent] then return end
  local path = paths[parent]
  local ordered, keys = pcall(native.sorted_keys, parent)
  for _, key in ipairs(ordered and #path < MOST_KEYS and keys or {}) do
    local child, step = rawget(parent, key), native.kind(key) == "handle" and { key.kind, key.name } or key
    local is_key = type(step) ~= "function" and not constants[step]
    if is_key and constants[child] and not paths[child] and not native.kind(child) then
      local longer = table.clone(path)
      longer[#longer + 1] = step
      reach(child, longer)
    end
  end
end

--- The origin of one of loading's tables, if a name leads to it.
---@param made table
---@return any[]?
function origins.of_constant(made)
  while not paths[made] and searched < MOST_SEARCHED do
    if searched == #queue then
      if has_definitions then break end
      has_definitions = true
      for _, definition in ipairs(registry.all "prototype") do
        reach(definition.handle, { "prototype", definition.name })
      end
    else
      searched = searched + 1
      native.call_on_own_budget(reach_children, queue[searched])
    end
  end
  return paths[made]
end

---@param path any
---@return table?
local function follow(path)
  if type(path) ~= "table" then return nil end
  local prototype = path[1] == "prototype" and registry.lookup("prototype")[path[2]]
  local here = prototype and prototype.handle or named[path[1]] and named[path[1]][path[2]]
  for index = 3, #path do
    local key = path[index]
    if type(key) == "table" then
      local definition = registry.find(key[1], key[2], "engine")
      key = definition and definition.handle
    end
    here = type(here) == "table" and rawget(here, key)
  end
  return constants[here] and here or nil
end

---@type table[]? loading's tables, by their number
local numbered

--- Finds a table by its contents alone. Of several, it takes the one whose number is closest.
---@param saved Saved
---@param shift integer how far the last one had moved
---@param taken table<table, true>
---@param equals table<table, table>
---@return integer shift
local function search(saved, shift, taken, equals)
  if not numbered then
    numbered = {}
    for made, number in pairs(constants) do
      numbered[number] = made
    end
  end
  local start = math.clamp(saved.number + shift, 0, phase.constant_count)
  for distance = 0, phase.constant_count do
    for at = start - distance, start + distance, math.max(1, 2 * distance) do
      local made = numbered[at]
      if made and not taken[made] and values.equal(made, saved.copy, equals) then
        saved.found, taken[made] = made, true
        return at - saved.number
      end
    end
  end
  return shift
end

--- Finds the source's own table for each saved one, unless its contents have been edited.
---@param all Saved[]
function origins.find_constants(all)
  local taken, equals, unplaced, shift = {}, {}, {}, 0
  for _, saved in ipairs(all) do
    local made = follow(saved.origin)
    if made and not taken[made] and native.call_on_own_budget(values.equal, made, saved.copy, equals) then
      saved.found, taken[made] = made, true
    elseif not made or type(saved.origin[#saved.origin]) == "number" then
      -- Renamed, moved along a list, or saved with no path. Under the same name, it was edited.
      unplaced[#unplaced + 1] = saved
    end
  end
  for _, saved in ipairs(unplaced) do
    shift = native.call_on_own_budget(search, saved, shift, taken, equals)
  end
end

return origins
