-- Prototypes: kinds of thing, worked out from their parents and patches when loading ends.
local api = require "sandbox.api"
local alterations = require "tooling.patch_report"
local declarations = require "definitions.declarations"
local fields = require "definitions.fields"
local merge = require "definitions.merge"
local native = require "native"
local patching = require "definitions.patches"
local phase = require "sandbox.phase"
local problems = require "sandbox.problems"
local registry = require "definitions.registry"
local traits = require "definitions.traits"
local values = require "sandbox.values"

---@class PrototypeDefinition: Definition
---@field parent PrototypeDefinition?
---@field values table<string, table> by trait: config and starting state together
---@field applied { spec: table, where: Where? }[] its own options and its patches, in order
---@field inherited integer how many of its parent's it has
---@field patches { spec: table, where: Where }[]?

local prototypes = {}

---@type PrototypeDefinition[]
local all = registry.all "prototype"
---@type { target: any, spec: table, where: Where }[]
local patches = {}
---@type { trait: any, changes: function, where: Where }[]
local family_patches = {}
---@type table<TraitDefinition, Prototype[]>?
local families

local OWN_KEYS = { extends = true, abstract = true, doc = true }
local NONE = {}

declarations.named "prototype"

---@param target string|Prototype
---@return fun(spec: table)
function patching.special.prototype(target)
  phase.must_load "patch"
  local where = problems.where()
  return function(spec)
    phase.must_load "patch"
    if not values.is_plain(spec) then problems.fail("a patch must be followed by a table of changes") end
    patches[#patches + 1] = { target = target, spec = values.copy(spec), where = where }
  end
end

---@param trait string|Handle
---@param changes fun(prototype: Prototype): table?
function api.patch_all(trait, changes)
  phase.must_load "patch_all"
  if type(changes) ~= "function" then problems.fail("patch_all needs a trait and a function") end
  family_patches[#family_patches + 1] = { trait = trait, changes = changes, where = problems.where() }
end

---@type table<TraitDefinition, table>
local defaults = {}

---@param trait TraitDefinition
---@return table
local function defaults_of(trait)
  if not defaults[trait] then
    defaults[trait] = {}
    for _, name in ipairs(trait.all.names) do
      defaults[trait][name] = fields.default(trait.all.fields[name])
    end
  end
  return defaults[trait]
end

---@param prototype PrototypeDefinition
---@param key any
---@param value any
---@param context Context
local function apply_trait(prototype, key, value, context)
  local trait = traits.named[key]
  context.path = { trait and trait.short or key }
  if not trait then
    local message, hint = registry.unknown("trait", key)
    fields.complain(context, ", but " .. message, hint)
  end
  local name = trait.short
  local base = prototype.values[name] or values.is_plain(value) and defaults_of(trait) or nil
  prototype.values[name] = merge(trait.all, base, value, context)
end

---@param prototype PrototypeDefinition
---@param key any
---@param value any
---@param where Where?
local function note_patch(prototype, key, value, where)
  local name = traits.named[key] and traits.named[key].short
  local function note(part, given)
    alterations.note(where, prototype, part, getmetatable(given) == "marker" and given.how or "set")
  end
  if not name then return end
  if not values.is_plain(value) or next(value) == nil then return note(name, value) end
  for _, field in ipairs(native.sorted_keys(value)) do
    note(name .. "." .. field, value[field])
  end
end

---@param prototype PrototypeDefinition
---@param spec table
---@param title string
---@param where Where?
local function apply(prototype, spec, title, where)
  local context = fields.context(title, where)
  table.insert(prototype.applied, { spec = spec, where = where })
  for _, key in ipairs(native.sorted_keys(spec)) do
    if key == "doc" then
      prototype.handle.doc = spec.doc
    elseif not OWN_KEYS[key] or spec ~= prototype.spec then
      local applied = problems.attempt(apply_trait, prototype, key, spec[key], context)
      if applied and spec ~= prototype.spec then note_patch(prototype, key, spec[key], where) end
    end
  end
end

local PARENT = fields.of.prototype()

---@param prototype PrototypeDefinition
---@param chain string[] the children that wait for it
local function work_out(prototype, chain)
  if prototype.values then return end
  local context = declarations.context(prototype)
  chain[#chain + 1] = prototype.name
  if prototype.started then
    problems.fail_at(
      prototype.where,
      { "extends" },
      "prototypes extend each other: " .. table.concat(chain, " → ")
    )
  end
  prototype.started = true
  if prototype.spec.extends ~= nil then
    problems.attempt(function()
      local parent =
        registry.resolve("prototype", fields.conform_at(PARENT, prototype.spec.extends, context, "extends"))
      work_out(parent --[[@as PrototypeDefinition]], chain)
      prototype.parent = parent --[[@as PrototypeDefinition]]
    end)
  end
  local parent = prototype.parent
  prototype.values = parent and table.clone(parent.values) or {}
  prototype.applied, prototype.inherited = {}, parent and #parent.applied or 0
  apply(prototype, prototype.spec, context.title, prototype.where)
  for _, patch in ipairs(prototype.patches or {}) do
    apply(prototype, patch.spec, 'the patch of "' .. prototype.name .. '"', patch.where)
  end
end

--- Shows the values on the handle.
---@param prototype PrototypeDefinition
local function publish(prototype)
  local handle = prototype.handle
  for name in pairs(handle) do
    if traits.named[name] then handle[name] = nil end
  end
  for name, trait_values in pairs(prototype.values) do
    handle[name] = trait_values
  end
  handle.abstract, handle.extends = prototype.spec.abstract, prototype.parent and prototype.parent.handle
end

---@type table<Field, string[]>
local names_to_check = {}

--- The members of a record that are required, or may hold some that are.
---@param record Field
---@return string[]
local function to_check(record)
  if not names_to_check[record] then
    names_to_check[record] = {}
    for _, name in ipairs(record.names) do
      local member = record.fields[name]
      if member.required or member.type == "record" then table.insert(names_to_check[record], name) end
    end
  end
  return names_to_check[record]
end

---@param field Field
---@param value any
---@param context Context
local function check_required(field, value, context)
  for _, name in ipairs(to_check(field)) do
    local member = field.fields[name]
    if value[name] == nil and member.required then fields.missing(name, context) end
    if value[name] and member.type == "record" then
      table.insert(context.path, name)
      check_required(member, value[name], context)
      table.remove(context.path)
    end
  end
end

---@param patch { trait: any, changes: function, where: Where }
local function patch_family(patch)
  local trait = traits.named[patch.trait]
  if not trait then problems.fail_at(patch.where, {}, registry.unknown("trait", patch.trait)) end
  -- Each prototype is patched on its own, or a child would be scaled once for each ancestor.
  for _, prototype in ipairs(all) do
    local changes = prototype.values[trait.short] and patch.changes(prototype.handle)
    if changes then
      apply(prototype, changes, 'patch_all of "' .. prototype.name .. '"', patch.where)
      publish(prototype)
    end
  end
end

registry.on_loaded(function()
  for _, patch in ipairs(patches) do
    local mod = registry.mod_of(patch.where.file)
    local target = registry.find("prototype", patch.target, mod)
    if target then
      target.patches = target.patches or {}
      table.insert(target.patches, patch)
    else
      problems.report(patch.where, registry.unknown("prototype", patch.target, mod))
    end
  end
  for _, prototype in ipairs(all) do
    work_out(prototype, {})
    publish(prototype)
  end
  for _, patch in ipairs(family_patches) do
    problems.attempt(patch_family, patch)
  end
  local sound = not problems.any_errors()
  families = {}
  for _, prototype in ipairs(all) do
    local context = declarations.context(prototype)
    for _, name in ipairs(prototype.spec.abstract and {} or native.sorted_keys(prototype.values)) do
      local trait = traits.named[name]
      if sound and to_check(trait.all)[1] then
        context.path = { name }
        problems.attempt(check_required, trait.all, prototype.values[name], context)
      end
      families[trait] = families[trait] or {}
      table.insert(families[trait], prototype.handle)
    end
  end
  if sound then fields.run_deferred() end
end)

---@param prototype PrototypeDefinition
---@param count integer
---@return table<string, Where>
local function origins_after(prototype, count)
  local origins = prototype.parent and origins_after(prototype.parent, prototype.inherited) or {}
  for index = 1, count do
    local applied = prototype.applied[index]
    for key, value in pairs(applied.spec) do
      local trait = traits.named[key]
      for field in pairs(trait and not OWN_KEYS[key] and values.is_plain(value) and value or NONE) do
        origins[trait.short .. "." .. field] = applied.where
      end
    end
  end
  return origins
end

--- The line that set each value last, by "trait.field".
---@param prototype Definition
---@return table<string, Where>
function prototypes.origins(prototype)
  return origins_after(prototype --[[@as PrototypeDefinition]], #prototype.applied)
end

api.prototypes = {}

---@param name string|Prototype
---@return Prototype
function api.prototypes.get(name)
  return registry.resolve("prototype", name).handle
end

---@param trait string|Handle
---@return Prototype[]
function api.prototypes.with(trait)
  if not families then
    problems.fail(
      "prototypes.with is not ready while loading, since a later mod may add more",
      "call it while running, or use patch_all"
    )
  end
  return phase.own(table.clone((families or {})[registry.resolve("trait", trait)] or {}))
end

---@param handle Prototype
---@param other string|Prototype
---@return boolean
function registry.handle_methods.is(handle, other)
  local ancestor = registry.resolve("prototype", other).handle
  while handle and handle ~= ancestor do
    handle = handle.extends
  end
  return handle ~= nil
end

--- What a player is when the game names no prototype.
prototypes.PLAYER = api.prototype "player" {}

return prototypes
