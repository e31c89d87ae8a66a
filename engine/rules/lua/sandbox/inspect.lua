-- `inspect` and `print`: any value as text that is the same on every machine.
local api = require "sandbox.api"
local native = require "native"
local phase = require "sandbox.phase"
local problems = require "sandbox.problems"

--- What is left of the room for one value.
---@class Sheet
---@field items integer
---@field open table<table, true> the tables that are being shown
---@field is_flat boolean? whether it all goes on one line

local inspect = {}

local text = native.text
local DEPTH, MOST_DEPTH, MOST_ITEMS, WIDTH = 6, 64, 1000, 80
local KEYWORDS = {}
for word in
  string.gmatch(
    "and break do else elseif end false for function if in local nil not or repeat return then true until while",
    "%l+"
  )
do
  KEYWORDS[word] = true
end

---@param value table
---@return boolean
local function names_itself(value)
  local meta = native.metatable(value)
  return meta ~= nil and rawget(meta, "__tostring") ~= nil
end

--- A value without what is in it.
---@param value any
---@return string
local function brief(value)
  if type(value) == "string" then
    native.charge(#value / 16)
    return (string.gsub(string.format("%q", value), "\\\n", "\\n"))
  end
  if type(value) ~= "table" or native.kind(value) then return text(value) end
  return next(value) == nil and "{}" or "{…}"
end

--- A table's keys in order, and a line for each entry whose key has no place in that order.
---@param held table
---@return any[], string[]
local function entries_of(held)
  local ordered, keys = pcall(native.sorted_keys, held)
  if ordered then return keys, {} end
  local plain, others = {}, {}
  for key, value in pairs(held) do
    if type(key) == "function" or type(key) == "thread" or type(key) == "table" and not native.kind(key) then
      others[#others + 1] = "[" .. brief(key) .. "] = " .. brief(value)
    else
      plain[key] = true
    end
  end
  table.sort(others)
  return native.sorted_keys(plain), others
end

---@param parts string[]
---@param indent string
---@param sheet Sheet
---@return string
local function in_braces(parts, indent, sheet)
  if not parts[1] then return "{}" end
  local line = "{ " .. table.concat(parts, ", ") .. " }"
  native.charge(#line / 16)
  if sheet.is_flat or #indent + #line <= WIDTH and not string.find(line, "\n", 1, true) then return line end
  return "{\n  " .. indent .. table.concat(parts, ",\n  " .. indent) .. ",\n" .. indent .. "}"
end

local show

---@param held table
---@param depth integer
---@param indent string
---@param sheet Sheet
---@return string
local function show_entries(held, depth, indent, sheet)
  local parts, listed, inner = {}, 0, indent .. "  "
  local keys, others = entries_of(held)
  sheet.open[held] = true
  for index = 1, #keys + #others do
    local key = keys[index]
    if sheet.items <= 0 then
      parts[index] = "… " .. #keys + #others - index + 1 .. " more"
      break
    end
    sheet.items = sheet.items - 1
    local name = ""
    if key == listed + 1 then
      listed = listed + 1
    elseif type(key) == "string" and string.find(key, "^[%a_][%w_]*$") and not KEYWORDS[key] then
      name = key .. " = "
    elseif key ~= nil then
      name = "[" .. show(key, math.min(1, depth - 1), inner, sheet) .. "] = "
    end
    parts[index] = key == nil and others[index - #keys]
      or name .. show(rawget(held, key), depth - 1, inner, sheet)
  end
  sheet.open[held] = nil
  return in_braces(parts, indent, sheet)
end

---@param value any
---@param depth integer
---@param indent string
---@param sheet Sheet
---@return string
function show(value, depth, indent, sheet)
  if type(value) ~= "table" then return brief(value) end
  if names_itself(value) then return text(value) end
  if sheet.open[value] then return "<cycle>" end
  return depth > 0 and show_entries(value, depth, indent, sheet) or brief(value)
end

--- An entity's place, team and traits, without what is the engine's.
---@param entity Entity
---@return table
local function contents_of(entity)
  local contents = {}
  for _, key in ipairs(native.sorted_keys(entity)) do
    if key ~= "id" and key ~= "prototype" and string.sub(key, 1, 1) ~= "_" then
      contents[key] = rawget(entity, key)
    end
  end
  contents.dead = rawget(entity, "_dead") and true or nil
  if phase.readable and not contents.dead then
    contents.x, contents.y = entity:position()
  end
  return contents
end

---@param value any
---@param depth integer?
---@return string
function api.inspect(value, depth)
  if depth ~= nil and (type(depth) ~= "number" or depth ~= depth) then
    problems.fail("inspect's depth must be a number, not " .. brief(depth))
  end
  local sheet, levels = { items = MOST_ITEMS, open = {} }, math.min(depth or DEPTH, MOST_DEPTH)
  if native.kind(value) ~= "entity" or levels <= 0 then return show(value, levels, "", sheet) end
  return text(value) .. " " .. show(contents_of(value), levels, "", sheet)
end

--- A value on one line, with only so many of the items in it.
---@param value any
---@param items integer
---@return string
function inspect.line(value, items)
  return show(value, 2, "", { items = items, open = {}, is_flat = true })
end

function api.print(...)
  local parts = table.pack(...)
  for index = 1, parts.n do
    local value = parts[index]
    parts[index] = type(value) == "table" and not names_itself(value) and api.inspect(value) or text(value)
  end
  native.print(table.concat(parts, "\t"))
end

return inspect
