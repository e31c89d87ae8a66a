-- The config that an entity reads through a trait: its prototype's, then its own, then modifiers.
local fields = require "fields"
local native = require "native"
local registry = require "registry"
local traits = require "traits"
local values = require "values"

--- What all entities of one prototype share for one trait.
---@class Mould
---@field meta table
---@field state table the starting state
---@field deep string[] its keys that hold tables, which each entity needs its own copy of

local config = {}

local prototypes = registry.lookup "prototype"
---@type table<Prototype, table<string, Mould>>
local moulds = {}

---@param trait TraitDefinition
---@param settings table
---@return table
local function metatable_for(trait, settings)
  return native.register_kind(
    { __index = settings, __newindex = trait.refuse_write, __metatable = "trait" },
    "trait"
  )
end

---@param prototype Prototype
---@param name string a trait, which the prototype need not have
---@return Mould
function config.mould(prototype, name)
  moulds[prototype] = moulds[prototype] or {}
  local mould = moulds[prototype][name]
  if mould then return mould end
  local trait, definition, settings = traits.named[name], prototypes[prototype], {}
  local given = definition and definition.values[name]
  mould = { meta = metatable_for(trait, settings), state = {}, deep = {} }
  for _, key in ipairs(trait.all.names) do
    local value = fields.default(trait.all.fields[key])
    if given then value = given[key] end
    if trait.config.fields[key] then
      settings[key] = value
    else
      mould.state[key] = value
      if values.is_plain(value) then table.insert(mould.deep, key) end
    end
  end
  moulds[prototype][name] = mould
  return mould
end

--- A new entity's table for a trait.
---@param mould Mould
---@return table
function config.cast(mould)
  local cast = table.clone(mould.state)
  for _, key in ipairs(mould.deep) do
    cast[key] = values.copy(cast[key])
  end
  return setmetatable(cast, mould.meta)
end

---@param sums table<string, table>?
---@param modifiers table[]?
---@param entity Entity
---@param name string
---@return table<string, table>?
local function add_up(sums, modifiers, entity, name)
  for _, modifier in ipairs(modifiers or {}) do
    if modifier.trait == name and (not modifier.with or rawget(entity, modifier.with)) then
      sums = sums or {}
      local sum = sums[modifier.field] or { add = 0, times = 1, min = -math.huge, max = math.huge }
      sum.add, sum.times = sum.add + (modifier.add or 0), sum.times * (modifier.times or 1)
      sum.min, sum.max =
        math.max(sum.min, modifier.min or sum.min), math.min(sum.max, modifier.max or sum.max)
      sums[modifier.field] = sum
    end
  end
  return sums
end

--- Points an entity's trait at the config that it should read now.
---@param entity Entity
---@param name string
function config.refresh(entity, name)
  local trait, held = traits.named[name], rawget(entity, name)
  if not (trait and held) then return end
  local meta = config.mould(entity.prototype, name).meta
  local owner, overrides = rawget(entity, "_owner"), rawget(entity, "_config")
  local own, granted = rawget(entity, "_modifiers"), owner and rawget(owner, "_grants")
  local sums = (own or granted) and add_up(add_up(nil, granted, entity, name), own, entity, name)
  overrides = overrides and overrides[name]
  if sums or overrides then
    local settings = table.clone(meta.__index)
    for key, value in pairs(overrides or {}) do
      if trait.config.fields[key] then settings[key] = value end
    end
    for key, sum in pairs(sums or {}) do
      local field = trait.config.fields[key]
      if field and type(settings[key]) == "number" then
        local value = math.min(math.max((settings[key] + sum.add) * sum.times, sum.min), sum.max)
        value = math.min(math.max(value, field.min or value), field.max or math.huge)
        settings[key] = field.type == "integer" and math.floor(value + 1e-9) or value
      end
    end
    meta = metatable_for(trait, settings)
  end
  native.set_metatable(held, meta)
  if trait.sync and not rawget(entity, "_dead") then trait.sync(entity) end
end

return config
