-- Libraries' data: the tables that loading made for a library, which stay open to change where all others are frozen.
--
-- Each has a copy from the end of loading. A save holds how it differs from that, so an edit shows in every key that
-- the match has not changed. Code that may only look writes under a journal, and is undone when it returns.
local closures = require "save.closures"
local key_order = require "sandbox.key_order"
local names = require "save.names"
local native = require "native"
local phase = require "sandbox.phase"
local problems = require "sandbox.problems"
local values = require "sandbox.values"

--- How a table differs from its original.
---@class Change
---@field set table?
---@field unset table<any, true>?
---@field metatable table|false|nil
---@field frozen boolean?

local data = {}

local constants, originals = phase.constants, names.originals

---@type table<table, true> what code under `lib/` made while loading
data.made = {}
--- Whether any mod has libraries, or a save has brought objects of some.
data.is_used = false

---@param file string?
---@return boolean
local function is_library(file)
  return file ~= nil and string.find(file, "^[^/]+/lib/") ~= nil
end
data.is_library = is_library

-- Which tables ------------------------------------------------------------------------------------

--- What a library made or holds, or has given its metatable; and all that those lead to.
---@param named Node[]
---@param held table<Node, true>
---@return table<Node, true>
local function find_all(named, held)
  local found, pending = {}, {}
  local function take(node)
    if not held[node] or found[node] then return end
    local meta = type(node) == "table" and native.metatable(node)
    -- Any other metatable is the engine's.
    if not meta or constants[meta] then
      found[node], pending[#pending + 1] = true, node
    end
  end
  local function take_children(node)
    local contents = node
    if type(node) == "function" then
      contents = is_library(closures.file_of(node)) and select(3, closures.describe(node)) or {}
    end
    for key, value in pairs(contents) do
      take(key)
      take(value)
    end
    take(native.metatable(contents))
  end
  local function take_more()
    for _, node in ipairs(named) do
      local is_table = type(node) == "table"
      if data.made[node] or is_table and found[native.metatable(node)] then take(node) end
      if not is_table and is_library(closures.file_of(node)) then take(node) end
    end
  end
  for file, locals in pairs(names.locals) do
    for _, value in pairs(is_library(file) and locals or {}) do
      take(value)
    end
  end
  repeat
    while pending[1] do
      native.call_on_own_budget(take_children, table.remove(pending))
    end
    native.call_on_own_budget(take_more)
  until not pending[1]
  return found
end

--- Whether a copy of the values under a table would be whole, which it is not if any key is a table or a function.
---@param object table
---@param seen table<table, true> with those that are not copied
---@return boolean
local function can_be_copied(object, seen)
  seen[object] = true
  for key, value in pairs(object) do
    if type(key) == "function" or type(key) == "table" and not native.kind(key) then return false end
    local is_part = type(value) == "table" and not (seen[value] or native.kind(value))
    if is_part and not can_be_copied(value, seen) then return false end
  end
  return true
end

--- An object that only a declaration holds is a default like any other, so each entity or screen gets a copy.
---@param found table<Node, true>
---@param held table<Node, true>
local function note_defaults(found, held)
  for made in pairs(constants) do
    local meta = not held[made] and native.metatable(made)
    if meta and found[meta] and not (native.class_of(made) or rawget(meta, "__metatable")) then
      values.objects[made] = can_be_copied(made, setmetatable({}, { __index = held })) or nil
    end
  end
end

-- Undoing -----------------------------------------------------------------------------------------

---@type table<table, table>? a copy of each table from before the innermost call that only looks wrote to it
local journal
--- Whether that call sees only definitions.
local is_pure = false

---@param outer table<table, table>?
---@param was_pure boolean
---@param set_aside table<table, table>?
---@param keys table
---@param ok boolean
---@return any ...
local function undo(outer, was_pure, set_aside, keys, ok, ...)
  native.revert(journal)
  if set_aside then native.revert(set_aside) end
  journal, is_pure = outer, was_pure
  key_order.leave(keys)
  if not ok then problems.raise(...) end
  return ...
end

--- Runs code that may only look, and undoes what it writes to libraries' data. If its results are cached, it sees
--- that data as loading left it.
---@param run function
---@return any ...
local function isolate(run, ...)
  local outer, was_pure, now = journal, is_pure, phase.now
  local pure = now == "memo" or now == "bake"
  local set_aside = pure and native.changed(originals, was_pure and outer or originals) or nil
  if set_aside then native.set_aside(set_aside, originals) end
  journal, is_pure = {}, pure
  return undo(outer, was_pure, set_aside, key_order.enter(now), problems.protect(run, ...))
end

--- Gets ready to undo a write, in a phase that only looks.
---@param target table
function data.note_write(target)
  if not journal or journal[target] then return end
  journal[target] = native.copy_exactly(target)
end

--- Whether code that only looks may change a table that is not its own, since that will be undone.
---@param target table
---@param by_library boolean? whether that code is under `lib/`; by default the stack tells
---@return boolean
function data.borrow(target, by_library)
  if not journal or table.isfrozen(target) then return false end
  if not originals[target] then
    if by_library == nil then by_library = is_library(native.caller()) end
    -- `state` and traits are never a library's.
    local meta = native.metatable(target)
    local is_engines = meta and rawget(meta, "__metatable") and not constants[meta]
    if is_engines or not by_library then return false end
  end
  data.note_write(target)
  return true
end

--- Ends loading for these mods, before the rest of it is frozen.
---@param environments table<string, table> the globals of each
---@return table<table, any> open the tables that must not be frozen
function data.open(environments)
  names.start_at_api()
  local named, held = names.walk(environments)
  local found = find_all(named, held)
  for _, node in ipairs(named) do
    if type(node) == "function" then key_order.fix(node) end
  end
  note_defaults(found, held)
  data.is_used, data.made, phase.isolate, phase.borrow = true, {}, isolate, data.borrow
  return found
end

--- Keeps the originals, once the rest is frozen.
---@param open table<Node, true>
---@param environments table<string, table>
function data.keep_originals(open, environments)
  for _, globals in pairs(environments) do
    open[globals] = true
  end
  for node in pairs(open) do
    if type(node) == "table" then originals[node] = native.call_on_own_budget(native.copy_exactly, node) end
  end
end

-- Saving ------------------------------------------------------------------------------------------

---@type table<table, Change> those of mods that are not loaded
local dormant = {}

--- Puts all back as loading left it, for a start or a restore.
function data.reset()
  native.set_aside(native.changed(originals, originals), originals)
  key_order.forget()
  dormant = {}
end

---@param a any
---@param b any
---@return boolean
local function is_same(a, b)
  if type(a) ~= "number" or type(b) ~= "number" then return rawequal(a, b) end
  return a == b and 1 / a == 1 / b or a ~= a and b ~= b
end

---@param changed table
---@return Change
local function change_of(changed)
  local original, set, unset = originals[changed], {}, {}
  for key, value in pairs(changed) do
    if not is_same(value, rawget(original, key)) then set[key] = value end
  end
  for key in pairs(original) do
    unset[key] = rawget(changed, key) == nil or nil
  end
  local change = { set = next(set) ~= nil and set or nil, unset = next(unset) ~= nil and unset or nil }
  local meta = native.metatable(changed)
  if not rawequal(meta, native.metatable(original)) then change.metatable = meta or false end
  change.frozen = table.isfrozen(changed) and not table.isfrozen(original) or nil
  return change
end

--- Each table that the match has changed, and how.
---@return table<table, Change>
function data.changes()
  local changes = table.clone(dormant)
  for changed in pairs(native.changed(originals, originals)) do
    changes[changed] = native.call_on_own_budget(change_of, changed)
  end
  return changes
end

---@param target table
---@param change Change
local function apply(target, change)
  for key in pairs(change.unset or {}) do
    native.set_frozen(target, key, nil)
  end
  for key, value in pairs(change.set or {}) do
    native.set_frozen(target, key, value)
  end
  if type(change.metatable) == "table" or change.metatable == false then
    native.set_metatable(target, change.metatable or nil)
  end
  if change.frozen then native.freeze(target) end
end

---@param changes table<table, Change>?
function data.restore(changes)
  for target, change in pairs(changes or {}) do
    if originals[target] then
      native.call_on_own_budget(apply, target, change)
    elseif getmetatable(target) == "dormant" then
      dormant[target] = change
    else
      local mod, path = names.of(target)
      local name = mod and mod .. "/" .. path or "a table"
      problems.warn(nil, name .. " is no longer a library's, so what the match changed in it is lost")
    end
  end
end

return data
