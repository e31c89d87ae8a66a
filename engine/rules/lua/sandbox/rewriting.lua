-- What rewritten source calls, in the order in which `rewrite.rs` names it.
local api = require "sandbox.api"
local closures = require "save.closures"
local frames = require "scripts.frames"
local names = require "save.names"
local native = require "native"
local origins = require "save.table_identity"
local phase = require "sandbox.phase"
local problems = require "sandbox.problems"

local guard, sorter = phase.guard, native.sorter

--- What the header of each `for … in` passes through.
---@param iterator any
---@param target any
---@param key any
---@return any, any, any
local function each(iterator, target, key)
  if iterator == native.next and key == nil then return sorter, target end
  if type(iterator) ~= "table" then return iterator, target, key end
  local meta = native.metatable(iterator)
  local custom = meta and rawget(meta, "__iter")
  if custom then return each(custom(iterator)) end
  if meta and rawget(meta, "__call") then return iterator, target, key end
  return sorter, iterator
end

---@param target any
---@param line integer
local function refuse_write(target, line)
  -- Anything else fails by itself, with Lua's own message.
  if type(target) == "table" then
    problems.at_line(line)
    phase.refuse "changing this table"
  end
end

---@param name string
---@param maker "load"|table
local function refuse_capture(name, maker)
  local outlived = maker == "load" and "loading" or "its `memo`"
  problems.fail(
    '"' .. name .. '" is a local that outlives ' .. outlived .. ", so a change to it would be lost on load",
    "keep it in `state { " .. name .. " = … }`, where it is saved"
  )
end

---@param name string
---@param value any
local function name_local(name, value)
  local kind = guard.loading and type(value)
  if kind ~= "table" and kind ~= "function" then return end
  local file = native.caller()
  if kind == "table" then origins.name(file, name, value) end
  if not closures.has_file(file) then names.note(file, name, value) end
end

return {
  guard,
  api.math.pow,
  each,
  refuse_write,
  refuse_capture,
  name_local,
  native.charge,
  function(line, is_beginning)
    if guard.trace then guard.trace(line, is_beginning) end
  end,
  frames.rewritten,
  sorter,
  native.has_keys,
  -- Luau would drop an empty loop whose bounds it knew.
  1,
}
