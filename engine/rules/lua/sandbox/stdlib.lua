-- Lua's standard library as mods see it: the same names, without anything that differs between
-- machines, processes or loads, and with long operations charged to the step limit.
local api = require "sandbox.api"
local native = require "native"
local phase = require "sandbox.phase"
local problems = require "sandbox.problems"

local guard, own, fail = phase.guard, phase.own, problems.fail
local shared_keys, raw_length, charge, text =
  native.shared_keys, native.raw_length, native.charge, native.text
local wrapped = native.library

for name in string.gmatch("assert error getmetatable ipairs rawequal rawget select type typeof", "%a+") do
  api[name] = wrapped._G[name] or _G[name]
end
for _, name in ipairs { "bit32", "math", "string", "table", "utf8" } do
  api[name] = table.clone(_G[name])
  for key, wrapper in pairs(wrapped[name] or {}) do
    api[name][key] = wrapper
  end
end
api._VERSION, api.tonumber, api.tostring, api.unpack =
  "Lua 5.1", wrapped._G.tonumber, text, wrapped.table.unpack

---@param value any
---@param wanted string
---@param name string
local function expect(value, wanted, name)
  if type(value) ~= wanted then fail(name .. " needs a " .. wanted .. ", not " .. text(value)) end
end

---@param target any
---@param name string
local function writable(target, name)
  expect(target, "table", name)
  phase.must_own(target)
end

-- Iteration ---------------------------------------------------------------------------------------

--- An iterator keeps its place, so one that outlives loading or a memo is state that a save would lose.
---@param iterator function
---@return function
local function mortal(iterator)
  local maker = guard.maker
  if not maker then return iterator end
  return function()
    if guard.maker ~= maker then
      local where = maker == "load" and "while loading" or "in a `memo`"
      fail("this iterator was made " .. where, "keep a list, and its place in `state`")
    end
    return iterator()
  end
end

---@param target table
---@return function
function api.pairs(target)
  local keys, index = shared_keys(target), 0
  return mortal(function()
    while true do
      index = index + 1
      local key
      if type(keys) == "table" then
        key = keys[index]
      elseif index <= keys then
        key = index
      end
      if key == nil then return nil end
      local value = rawget(target, key)
      if value ~= nil then return key, value end
    end
  end)
end

api.next, api.rawlen = native.next, raw_length

-- Tables ------------------------------------------------------------------------------------------

local tables = api.table

---@param target table
---@param visit fun(key: any, value: any): any
---@return any
function tables.foreach(target, visit)
  expect(visit, "function", "table.foreach")
  for key, value in api.pairs(target) do
    local result = visit(key, value)
    if result ~= nil then return result end
  end
end

---@param list table
---@param visit fun(index: integer, value: any): any
---@return any
function tables.foreachi(list, visit)
  expect(list, "table", "table.foreachi")
  expect(visit, "function", "table.foreachi")
  for index = 1, raw_length(list) do
    local result = visit(index, rawget(list, index))
    if result ~= nil then return result end
  end
end

---@param a any
---@param b any
---@return boolean
local function ascending(a, b)
  return a < b
end

--- Stable: a merge sort, over runs that insertion has sorted.
---@param list table
---@param count integer
---@param less fun(a: any, b: any): boolean
local function merge_sort(list, count, less)
  local width = 8
  for first = 1, count, width do
    for index = first + 1, math.min(first + width - 1, count) do
      local value, at = list[index], index
      while at > first and less(value, list[at - 1]) do
        list[at] = list[at - 1]
        at = at - 1
      end
      list[at] = value
    end
  end
  local spare = {}
  while width < count do
    for first = 1, count - width, 2 * width do
      local left, right, last, at = 1, first + width, math.min(first + 2 * width - 1, count), first
      table.move(list, first, right - 1, 1, spare)
      while left <= width do
        if right <= last and less(list[right], spare[left]) then
          list[at], right = list[right], right + 1
        else
          list[at], left = spare[left], left + 1
        end
        at = at + 1
      end
    end
    width = 2 * width
  end
end

--- It sorts a copy, so that a comparison that fails leaves the list as it was.
---@param list table
---@param less (fun(a: any, b: any): boolean)?
function tables.sort(list, less)
  writable(list, "table.sort")
  if less ~= nil then expect(less, "function", "table.sort") end
  local count = raw_length(list)
  charge(4 + count / 8)
  if table.isfrozen(list) then error("attempt to modify a readonly table", 0) end
  local items = table.move(list, 1, count, 1, table.create(count))
  merge_sort(items, count, less or ascending)
  table.move(items, 1, count, 1, list)
end

---@param original table
---@return table
function tables.clone(original)
  if type(original) ~= "table" or type(getmetatable(original)) ~= "string" then
    if guard.read_only then phase.must_own_forwarded(native.metatable(original)) end
    return own(table.clone(original))
  end
  -- A trait's table or `state`, whose metatable is the engine's.
  local copy = own {}
  for key, value in pairs(original) do
    copy[key] = value
  end
  return copy
end

for _, name in ipairs { "create", "pack" } do
  local make = tables[name]
  tables[name] = function(...)
    return own(make(...))
  end
end

---@param target table
---@param key any
---@param value any
---@return table
function api.rawset(target, key, value)
  writable(target, "rawset")
  return rawset(target, key, value)
end

--- The tables that the engine goes on changing.
local LIVE = { state = true, trait = true, me = true }

---@param target table
---@param meta table?
---@return table
function api.setmetatable(target, meta)
  writable(target, "setmetatable")
  if type(meta) ~= "table" then return setmetatable(target, meta) end
  local is_frozen = table.isfrozen(meta)
  -- Libraries make weak caches as they load. Lua never promises to collect, so a strong one is as right.
  if guard.loading and rawget(meta, "__mode") then native.set_frozen(meta, "__mode", nil) end
  if rawget(meta, "__mode") then
    fail(
      "weak tables depend on when garbage is collected",
      "use an ordinary table, and remove entries yourself"
    )
  end
  if LIVE[getmetatable(meta)] then
    fail(
      "a metatable is frozen, so `state` or a trait cannot be one",
      "write setmetatable(t, { __index = … })"
    )
  end
  if guard.read_only then
    if not is_frozen then phase.must_own(meta) end
    phase.must_own_forwarded(meta)
  end
  setmetatable(target, meta)
  -- Otherwise it could be made weak afterwards. What loading makes is checked when loading ends.
  if not (is_frozen or guard.loading or phase.constants[meta]) then native.freeze(meta) end
  return target
end

-- Text --------------------------------------------------------------------------------------------

local strings = api.string

---@param subject string
---@param pattern string
---@return function
function strings.gmatch(subject, pattern)
  local iterator, price = wrapped.string.gmatch(subject, pattern)
  return mortal(price == 1 and iterator or function()
    return native.call_at_price(price, iterator)
  end)
end

---@param subject string
---@param separator string?
---@return string[]
function strings.split(subject, separator)
  charge(string.len(subject) / 8 * (1 + string.len(separator or ",") / 512))
  local parts = string.split(subject, separator)
  charge(#parts)
  return own(parts)
end

local string_meta = native.metatable ""
native.set_frozen(string_meta, "__index", strings)
native.freeze(string_meta)

-- Numbers -----------------------------------------------------------------------------------------

function api.math.randomseed()
  fail("the match's generator is seeded by the engine and saved", "remove this call, and pass --seed instead")
end

-- Errors ------------------------------------------------------------------------------------------

-- An error is a C++ exception, which takes as long as hundreds of steps.
local ERROR_STEPS = 500

---@param event_depth integer as it was before the call
---@param ok boolean
---@return boolean, any ...
local function caught(event_depth, ok, ...)
  if ok then return true, ... end
  local raised = ...
  -- How much memory is free differs between machines, so no mod may carry on without it.
  if raised == "not enough memory" then native.out_of_memory() end
  charge(ERROR_STEPS)
  guard.event_depth = event_depth
  problems.caught()
  -- A mod may save the text, and the engine's own lines move from one release to the next.
  if type(raised) == "string" and string.byte(raised) == 91 then
    charge(string.len(raised) / 16)
    raised = string.gsub(raised, "^%[engine%][^:]*:%d+: ", "")
  end
  return false, raised
end

---@return boolean, any ...
function api.pcall(...)
  return caught(guard.event_depth, pcall(...))
end

---@param run function
---@param handler function
---@return boolean, any ...
function api.xpcall(run, handler, ...)
  -- The handler runs afterwards: with no `debug` library, it could not tell the difference.
  local results = table.pack(api.pcall(run, ...))
  if results[1] then return table.unpack(results, 1, results.n) end
  return false, (select(2, api.pcall(handler, results[2])))
end
