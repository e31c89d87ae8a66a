-- The numbers of a match, for the charts of a what-if: those in each mod's state, and for each prototype its count and
-- the sum of each field of its traits.
local entities = require "world.entities"
local native = require "native"
local state = require "world.state"
local values = require "sandbox.values"

---@alias Measure { [1]: string, [2]: number, [3]: number } a name, a sum and the greatest of its numbers

local measures = {}

--- A mod's state is followed this many tables deep.
local DEPTH, MOST_OF_STATE = 3, 2000

---@param found Measure[] also by name
---@param name string
---@param number number
local function add(found, name, number)
  if not found[name] then
    found[name] = { name, 0, 0 }
    found[#found + 1] = found[name]
  end
  local measure = found[name]
  measure[2], measure[3] = measure[2] + number, math.max(measure[3], number)
end

--- Visits the finite numbers under keys of text, but for the engine's own.
---@param held table
---@param path string
---@param depth integer
---@param visit fun(path: string, number: number): boolean? true ends it
---@return boolean?
local function each_number(held, path, depth, visit)
  local keys = {}
  for key in pairs(held) do
    keys[#keys + 1] = type(key) == "string" and not string.find(key, "^_") and key or nil
  end
  table.sort(keys)
  for _, key in ipairs(keys) do
    local value = held[key]
    local inner = path .. (string.find(key, "^%a[%w_]*$") and "." .. key or "[" .. values.show(key) .. "]")
    if type(value) == "number" and value - value == 0 then
      if visit(inner, value) then return true end
    elseif type(value) == "table" and depth > 1 and not native.kind(value) then
      if each_number(value, inner, depth - 1, visit) then return true end
    end
  end
  return nil
end

---@param found Measure[]
---@param entity Entity
local function add_entity(found, entity)
  local name = entity.prototype.name
  add(found, name .. ", how many", 1)
  for _, trait in ipairs(entities.shape(entity).traits) do
    each_number(entity[trait], name .. "." .. trait, 1, function(path, number)
      add(found, path .. ", in all", number)
    end)
  end
end

---@return Measure[]
function measures.take()
  local found = {}
  for _, mod in ipairs(native.sorted_keys(state.mods)) do
    each_number(state.mods[mod].saved, mod .. " state", DEPTH, function(path, number)
      add(found, path, number)
      return #found >= MOST_OF_STATE
    end)
  end
  for _, entity in ipairs(entities.all()) do
    native.call_on_own_budget(add_entity, found, entity)
  end
  return found
end

return measures
