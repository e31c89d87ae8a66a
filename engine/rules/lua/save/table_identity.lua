-- Tables of the source, found again after a load so that `==` holds as it did.
--
-- A save holds a copy of each, and its origin: the path that leads to it, such as { "pond/init.lua", "MOOD", "angry" }.
local deferred = require "definitions.deferred_tables"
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
local MOST_KEYS, MOST_SEARCHED, BATCH = 16, 200000, 16

---@type table<string, table<string, table>> by file, and then by the name of a local
local named = {}
---@type table<string, integer> how often each name has been given
local uses = {}
---@type table<table, integer> each one's place in `queue`
local places = {}
---@type table[] those with a path, breadth first
local queue = {}
---@type (integer|false)[], any[] for each of those, its parent's place and the key there; or false and a whole path
local parents, steps = {}, {}
---@type table<table, any[]> those that have been asked for
local paths = {}
local searched, has_definitions = 0, false

---@param made any
---@param parent integer|false
---@param step any
local function reach(made, parent, step)
  local place = #queue + 1
  places[made], queue[place], parents[place], steps[place] = place, made, parent, step
end

---@param place integer
---@return any[]
local function path_at(place)
  local parent = parents[place]
  if not parent then return table.clone(steps[place]) end
  local path = path_at(parent)
  path[#path + 1] = steps[place]
  return path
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
  if not places[value] then reach(value, false, { file, name }) end
end

---@param parent table
---@return boolean
local function holds_unreached(parent)
  for _, child in pairs(parent) do
    if type(child) == "table" and constants[child] and not places[child] then return true end
  end
  return false
end

---@param place integer
local function reach_children(place)
  local parent, length, above = queue[place], 2, parents[place]
  while above do
    length, above = length + 1, parents[above]
  end
  local ordered, keys = pcall(native.sorted_keys, parent)
  for _, key in ipairs(ordered and length < MOST_KEYS and keys or {}) do
    local child = rawget(parent, key)
    if type(child) == "table" and constants[child] and not places[child] and not native.kind(child) then
      local step = type(key) == "table" and native.kind(key) == "handle" and { key.kind, key.name } or key
      if type(step) ~= "function" and not constants[step] then reach(child, place, step) end
    end
  end
end

---@param wanted table
local function search_batch(wanted)
  for place = searched + 1, math.min(searched + BATCH, #queue, MOST_SEARCHED) do
    searched = place
    -- A match may change where a library's table leads.
    if not names.originals[queue[place]] and holds_unreached(queue[place]) then reach_children(place) end
    if places[wanted] then return end
  end
end

local unnamed = { after = 0, last = 0 }

--- Says that no name leads to the tables with these numbers, which spares a search through all others.
---@param after integer
---@param last integer
function origins.set_unnamed(after, last)
  unnamed.after, unnamed.last = after, last
end

--- The origin of one of loading's tables, if a name leads to it.
---@param made table
---@return any[]?
function origins.of_constant(made)
  if paths[made] or constants[made] > unnamed.after and constants[made] <= unnamed.last then
    return paths[made]
  end
  while not places[made] and searched < MOST_SEARCHED do
    if searched == #queue then
      if has_definitions then break end
      has_definitions = true
      for _, definition in ipairs(registry.all "prototype") do
        reach(definition.handle, false, { "prototype", definition.name })
      end
    else
      native.call_on_own_budget(search_batch, made)
    end
  end
  paths[made] = places[made] and path_at(places[made])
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
      local among = not numbered[at] and deferred.holding(at)
      local made = among and deferred.get(among)[at - among.first] or numbered[at]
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
