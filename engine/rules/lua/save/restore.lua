-- Fitting a snapshot to the rules as they are now. Everything is matched by name, and nothing is dropped:
-- what has no declaration any more lies dormant until it comes back or a migration claims it.
local api = require "sandbox.api"
local code = require "save.code"
local config = require "world.trait_config"
local declarations = require "definitions.declarations"
local entities = require "world.entities"
local events = require "world.events"
local fields = require "definitions.fields"
local game = require "world.game"
local library_data = require "libraries.mutable_state"
local memos = require "sandbox.memo"
local native = require "native"
local problems = require "sandbox.problems"
local registry = require "definitions.registry"
local renamed = require "save.renamed"
local scripts = require "save.scripts"
local state = require "world.state"
local traits = require "definitions.traits"
local values = require "sandbox.values"

---@alias Schema table<string, table<string, string>> the type of each saved field, by what declares it

local field = fields.of
local prototypes = registry.lookup "prototype"
local restore = {}

---@type fun(root: Root, migrations: Definition[])[] each fits its own part of the state, before migrations run
restore.on_fit = {}

local MOD_ADDED = events.builtin("mod_added", "A save was opened with a mod that it did not have.")
local NONE, BATCH = {}, native.BATCH
local DAMAGED = "go back to an earlier save"
local ROOT = { seed = "number", next_id = "number" }
for name in string.gmatch("setup players timers expiries queue palette state", "%a+") do
  ROOT[name] = "table"
end

declarations.named("migration", {
  rename = field.map { of = field.prototype(), doc = "Old prototypes' names, and what they are now." },
  was = field.text { doc = "The name that this mod had before." },
  scripts = field.map {
    doc = "Where each script goes on: a label, another script, false, or a function that says.",
  },
  run = field.callback(),
  progress = field.callback { doc = "function(progress, old). `old(name)` takes a value that no longer fits." },
}, function(migration)
  if not native.is_version(migration.short) then
    problems.fail("a migration is named by the version that it leads to", 'write migration "1.1.0" { … }')
  end
end)

--- The fields that are saved, by what declares them.
---@return table<string, table<string, Field>>
local function declared_fields()
  local all = { setup = game.definition.setup.fields }
  for mod, own in pairs(state.mods) do
    all["state " .. mod] = own.fields
  end
  for _, trait in ipairs(registry.declared "trait") do
    all["trait " .. trait.short] = trait.state.fields
  end
  for _, bot in ipairs(registry.declared "bot") do
    all["bot " .. bot.name] = bot.state.fields
  end
  return all
end

---@return Schema
function restore.schema()
  local schema = {}
  for owner, members in pairs(declared_fields()) do
    for name, member in pairs(members) do
      schema[owner] = schema[owner] or {}
      schema[owner][name] = member.type
    end
  end
  scripts.add_outlines(schema)
  return schema
end

-- What the snapshot's reader asks for ---------------------------------------------------------------

---@type Definition[]
local migrations = {}
---@type table<string, Handle>
local stand_ins = {}
---@type table<string, true> the stand-ins that have been warned of
local missed = {}
local quiet = false
---@type table<string, Definition> by the old name of a mod
local takeovers = {}
---@type table<string, string>
local new_names = {}
local has_dormant_classes = false

--- Whether anything that has been read names a definition or a class that is gone.
---@return boolean
function restore.has_stand_ins()
  return has_dormant_classes or next(stand_ins) ~= nil
end

--- Reads what is no part of the saved state, such as a selection, so that a missing name is no news.
---@param read function
---@return any ...
function restore.quietly(read)
  quiet = true
  local root, all, tables = read()
  quiet = false
  return root, all, tables
end

--- Gets ready to read a snapshot that was taken under these versions of the mods.
---@param versions Versions
---@return Versions versions with a mod that has been renamed under its new name
function restore.begin(versions)
  migrations, quiet = {}, false
  takeovers, new_names, versions = renamed.takeovers(versions), renamed.names(versions), table.clone(versions)
  local renamed_by = {}
  for old, migration in pairs(takeovers) do
    versions[migration.mod], versions[old], renamed_by[migration.mod] = versions[old], nil, migration.short
  end
  for _, migration in ipairs(registry.all "migration") do
    local saved, first = versions[migration.mod], renamed_by[migration.mod]
    -- A mod's numbers may start again under its new name.
    if
      saved and native.is_older(saved, migration.short)
      or first and not native.is_older(migration.short, first)
    then
      local at = #migrations
      while
        at > 0
        and migrations[at].mod == migration.mod
        and native.is_older(migration.short, migrations[at].short)
      do
        at = at - 1
      end
      table.insert(migrations, at + 1, migration)
    end
  end
  return versions
end

---@param kind string
---@param name string
---@return Handle
function restore.handle(kind, name)
  name = new_names[name] or name
  for _, migration in ipairs(kind == "prototype" and migrations or NONE) do
    local prefix = migration.mod .. ":"
    local new = migration.spec.rename[name]
      or name:sub(1, #prefix) == prefix and migration.spec.rename[name:sub(#prefix + 1)]
    name = new and new.name or name
  end
  local definition, key = registry.lookup(kind)[name], kind .. " " .. name
  local handle = definition and definition.handle or kind == "prototype" and renamed.adopted(name)
  if handle then return handle end
  stand_ins[key] = stand_ins[key] or native.freeze(registry.new_handle(kind, name))
  if not (quiet or missed[key]) then
    missed[key] = true
    problems.warn(
      nil,
      "the saved state refers to " .. kind .. ' "' .. name .. '", which is no longer declared'
    )
  end
  return stand_ins[key]
end

--- An empty table of this class: for a mod's state, the very table that its files hold.
---@param class string
---@return table
function restore.instance(class)
  class = new_names[class] or class
  local own = state.mods[class:match "^state of (.*)" or ""]
  if own then
    table.clear(own.saved)
    return own.saved
  end
  if not (state.classes[class] or code.metatable_of(class)) then
    state.classes[class] = native.register_kind({ __metatable = "dormant" }, "class", class)
    has_dormant_classes = true
    problems.warn(nil, "the saved " .. class .. " has no declaration now, so it is kept dormant")
  end
  local instance = {}
  native.set_metatable(instance, state.classes[class])
  return instance
end

restore.constants, restore.memos, restore.detached =
  code.find_constants, memos.find_again, config.restore_detached
restore.settle = code.finish

---@param all Saved[]
function restore.code(all)
  code.find_all(all, quiet)
end

-- Fitting values to fields --------------------------------------------------------------------------

---@param member Field
---@param value any
---@return boolean
local function fits(member, value)
  local ok, conformed = pcall(fields.conform, member, value, fields.context "")
  return ok and rawequal(conformed, value)
end

--- The fields that were added, removed or retyped.
---@param before table<string, string>
---@param members table<string, Field>
---@return string[]
local function changes_between(before, members)
  local changed = {}
  for name, member in pairs(members) do
    changed[name] = before[name] ~= member.type or nil
  end
  for name in pairs(before) do
    changed[name] = changed[name] or not members[name] or nil
  end
  return native.sorted_keys(changed)
end

---@type table<string, true>
local gone_dormant = {}

---@param holder table an entity, or the root
---@param key string
---@param value any
---@return any earlier
local function swap_dormant(holder, key, value)
  local dormant = rawget(holder, "_dormant") or {}
  local earlier = dormant[key]
  dormant[key] = value
  native.set_frozen(holder, "_dormant", next(dormant) and dormant or nil)
  return earlier
end

---@param saved table
---@param changed string[]
---@param before table<string, string>
---@param members table<string, Field>
---@param defaults table?
---@param holder table
---@param prefix string
local function fit(saved, changed, before, members, defaults, holder, prefix)
  for _, name in ipairs(changed) do
    local member, value, key = members[name], rawget(saved, name), prefix .. "." .. name
    local kept = member and (value == nil and before[name] or value ~= nil and fits(member, value))
    if not kept then
      local dormant = rawget(holder, "_dormant")
      local earlier = dormant and dormant[key]
      local wakes = member and earlier ~= nil and fits(member, earlier)
      if value ~= nil or wakes then swap_dormant(holder, key, value) end
      if value ~= nil then gone_dormant[key] = true end
      if wakes or not member then
        native.set_frozen(saved, name, member and earlier)
      elseif defaults then
        native.set_frozen(saved, name, values.copy(defaults[name]))
      else
        native.set_frozen(saved, name, values.copy(member.default))
      end
    end
  end
end

--- The metatable for each trait of a prototype, and their count, unless the fields of one have changed.
---@param prototype Prototype
---@param shape Shape
---@param schema Schema
---@return table|false
local function unchanged_traits(prototype, shape, schema)
  local metatables = { #shape.traits }
  for _, name in ipairs(shape.traits) do
    if changes_between(schema["trait " .. name] or NONE, traits.named[name].state.fields)[1] then
      return false
    end
    metatables[name] = config.template(prototype, name).meta
  end
  return metatables
end

--- All that most entities need: they are alive, and have just the traits of their prototype, as they were.
---@param entity Entity
---@param schema Schema
---@param by_prototype table<Prototype, table|false> what `unchanged_traits` gave
---@return Shape? shape nil if it needs more
local function fit_plainly(entity, schema, by_prototype)
  local prototype, count = entity.prototype, 0
  if entity._dead or entity._traits or not prototypes[prototype] then return nil end
  local shape = entities.shape(entity)
  if by_prototype[prototype] == nil then
    by_prototype[prototype] = unchanged_traits(prototype, shape, schema)
  end
  local metatables = by_prototype[prototype]
  if not metatables then return nil end
  for name, held in pairs(entity) do
    if type(name) ~= "string" then return nil end
    if metatables[name] and type(held) == "table" then
      count = count + 1
    elseif name ~= "prototype" and type(held) == "table" and string.byte(name) ~= 95 then
      return nil
    end
  end
  if count < metatables[1] then return nil end
  for _, name in ipairs(shape.traits) do
    native.set_metatable(entity[name], metatables[name])
  end
  return shape
end

---@param entity Entity
---@param schema Schema
---@param changes table<string, string[]> by trait, worked out once
---@return Shape? shape nil if its prototype is gone
local function fit_entity(entity, schema, changes)
  local prototype = entity.prototype
  local shape = prototypes[prototype] and entities.shape(entity)
  local lost
  for name, held in pairs(entity) do
    if
      shape
      and not shape.has[name]
      and type(held) == "table"
      and name ~= "prototype"
      and name:byte() ~= 95
    then
      lost = lost or {}
      lost[name], entity[name] = held, nil
    end
  end
  for name, held in pairs(lost or NONE) do
    fit(held, native.sorted_keys(held), NONE, NONE, nil, entity, name)
  end
  for _, name in ipairs(shape and shape.traits or NONE) do
    local members, template = traits.named[name].state.fields, config.template(prototype, name)
    if not entity[name] then
      entity[name] = {}
      fit(entity[name], traits.named[name].state.names, NONE, members, template.state, entity, name)
    else
      changes[name] = changes[name] or changes_between(schema["trait " .. name] or NONE, members)
      if changes[name][1] then
        fit(
          entity[name],
          changes[name],
          schema["trait " .. name] or NONE,
          members,
          template.state,
          entity,
          name
        )
      end
    end
    if not (entity._dead and config.origin_of(entity[name])) then
      native.set_metatable(entity[name], template.meta)
    end
  end
  -- The board may hold a body or a route from a trait that is gone.
  for name in pairs(not entity._dead and lost or NONE) do
    local sync = not entity[name] and traits.named[name] and traits.named[name].sync
    if sync then sync(entity) end
  end
  return shape
end

---@param root Root
---@param schema Schema
local function fit_state(root, schema)
  local function fit_all(saved, owner, members, prefix)
    local before = schema[owner] or NONE
    fit(saved, changes_between(before, members), before, members, nil, root, prefix)
  end
  fit_all(root.setup, "setup", game.definition.setup.fields, "setup")
  for old, migration in pairs(takeovers) do
    local new = migration.mod
    if state.mods[new] then
      root.state[new], root.state[old], schema["state " .. new] =
        root.state[old], nil, schema["state " .. old]
    end
  end
  for _, mod in ipairs(native.sorted_keys(state.mods)) do
    local own = state.mods[mod]
    if root.state[mod] ~= own.saved then
      table.clear(own.saved)
      root.state[mod] = own.saved
    end
    fit_all(own.saved, "state " .. mod, own.fields, mod)
  end
  for number, player in ipairs(root.players) do
    -- Nobody would ever take the turn of a bot that is gone.
    local seated = player.seat.bot
    if native.kind(seated) == "handle" and stand_ins["bot " .. seated.name] == seated then
      player.seat.bot = game.bot() or seated
    end
    local bot = registry.find("bot", player.seat.memory_of or false)
    if bot and type(player.seat.memory) == "table" then
      fit_all(player.seat.memory, "bot " .. bot.name, bot.state.fields, bot.name .. number)
    end
  end
end

--- What a migration is given: it takes dormant values, which are then gone.
---@param mod string
---@return table
local function claims(mod)
  local function take(holder, key)
    gone_dormant[key] = nil
    return swap_dormant(holder, key, nil)
  end
  return {
    state = function(key)
      return take(state.root, mod .. "." .. key)
    end,
    field = take,
  }
end

--- Visits entities in batches, each with a budget of its own, so that no state is too large to restore.
---@param all Entity[]
---@param visit fun(index: integer, entity: Entity)
local function each_of(all, visit)
  for first = 1, #all, BATCH do
    native.call_on_own_budget(function()
      native.prefetch_whole(all, first)
      for index = first, math.min(first + BATCH - 1, #all) do
        visit(index, all[index])
      end
    end)
  end
end

--- Makes a snapshot's Lua side the running state. The board has been restored already.
---@param root Root
---@param all Entity[] by id, the dead too
---@param schema Schema as it was when the snapshot was taken
---@param added string[] mods that the snapshot did not have
function restore.finish(root, all, schema, added)
  for name, kind in pairs(ROOT) do
    if type(root[name]) ~= kind then
      problems.fail('this save is damaged: it has no "' .. name .. '"', DAMAGED)
    end
  end
  game.clear()
  library_data.restore(root.libraries)
  state.root, root.libraries, gone_dormant = root, nil, {}
  local changes, by_prototype, shapes = {}, {}, {}
  each_of(all, function(index, entity)
    local named = prototypes[entity.prototype or false] and type(entity.prototype) == "table"
    if not (named or native.kind(entity.prototype) == "handle") or entity.id >= root.next_id then
      problems.fail("this save is damaged, at entity " .. entity.id, DAMAGED)
    end
    shapes[index] = fit_plainly(entity, schema, by_prototype) or fit_entity(entity, schema, changes) or false
    if not (shapes[index] or entity._dead) then
      local mod = native.text(entity.prototype.mod)
      problems.fail(
        'prototype "' .. entity.prototype.name .. '" is gone, but living entities still have it',
        (api.mods.has(mod) and "put it back" or 'load mod "' .. mod .. '"')
          .. ", or give its new name in a migration's `rename`"
      )
    end
  end)
  each_of(all, function(index, entity)
    if entity._dead then
      entities.set_metatable(entity)
      for _, name in ipairs(shapes[index] and shapes[index].traits or NONE) do
        -- The trait is new, or the save is of simulation 1.
        if not config.origin_of(entity[name]) then
          config.refresh(entity, name)
          config.detach(entity[name])
        end
      end
    else
      native.set_shape(entity.id, shapes[index].number)
      entities.enrol(entity, shapes[index])
    end
  end)
  fit_state(root, schema)
  for _, fit_part in ipairs(restore.on_fit) do
    fit_part(root, migrations)
  end
  local begin_changed_waits = scripts.fit(schema, new_names, migrations)
  for _, migration in ipairs(migrations) do
    if migration.spec.run then migration.spec.run(claims(migration.mod)) end
  end
  migrations = {}
  begin_changed_waits()
  for _, mod in ipairs(added) do
    events.dispatch(MOD_ADDED, { mod = mod })
  end
  for _, key in ipairs(native.sorted_keys(gone_dormant)) do
    local hint = "it stays in the save until its declaration comes back or a migration takes it"
    problems.warn(nil, key .. " is no longer declared as it was, so its saved value is dormant", hint)
  end
end

return restore
