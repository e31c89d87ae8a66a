-- Lua's standard library as mods see it: the same names, without anything that differs between
-- machines, processes or loads, and with long operations charged to the step limit.
local api = require "api"
local native = require "native"
local phase = require "phase"
local problems = require "problems"

local guard, own, fail = phase.guard, phase.own, problems.fail
local length, sorted_keys, charge, text = native.length, native.sorted_keys, native.charge, native.text

for name in string.gmatch("assert error ipairs rawequal rawget select tonumber type typeof", "%a+") do
  api[name] = _G[name]
end
api._VERSION = "Lua 5.1"
api.bit32, api.utf8 = table.clone(bit32), table.clone(utf8)

---@param target any
---@param name string
local function writable(target, name)
  if type(target) ~= "table" then fail(name .. " needs a table, not " .. text(target)) end
  if guard.look and not guard.own[target] then phase.refuse("changing this table") end
end

-- Iteration ---------------------------------------------------------------------------------------

--- An iterator keeps its place, so one that outlives loading is state that a save would lose.
---@param iterator function
---@return function
local function mortal(iterator)
  if not guard.loading then return iterator end
  return function()
    if not guard.loading then
      fail("this iterator was made while loading", "keep a list, and its place in `state`")
    end
    return iterator()
  end
end

---@param target table
---@return function
local function sorted_pairs(target)
  if type(target) ~= "table" then fail("pairs needs a table, not " .. text(target)) end
  local keys, index = sorted_keys(target), 0
  return mortal(function()
    while true do
      index = index + 1
      local key = keys[index]
      if key == nil then return nil end
      local value = rawget(target, key)
      if value ~= nil then return key, value end
    end
  end)
end

api.pairs, api.next, api.rawlen = sorted_pairs, native.next, native.raw_length

--- What the header of each `for … in` passes through.
---@param iterator any
---@param target any
---@param key any
---@return any, any, any
local function each(iterator, target, key)
  if iterator == native.next and key == nil then return sorted_pairs(target) end
  if type(iterator) ~= "table" then return iterator, target, key end
  local meta = native.metatable(iterator)
  local custom = meta and rawget(meta, "__iter")
  if custom then return each(custom(iterator)) end
  if meta and rawget(meta, "__call") then return iterator, target, key end
  return sorted_pairs(iterator)
end

-- Tables ------------------------------------------------------------------------------------------

local raw_length = native.raw_length
local tables = { getn = raw_length, isfrozen = table.isfrozen }
api.table = tables

---@param list table
function tables.insert(list, ...)
  if guard.look or type(list) ~= "table" then writable(list, "table.insert") end
  local count, given = raw_length(list), select("#", ...)
  if given == 1 then
    rawset(list, count + 1, (...))
  elseif given == 2 then
    local at, value = ...
    if type(at) ~= "number" then fail("table.insert needs a number as the position, not " .. text(at)) end
    if at >= 1 and at <= count then
      charge((count - at) / 16)
      table.move(list, at, count, at + 1)
    end
    rawset(list, at, value)
  else
    fail("table.insert takes a list and a value, or a list, a position and a value")
  end
end

---@param list table
---@param at integer?
---@return any
function tables.remove(list, at)
  if guard.look or type(list) ~= "table" then writable(list, "table.remove") end
  local count = raw_length(list)
  at = at or count
  if not (at >= 1 and at <= count) then return nil end
  local value = rawget(list, at)
  if at < count then
    charge((count - at) / 16)
    table.move(list, at + 1, count, at)
  end
  rawset(list, count, nil)
  return value
end

---@param from table
---@param first integer
---@param last integer
---@param at integer
---@param to table?
---@return table
function tables.move(from, first, last, at, to)
  writable(to or from, "table.move")
  charge((last - first) / 4)
  return table.move(from, first, last, at, to)
end

---@param list table
---@param separator string?
---@param first integer?
---@param last integer?
---@return string
function tables.concat(list, separator, first, last)
  local count = raw_length(list)
  charge(count / 4)
  return table.concat(list, separator, first or 1, last or count)
end

---@param list table
---@param first integer?
---@param last integer?
---@return any ...
function tables.unpack(list, first, last)
  return table.unpack(list, first or 1, last or raw_length(list))
end
api.unpack = tables.unpack

---@param list table
---@param value any
---@param first integer?
---@return integer?
function tables.find(list, value, first)
  local at = table.find(list, value, first)
  charge((at or raw_length(list)) / 16)
  return at
end

---@param target table
---@return number
function tables.maxn(target)
  local most = 0
  for key in pairs(target) do
    if type(key) == "number" and key > most then most = key end
  end
  return most
end

---@param a any
---@param b any
---@return boolean
local function ascending(a, b)
  return a < b
end

--- Stable: a merge sort, over runs that insertion has sorted.
---@param list table
---@param less (fun(a: any, b: any): boolean)?
function tables.sort(list, less)
  writable(list, "table.sort")
  less = less or ascending
  local count, width = raw_length(list), 8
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

---@param original table
---@return table
function tables.clone(original)
  if type(original) ~= "table" or type(getmetatable(original)) ~= "string" then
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
  local make = table[name]
  tables[name] = function(...)
    return own(make(...))
  end
end

for name, change in pairs { clear = table.clear, freeze = table.freeze } do
  tables[name] = function(target)
    writable(target, "table." .. name)
    charge(raw_length(target) / 16)
    return change(target)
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

---@param target table
---@param meta table?
---@return table
function api.setmetatable(target, meta)
  writable(target, "setmetatable")
  if type(meta) == "table" and not table.isfrozen(meta) then
    -- Libraries make weak caches as they load. Lua never promises to collect, so a strong one is as right.
    if guard.loading then rawset(meta, "__mode", nil) end
    if rawget(meta, "__mode") then
      fail(
        "weak tables depend on when garbage is collected",
        "use an ordinary table, and remove entries yourself"
      )
    end
    -- Otherwise it could be made weak afterwards. What loading makes is checked when loading ends.
    if not guard.loading then
      writable(meta, "setmetatable")
      native.freeze(meta)
    end
  end
  return setmetatable(target, meta)
end
api.getmetatable = getmetatable

-- Text --------------------------------------------------------------------------------------------

local strings = table.clone(string)
api.string, api.tostring = strings, text

--- The letter that formats an argument.
---@param pattern string
---@param index integer
---@return string?
local function conversion(pattern, index)
  for letter in string.gmatch(pattern, "%%[^%a%%*]*(.)") do
    if letter ~= "%" then index = index - 1 end
    if index == 0 then return letter end
  end
end

---@param pattern string
---@return string
function strings.format(pattern, ...)
  local given = table.pack(...)
  charge(4 * given.n)
  for index = 1, given.n do
    local value = given[index]
    if value ~= value then
      -- The sign of a NaN differs between processors, and C prints it. So does the unsigned integer that it makes.
      charge(string.len(pattern) / 8)
      given[index] = string.find(conversion(pattern, index) or "", "[ouxX]") and 2 ^ 63 or math.abs(value)
    elseif type(value) ~= "number" then
      given[index] = text(value)
    end
  end
  return string.format(pattern, table.unpack(given, 1, given.n))
end

---@param subject string
---@param pattern string
---@return any ...
function strings.find(subject, pattern, ...)
  -- A plain search compares without ever stopping for the step limit.
  charge(string.len(subject) / 64 * (1 + string.len(pattern) / 64))
  return string.find(subject, pattern, ...)
end

---@param subject string
---@param pattern string
---@return function
function strings.gmatch(subject, pattern)
  return mortal(string.gmatch(subject, pattern))
end

---@param subject string
---@param separator string?
---@return string[]
function strings.split(subject, separator)
  charge(string.len(subject) / 8 * (1 + string.len(separator or ",") / 512))
  return own(string.split(subject, separator))
end

---@param subject string
---@param count integer
---@return string
function strings.rep(subject, count)
  charge(string.len(subject) * math.max(count, 0) / 64)
  return string.rep(subject, count)
end

local string_meta = native.metatable ""
native.set_frozen(string_meta, "__index", strings)
native.freeze(string_meta)

function api.print(...)
  local parts = table.pack(...)
  for index = 1, parts.n do
    parts[index] = text(parts[index])
  end
  native.print(table.concat(parts, "\t"))
end

-- Numbers -----------------------------------------------------------------------------------------

local maths = table.clone(native.maths)
api.math = maths
for name in
  string.gmatch("abs ceil clamp deg floor fmod huge ldexp max min modf pi rad round sign sqrt", "%a+")
do
  maths[name] = math[name]
end

---@param number number
---@return number, integer
function maths.frexp(number)
  local fraction, exponent = math.frexp(number)
  -- C gives an infinity or a NaN whatever exponent was lying in memory.
  return fraction, math.abs(fraction) < 1 and exponent or 0
end

function maths.randomseed()
  fail("the match's generator is seeded by the engine and saved", "remove this call, and pass --seed instead")
end

-- Errors ------------------------------------------------------------------------------------------

-- An error is a C++ exception, which takes as long as hundreds of steps.
local ERROR_STEPS = 500

---@param ok boolean
---@return boolean, any ...
local function caught(ok, ...)
  if not ok then
    -- How much memory is free differs between machines, so no mod may carry on without it.
    if (...) == "not enough memory" then native.out_of_memory() end
    charge(ERROR_STEPS)
  end
  return ok, ...
end

---@param run function
---@return boolean, any ...
function api.pcall(run, ...)
  return caught(pcall(run, ...))
end

---@param run function
---@param handler function
---@return boolean, any ...
function api.xpcall(run, handler, ...)
  -- The handler runs afterwards: with no `debug` library, it could not tell the difference.
  local results = table.pack(caught(pcall(run, ...)))
  if results[1] then return table.unpack(results, 1, results.n) end
  return false, (select(2, caught(pcall(handler, results[2]))))
end

-- What rewritten source calls ---------------------------------------------------------------------

---@param target any
---@param line integer
local function refuse_write(target, line)
  -- Anything else fails by itself, with Lua's own message.
  if type(target) == "table" then
    problems.at_line(line)
    phase.refuse("changing this table")
  end
end

---@param name string
local function refuse_capture(name)
  fail(
    '"' .. name .. '" is a local that outlives loading, so a change to it would be lost on load',
    "keep it in `state { " .. name .. " = … }`, where it is saved"
  )
end

return { guard, length, native.maths.pow, each, refuse_write, refuse_capture }
