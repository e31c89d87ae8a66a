-- The config that an entity reads through a trait: its prototype's, then its own, then modifiers.
local api = require "sandbox.api"
local fields = require "definitions.fields"
local modifier_sums = require "world.modifier_sums"
local native = require "native"
local phase = require "sandbox.phase"
local registry = require "definitions.registry"
local traits = require "definitions.traits"
local values = require "sandbox.values"
require "sandbox.memo"

--- What all entities of one prototype share for one trait.
---@class Template
---@field trait TraitDefinition
---@field meta table
---@field detached table the metatable once the trait is removed or its entity dead
---@field state table the starting state
---@field deep string[] its keys that hold tables, which each entity needs its own copy of

local config = {}

local prototypes = registry.lookup "prototype"
---@type table<Prototype, table<string, Template>>
local templates = {}

---@param template Template
---@param settings table
---@param origin table? for a trait that no living entity has
---@return table
local function metatable_for(template, settings, origin)
  local meta = { __index = settings, __newindex = template.trait.refuse_write, __metatable = "trait" }
  meta.template, meta.origin = template, origin
  return native.register_kind(meta, origin and "detached" or "trait")
end

---@param prototype Prototype
---@param name string
---@return Template
local function new_template(prototype, name)
  local trait, definition, settings = traits.named[name], prototypes[prototype], {}
  local given = definition and definition.values[name]
  local template = { trait = trait, state = {}, deep = {} }
  template.meta = metatable_for(template, settings)
  template.detached = metatable_for(template, settings, { prototype = prototype, trait = name })
  for _, key in ipairs(trait.all.names) do
    local value = fields.default(trait.all.fields[key])
    if given then value = given[key] end
    if trait.config.fields[key] then
      settings[key] = value
    else
      template.state[key] = value
      if values.is_plain(value) or values.objects[value] then table.insert(template.deep, key) end
    end
  end
  templates[prototype][name] = template
  return template
end

---@param prototype Prototype
---@param name string a trait, which the prototype need not have
---@return Template
function config.template(prototype, name)
  templates[prototype] = templates[prototype] or {}
  return templates[prototype][name] or native.call_on_own_budget(new_template, prototype, name)
end

--- A new entity's table for a trait.
---@param template Template
---@return table
function config.instantiate(template)
  local instance = table.clone(template.state)
  for _, key in ipairs(template.deep) do
    instance[key] = values.copy(instance[key])
  end
  return setmetatable(instance, template.meta)
end

--- For config that the board mirrors, and so must not change unseen. A memo's table is the same one after a load.
local frozen_list = api.memo(function(...)
  return phase.own { ... }
end)

--- Points an entity's trait at the config that it should read now.
---@param entity Entity
---@param name string
function config.refresh(entity, name)
  local trait, held = traits.named[name], rawget(entity, name)
  if not (trait and held) then return end
  local template = config.template(entity.prototype, name)
  local meta = template.meta
  local owner, overrides = rawget(entity, "_owner"), rawget(entity, "_config")
  local own, granted = rawget(entity, "_modifiers"), owner and rawget(owner, "_grants")
  local sums = (own or granted) and modifier_sums.of(entity, name, granted, own)
  overrides = overrides and overrides[name]
  if sums or overrides then
    local settings = table.clone(meta.__index)
    for key, value in pairs(overrides or {}) do
      if trait.sync and type(value) == "table" and not table.isfrozen(value) then
        value = frozen_list(table.unpack(value))
      end
      if trait.config.fields[key] then settings[key] = value end
    end
    for key, sum in pairs(sums or {}) do
      local field = trait.config.fields[key]
      if field and type(settings[key]) == "number" then
        local value = (settings[key] + sum.add) * sum.times
        -- Infinity times 0, or the like.
        if value ~= value then value = 0 end
        value = math.min(math.max(value, sum.min), sum.max)
        value = math.min(math.max(value, field.min or value), field.max or math.huge)
        settings[key] = field.type == "integer" and math.floor(value + 1e-9) or value
      end
    end
    meta = metatable_for(template, settings)
    native.charge(8)
  end
  native.set_config(held, meta, entity.id, name)
  if trait.sync and not rawget(entity, "_dead") then trait.sync(entity, meta.__index) end
end

---@param template Template
---@param own table? the values that differ from the prototype's
---@return table
local function detached_metatable(template, own)
  if not own then return template.detached end
  local settings, origin = table.clone(template.meta.__index), table.clone(template.detached.origin)
  for key, value in pairs(own) do
    if template.trait.config.fields[key] then settings[key] = value end
  end
  origin.values = own
  return metatable_for(template, settings, origin)
end

--- Has a trait's table keep the config that it reads now, since no living entity has it any more.
---@param held table
function config.detach(held)
  local meta = native.metatable(held)
  local template, own = meta.template, nil
  if meta ~= template.meta then
    own = {}
    for key, value in pairs(meta.__index) do
      if type(value) == "number" or not rawequal(value, template.meta.__index[key]) then own[key] = value end
    end
  end
  native.set_metatable(held, detached_metatable(template, own))
end

--- What a save needs to give a detached table its config again; nil for any other.
---@param held table
---@return table?
function config.origin_of(held)
  return getmetatable(held) == "trait" and native.metatable(held).origin or nil
end

---@param all Saved[]
function config.restore_detached(all)
  for _, saved in ipairs(all) do
    local origin = saved.origin
    local is_whole = native.kind(origin.prototype) == "handle" and type(origin.trait) == "string"
    if is_whole and traits.named[origin.trait] then
      local template, own = config.template(origin.prototype, origin.trait), origin.values
      local meta =
        native.call_on_own_budget(detached_metatable, template, type(own) == "table" and own or nil)
      native.set_metatable(saved.copy, meta)
    end
  end
end

return config
