-- Entities as mods hold them: frozen tables of traits, whose place on the board is native.
--
-- Keys that start with an underscore are the engine's, and are saved with the rest: `_team`, `_owner`,
-- `_traits` (added or removed), `_config`, `_modifiers`, `_grants`, `_dormant`, and `_dead`, `_x`, `_y`.
local api = require "sandbox.api"
local config = require "world.trait_config"
local events = require "world.events"
local fields = require "definitions.fields"
local native = require "native"
local phase = require "sandbox.phase"
local problems = require "sandbox.problems"
local registry = require "definitions.registry"
local rosters = require "world.trait_index"
local scripts = require "scripts.wait_index"
local shapes = require "world.trait_sets"
local state = require "world.state"
local traits = require "definitions.traits"
local values = require "sandbox.values"

local entities = {}

local world, set, fail = api.world, native.set_frozen, problems.fail
local SPAWNED = events.builtin("spawned", "An entity has just appeared.")
local DESPAWNED = events.builtin("despawned", "An entity is about to go.")
local TEAM = fields.of.integer { min = 0, max = 255 }

---@type table<integer, Entity> by id; natives read it too
local living = native.living
entities.living = living

local methods = {}
entities.methods = methods

--- Adds a method to every entity.
---@param name string
---@param method function
function entities.method(name, method)
  methods[name], traits.reserved[name] = method, true
end

--- Adds a method that changes a living entity, and does nothing to a dead one.
---@param name string
---@param method function
function entities.action(name, method)
  entities.method(name, function(entity, ...)
    if not phase.writable then phase.refuse("e:" .. name) end
    if native.kind(entity) ~= "entity" then
      fail("e:" .. name .. " needs an entity", "call it with a colon")
    end
    if living[entity.id] == entity then return method(entity, ...) end
  end)
end

---@param entity Entity
---@return Shape
function entities.shape(entity)
  return shapes.of(entity.prototype, rawget(entity, "_traits"))
end

-- `team` and `owner` live in the metatable, so that reading them is a plain lookup and assigning them is seen.
local NOBODY = {}
local metatables = {}
local assign

---@param entity Entity
---@return string
local function describe(entity)
  return entity.prototype.name .. " #" .. entity.id
end

---@param team integer?
---@param owner Entity?
---@return table
local function new_metatable(team, owner)
  local index = table.clone(methods)
  index.team, index.owner = team, owner
  local meta = { __index = index, __newindex = assign, __tostring = describe, __metatable = "entity" }
  return native.register_kind(meta, "entity")
end

--- Gives an entity the metatable for its team and owner.
---@param entity Entity
function entities.set_metatable(entity)
  local team, owner = rawget(entity, "_team"), rawget(entity, "_owner")
  local by_team = metatables[owner or NOBODY] or {}
  metatables[owner or NOBODY] = by_team
  by_team[team or 0] = by_team[team or 0] or native.call_on_own_budget(new_metatable, team, owner)
  native.set_metatable(entity, by_team[team or 0])
  native.freeze(entity)
end

---@param entity Entity
function entities.refresh(entity)
  for _, name in ipairs(entities.shape(entity).traits) do
    config.refresh(entity, name)
  end
end

---@param team any
---@return integer?
local function checked_team(team)
  return team and team ~= 0 and fields.conform_at(TEAM, team, fields.context "this line", "team") or nil
end

---@param owner any
---@return Entity?
local function checked_owner(owner)
  if owner and not (native.kind(owner) == "entity" and owner.seat) then
    fail("an owner must be a player, not " .. values.show(owner), "take one from world.players()")
  end
  return owner or nil
end

---@param entity Entity
---@param key any
---@param value any
function assign(entity, key, value)
  phase.must_write "changing an entity"
  if key == "team" then
    set(entity, "_team", checked_team(value))
  elseif key == "owner" then
    set(entity, "_owner", checked_owner(value))
  else
    local hint = traits.named[key] and 'use e:add("' .. key .. '", { … })'
      or "declare it in the `state` of a trait"
    fail(describe(entity) .. " has no field " .. native.text(key) .. " to assign", hint)
  end
  entities.set_metatable(entity)
  if living[entity.id] == entity then
    native.set_team(entity.id, entity.team or 0)
    entities.refresh(entity)
  end
end

--- The values that a mod gave for a trait. All are checked before any is set, so that a failure changes nothing.
---@param trait TraitDefinition
---@param given any
---@param title string
---@return table
local function checked_values(trait, given, title)
  local context, checked = fields.context(title), {}
  context.path[1] = trait.short
  if not values.is_plain(given) then
    fields.complain(context, " to " .. values.show(given) .. ", not a table")
  end
  for _, key in ipairs(native.sorted_keys(given)) do
    local field = trait.all.fields[key]
    if not field then fields.unknown_key(trait.all, key, context) end
    local value = fields.conform_at(field, given[key], context, key)
    local is_frozen = type(value) == "table" and table.isfrozen(value)
    if trait.state.fields[key] and is_frozen then
      value = values.copy(value)
    elseif trait.sync and type(value) == "table" and not is_frozen then
      -- The board would not hear of a change to the mod's own list.
      value = table.clone(value)
    end
    checked[key] = value
  end
  return checked
end

--- Sets state, and overrides config.
---@param entity Entity
---@param trait TraitDefinition
---@param checked table
local function set_values(entity, trait, checked)
  local name = trait.short
  for key, value in pairs(checked) do
    if trait.state.fields[key] then
      rawset(entity[name], key, value)
    else
      local overrides = rawget(entity, "_config") or {}
      overrides[name] = overrides[name] or {}
      overrides[name][key] = value
      set(entity, "_config", overrides)
    end
  end
end

local PLACING = { x = true, y = true, team = true, owner = true }
local NO_OPTIONS = {}

--- Puts an entity that the board already holds among the living.
---@param entity Entity
---@param shape Shape
function entities.enrol(entity, shape)
  living[entity.id] = entity
  local owner = entity._owner
  local plain = not (entity._config or entity._modifiers or owner and rawget(owner, "_grants"))
  entities.set_metatable(entity)
  for _, name in ipairs(shape.traits) do
    rosters.append(name, entity)
    local sync = traits.named[name].sync
    if not plain then
      config.refresh(entity, name)
    elseif sync then
      sync(entity, native.metatable(entity[name]).__index)
    end
  end
end

---@param name string|Prototype
---@param options table?
---@param suspended boolean?
---@return Entity
function entities.spawn(name, options, suspended)
  if not phase.writable then phase.refuse "world.spawn" end
  local prototype = registry.resolve("prototype", name).handle
  options = options or NO_OPTIONS
  if not values.is_plain(options) then
    fail("world.spawn takes its options in a table", "write world.spawn(name, { x = 1, y = 2 })")
  end
  local root, owner = state.root, checked_owner(options.owner)
  local entity = { id = root.next_id, prototype = prototype, _team = checked_team(options.team) }
  if owner then
    entity._owner, entity._team = owner, options.team == nil and owner.team or entity._team
  end
  local shape = shapes.of(prototype)
  for _, trait in ipairs(shape.traits) do
    entity[trait] = config.instantiate(config.template(prototype, trait))
  end
  for _, key in ipairs(options == NO_OPTIONS and options or native.sorted_keys(options)) do
    if not PLACING[key] then
      local trait = registry.resolve("trait", key) --[[@as TraitDefinition]]
      if not entity[trait.short] then
        entity._traits = entity._traits or {}
        entity._traits[trait.short], entity[trait.short] =
          true, config.instantiate(config.template(prototype, trait.short))
        shape = entities.shape(entity)
      end
      set_values(entity, trait, checked_values(trait, options[key], "world.spawn"))
    end
  end
  native.insert(entity.id, options.x or 0, options.y or 0, entity._team or 0, shape.number)
  if suspended then native.set_suspended(entity.id, true) end
  root.next_id = entity.id + 1
  entities.enrol(entity, shape)
  if SPAWNED.handlers[1] or SPAWNED.awaited then events.dispatch(SPAWNED, {}, entity) end
  return entity
end

---@param name string|Prototype
---@param options table?
---@return Entity
function world.spawn(name, options)
  return entities.spawn(name, options)
end

--- Removes an entity with no event.
---@param entity Entity
function entities.remove(entity)
  local x, y = native.position(entity)
  native.remove(entity.id)
  living[entity.id] = nil
  set(entity, "_x", x)
  set(entity, "_y", y)
  set(entity, "_dead", true)
  for _, name in ipairs(entities.shape(entity).traits) do
    rosters.remove(name, entity)
    config.detach(entity[name])
  end
  if state.root.scripts then scripts.remove_owned(entity) end
end

local leaving = {}

entities.action("despawn", function(entity)
  if entity.seat then fail("a player cannot be despawned", "mark it as out in a trait of your own") end
  if leaving[entity] then return end
  if DESPAWNED.handlers[1] or DESPAWNED.awaited then
    leaving[entity] = true
    local ok, problem = problems.protect(events.dispatch, DESPAWNED, {}, entity)
    leaving[entity] = nil
    if not ok then problems.raise(problem) end
  end
  if living[entity.id] then entities.remove(entity) end
end)

--- Makes an entity's traits those that its prototype and its changes call for.
---@param entity Entity
---@param before Shape
local function reshape(entity, before)
  local shape = entities.shape(entity)
  for _, name in ipairs(before.traits) do
    if not shape.has[name] then
      config.detach(entity[name])
      set(entity, name, nil)
      rosters.remove(name, entity)
      if entity._config then entity._config[name] = nil end
      if traits.named[name].sync then traits.named[name].sync(entity) end
    end
  end
  for _, name in ipairs(shape.traits) do
    if not before.has[name] then
      rosters.add(name, entity)
      set(entity, name, config.instantiate(config.template(entity.prototype, name)))
    end
  end
  native.set_shape(entity.id, shape.number)
end

---@param entity Entity
---@param name string
---@param wanted boolean
local function note_trait(entity, name, wanted)
  local changes = entity._traits or {}
  changes[name] = wanted
  if (entity.prototype[name] ~= nil) == wanted then changes[name] = nil end
  set(entity, "_traits", next(changes) and changes or nil)
end

---@param entity Entity
---@return boolean
local function is_player(entity)
  return entity.seat ~= nil and table.find(state.root.players, entity) ~= nil
end

entities.action("add", function(entity, name, given)
  local trait, before = registry.resolve("trait", name), entities.shape(entity)
  ---@cast trait TraitDefinition
  local checked = given and checked_values(trait, given, "e:add")
  note_trait(entity, trait.short, true)
  reshape(entity, before)
  if checked then set_values(entity, trait, checked) end
  entities.refresh(entity)
end)

entities.action("remove", function(entity, name)
  local trait, before = registry.resolve("trait", name), entities.shape(entity)
  if trait.short == "seat" and is_player(entity) then
    fail("a player cannot lose its seat", "mark it as out in a trait of your own")
  end
  note_trait(entity, trait.short, false)
  reshape(entity, before)
  entities.refresh(entity)
end)

entities.action("become", function(entity, name)
  local before = entities.shape(entity)
  set(entity, "prototype", registry.resolve("prototype", name).handle)
  if is_player(entity) and not entities.shape(entity).has.seat then note_trait(entity, "seat", true) end
  reshape(entity, before)
  entities.refresh(entity)
end)

entities.action("configure", function(entity, name, given)
  local trait = registry.resolve("trait", name) --[[@as TraitDefinition]]
  if not entity[trait.short] then
    fail(describe(entity) .. ' has no trait "' .. trait.short .. '" to configure')
  end
  set_values(entity, trait, checked_values(trait, given, "e:configure"))
  config.refresh(entity, trait.short)
end)

entities.action("suspend", function(entity)
  native.set_suspended(entity.id, true)
end)

entities.action("resume", function(entity)
  native.set_suspended(entity.id, false)
end)

entities.action("after", function(entity, ticks, event, data)
  return events.after(ticks, event, data, entity)
end)

entities.method("emit", function(entity, event, data)
  return events.emit(event, data, entity)
end)

entities.method("alive", function(entity)
  return living[entity.id] == entity
end)

for _, name in ipairs { "position", "set_position", "cell", "distance", "suspended" } do
  entities.method(name, native[name])
end

---@param trait string|Handle
---@return Entity[]
function world.all(trait)
  if not phase.readable then phase.refuse "world.all" end
  local list = rosters.of((traits.named[trait] or registry.resolve("trait", trait)).short).list
  native.charge(#list / 64)
  return phase.own(table.clone(list))
end

world.prefetch = native.prefetch

---@param id integer
---@return Entity?
function world.entity(id)
  phase.must_read "world.entity"
  return living[id]
end

--- Every living entity, by id.
---@return Entity[]
function entities.all()
  local list = native.sorted_keys(living)
  for index, id in ipairs(list) do
    list[index] = living[id]
  end
  return list
end

--- Forgets every entity, before a new match or a restore.
function entities.clear()
  table.clear(living)
  table.clear(leaving)
  table.clear(metatables)
  rosters.clear()
end

return entities
