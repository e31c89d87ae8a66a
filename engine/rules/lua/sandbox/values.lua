-- Copying, comparing and describing the plain values that mods hand to the engine.
local native = require "native"
local phase = require "sandbox.phase"

local values = {}

local sorted_keys, length = native.sorted_keys, native.length

--- Entities, handles, fields and markers have metatables; data has none.
---@param value any
---@return boolean
local function is_plain(value)
  return type(value) == "table" and getmetatable(value) == nil
end
values.is_plain = is_plain

---@param value table
---@return boolean
function values.is_list(value)
  local count = 0
  for _ in pairs(value) do
    count = count + 1
  end
  for index = 1, count do
    if value[index] == nil then return false end
  end
  return true
end

--- Objects of libraries that are copied as plain tables are, with their metatables.
---@type table<table, true>
local objects = {}
values.objects = objects

--- A deep copy that is not frozen. Shared tables and cycles stay as they were.
---@generic T
---@param value T
---@param seen table?
---@return T
local function copy(value, seen)
  if not (is_plain(value) or objects[value]) then return value end
  if seen and seen[value] then return seen[value] end
  local copied = phase.own(table.clone(value))
  if seen then seen[value] = copied end
  for key, item in pairs(copied) do
    if type(item) == "table" then
      seen = seen or { [value] = copied }
      copied[key] = copy(item, seen)
    end
  end
  return copied
end
values.copy = copy

--- Whether two values have the same contents, however deep.
---@param a any
---@param b any
---@param known table<table, table>? pairs that were found equal before, which this adds to
---@return boolean
function values.equal(a, b, known)
  local pending, seen = { a, b }, {}
  local count = 2
  while count > 0 do
    local first, second = pending[count - 1], pending[count]
    count = count - 2
    if not rawequal(first, second) then
      if type(first) ~= "table" or type(second) ~= "table" then return false end
      if native.kind(first) or native.kind(second) then return false end
      if not (rawequal(seen[first], second) or known and rawequal(known[first], second)) then
        seen[first] = second
        for key, item in pairs(first) do
          local other = rawget(second, key)
          if type(item) == "table" then
            pending[count + 1], pending[count + 2], count = item, other, count + 2
          elseif not rawequal(item, other) then
            return false
          end
        end
        for key in pairs(second) do
          if rawget(first, key) == nil then return false end
        end
      end
    end
  end
  for first, second in pairs(known and seen or {}) do
    known[first] = second
  end
  return true
end

local MOST_ITEMS = 24

--- A value as a modder would write it, cut short if it is large.
---@param value any
---@param depth integer?
---@return string
local function show(value, depth)
  if type(value) == "string" then return (string.format("%q", value):gsub("\\\n", "\\n")) end
  if type(value) ~= "table" or native.kind(value) then return native.text(value) end
  depth = depth or 3
  if next(value) == nil then return "{}" end
  local ordered, keys = pcall(sorted_keys, value)
  if depth == 0 or not ordered then return "{…}" end
  local parts, count = {}, length(value)
  for index, key in ipairs(keys) do
    if index > MOST_ITEMS then
      parts[index] = "…"
      break
    end
    local name = type(key) == "string" and key:find("^[%a_][%w_]*$") and key or "[" .. show(key, 0) .. "]"
    local listed = key == index and index <= count
    parts[index] = (listed and "" or name .. " = ") .. show(rawget(value, key), depth - 1)
  end
  return "{ " .. table.concat(parts, ", ") .. " }"
end
values.show = show

return values
