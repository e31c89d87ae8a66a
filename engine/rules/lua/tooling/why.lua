-- Every change of one value. In a traced VM, it is read after each statement of a mod, and as each block begins.
local api = require "sandbox.api"
local locals = require "tooling.locals"
local native = require "native"
local graph_handles = require "save.graph_handles"
local phase = require "sandbox.phase"
local problems = require "sandbox.problems"
local state = require "world.state"
local values = require "sandbox.values"

local why = {}

local FORMS =
  "write an entity's number and a field, as in #73.health.left, or a mod's state, as in pond.state.list[1]"
local COORDINATES = { x = 1, y = 2 }

---@type fun(): any
local read
local last
local writes = {}

---@param path string
---@param rest string
---@return any[]
local function parse_keys(path, rest)
  local keys = {}
  while rest ~= "" do
    local key, after = string.match(rest, "^%.([%a_][%w_]*)(.*)")
    if not key then
      key, after = select(2, string.match(rest, "^%[%s*([\"'])(.-)%1%s*%](.*)"))
    end
    if not key then
      key, after = string.match(rest, "^%[([^%]]*)%](.*)")
      key = key and tonumber(key)
    end
    if not key then problems.fail('"' .. path .. '" is not a path to a value', FORMS) end
    keys[#keys + 1], rest = key, after
  end
  return keys
end

--- A trait's config counts too. No other metatable is asked, since a mod's might change something.
---@param value any
---@param keys any[]
---@return any
local function follow(value, keys)
  for _, key in ipairs(keys) do
    if type(value) ~= "table" then return nil end
    local found = rawget(value, key)
    if found == nil and getmetatable(value) == "trait" then found = value[key] end
    value = found
  end
  return value
end

---@param path string
---@return fun(): any
local function reader_of(path)
  local id, rest = string.match(path, "^#(%d+)(.*)")
  if id then
    local number, keys = tonumber(id), parse_keys(path, rest)
    local axis = #keys == 1 and COORDINATES[keys[1]]
    return function()
      local entity = native.living[number]
      if axis and entity then return (select(axis, entity:position())) end
      return follow(entity, keys)
    end
  end
  local mod, after = string.match(path, "^([^.]+)%.state(.*)")
  if not mod then problems.fail('"' .. path .. '" is not a path to a value', FORMS) end
  if not api.mods.has(mod) then
    problems.fail(
      'this replay has no mod "' .. mod .. '"',
      problems.suggest(mod, native.sorted_keys(state.mods))
    )
  end
  local keys = parse_keys(path, after)
  return function()
    return follow(state.root.state[mod], keys)
  end
end

---@param value any
---@param line integer? nil if it was not written in the function that is running
---@param is_running boolean
local function note(value, line, is_running)
  local write = { tick = state.root.tick, old = values.copy(last), new = values.copy(value) }
  -- Showing a value may call a `__tostring`, which must change nothing.
  local stack = is_running and phase.during("check", {}, locals.stack, false) or {}
  local own = table.remove(stack, 1)
  if line then
    write.file, write.line = string.match(own, "^(.-):%d+"), line
  elseif is_running then
    -- The engine wrote it, for the line that has called the engine, if one has.
    while stack[1] and not write.file do
      local file, at = string.match(table.remove(stack, 1), '^([^"]-):(%d+)')
      write.file, write.line = file, tonumber(at)
    end
  end
  write.causes = stack
  writes[#writes + 1], last = write, value
end

---@param value any
---@return boolean
local function has_changed(value)
  return not rawequal(value, last) and (value == value or last == last)
end

---@param line integer? that of the statement that has ended or whose block begins; nil as a function begins
local function look(line)
  if phase.now ~= "run" then return end
  local value = read()
  if has_changed(value) then note(value, line, true) end
end

--- Starts to watch a value, and gives it.
---@param path string
---@return GraphHandle
function why.watch(path)
  read = reader_of(string.match(path, "^%s*(.-)%s*$"))
  last, phase.guard.trace = read(), look
  return graph_handles.plain(last)
end

--- The writes since the last call.
---@return GraphHandle
function why.take()
  local value = read()
  if has_changed(value) then note(value, nil, false) end
  local taken = writes
  writes = {}
  return graph_handles.plain(taken)
end

return why
