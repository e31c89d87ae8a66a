-- `patch.KIND "name" { … }`, for every kind of declaration. Patches land in load order when loading ends, on options
-- that have been checked, and before any kind builds on them. So nothing is left of one for a tick to look at.
local api = require "sandbox.api"
local changes = require "tooling.patch_report"
local declarations = require "definitions.declarations"
local fields = require "definitions.fields"
local merge = require "definitions.merge"
local native = require "native"
local phase = require "sandbox.phase"
local problems = require "sandbox.problems"
local registry = require "definitions.registry"
local values = require "sandbox.values"

---@class Patch
---@field kind string
---@field target any nil for the one in force
---@field spec table?
---@field where Where

local patches = {}

--- What `patch.KIND` is for the kinds that have no options, and patch in a way of their own.
---@type table<string, function>
patches.special = {}

---@type Patch[]
local waiting = {}

---@return string[]
function patches.kinds()
  local kinds = native.sorted_keys(declarations.options)
  for kind in pairs(patches.special) do
    kinds[#kinds + 1] = kind
  end
  table.sort(kinds)
  return kinds
end

---@param kind string
---@return function
local function patcher(kind)
  return function(target, both)
    phase.must_load("patch." .. kind)
    if declarations.unnamed[kind] and values.is_plain(target) then
      target, both = nil, target
    end
    local patch = { kind = kind, target = target, where = problems.where() }
    waiting[#waiting + 1] = patch
    local function complete(spec)
      phase.must_load("patch." .. kind)
      if not values.is_plain(spec) or patch.spec then
        problems.fail("a patch must be followed by one table of changes")
      end
      patch.spec = values.copy(spec)
    end
    if both then return complete(both) end
    return complete
  end
end

api.patch = setmetatable({}, {
  __metatable = "patch",
  __call = function(_, ...)
    return patches.special.prototype(...)
  end,
  __index = function(_, kind)
    if declarations.options[kind] then return patcher(kind) end
    return patches.special[kind]
      or problems.fail("there is no patch." .. native.text(kind), problems.suggest(kind, patches.kinds()))
  end,
})

--- A definition that has no name of its own is known by its mod's.
---@param kind string
---@param name any
---@param where Where
---@param path string[]
---@return Definition
local function find(kind, name, where, path)
  local mod, all = registry.mod_of(where.file), registry.all(kind)
  if declarations.unnamed[kind] and name == nil then
    return declarations.chosen[kind]
      or all[#all]
      or problems.fail_at(where, path, "no mod declares a " .. kind)
  end
  if declarations.unnamed[kind] and type(name) == "string" and not name:find ":" then
    local hint = "name a mod that has one, and list it in `depends`"
    return registry.find(kind, name .. ":" .. kind)
      or problems.fail_at(where, path, 'mod "' .. name .. '" is not loaded, or declares no ' .. kind, hint)
  end
  return registry.find(kind, name, mod) or problems.fail_at(where, path, registry.unknown(kind, name, mod))
end

--- A value in which bare names, even under a marker, are written in full.
---@param option Field?
---@param value any
---@param mod string
---@return any
local function qualified(option, value, mod)
  if not (option and option.qualify) then return value end
  if getmetatable(value) == "marker" and (value.how == "append" or value.how == "replace") then
    return api[value.how](option.qualify(value.value, mod))
  end
  return option.qualify(value, mod)
end

--- A definition's options, ready to be built on by another mod. Its typed fields are taken as they were worked out,
--- so that each keeps its type and its line.
---@param definition Definition
---@return table
local function as_base(definition)
  local members, base = declarations.options[definition.kind].fields, {}
  for key, value in pairs(definition.spec) do
    local record = definition[key]
    base[key] = fields.is_field(record) and table.clone(record.fields)
      or qualified(members[key], value, definition.mod)
  end
  return base
end

---@param definition Definition
---@param base table
---@param spec table
---@param context Context
local function apply(definition, base, spec, context)
  local options, mod, given = declarations.options[definition.kind], registry.mod_of(context.where.file), {}
  for key, value in pairs(spec) do
    given[key] = qualified(options.fields[key], value, mod)
  end
  definition.spec = fields.conform(options, merge(options, base, given, context), context)
  definition.handle.doc = definition.spec.doc
  local derive = declarations.derive[definition.kind]
  if derive then problems.as_if_at(context.where, derive, definition) end
end

---@param definition Definition
---@param patch Patch
local function apply_patch(definition, patch)
  local spec, where = patch.spec, patch.where
  local context = fields.context("the patch of " .. declarations.context(definition).title, where)
  if not spec then
    return problems.fail_at(where, {}, context.title .. " has no changes", "add { … } after the name")
  end
  if spec.extends ~= nil and declarations.unnamed[definition.kind] then
    problems.fail_at(where, { "extends" }, "a patch cannot change what a " .. definition.kind .. " extends")
  end
  apply(definition, as_base(definition), spec, context)
  -- The engine's own definitions have no line to blame.
  local declared_at = definition.where or {}
  declared_at.patched = declared_at.patched or {}
  for _, key in ipairs(native.sorted_keys(spec)) do
    declared_at.patched[key] = where
    local option = declarations.options[definition.kind].fields[key]
    changes.note_option(where, definition, key, qualified(option, spec[key], registry.mod_of(where.file)))
  end
end

---@type table<Definition, Patch[]>
local by_target = {}
---@type table<Definition, "started"|"done">
local settled = {}

--- Gives a definition what it inherits, and then its patches.
---@param definition Definition
local function settle(definition)
  local where, spec = definition.where, definition.spec
  if settled[definition] == "started" then
    problems.fail_at(where, { "extends" }, declarations.context(definition).title .. " extends itself")
  elseif settled[definition] then
    return
  end
  settled[definition] = "started"
  if declarations.inherits(definition) then
    definition.parent = find(definition.kind, spec.extends, where --[[@as Where]], { "extends" })
    settle(definition.parent)
    apply(definition, as_base(definition.parent), spec, declarations.context(definition))
  end
  for _, patch in ipairs(by_target[definition] or {}) do
    problems.attempt(apply_patch, definition, patch)
  end
  settled[definition] = "done"
end

local function nothing() end

--- It stays declared, so that names and saves hold. It leaves the lists that the engine runs through, and whatever
--- still reaches it by name finds functions that do nothing.
---@param definition Definition
local function switch_off(definition)
  registry.switch_off(definition)
  for key, value in pairs(definition.spec) do
    if type(value) == "function" then definition.spec[key] = nothing end
  end
end

registry.on_loaded(function()
  for _, patch in ipairs(waiting) do
    problems.attempt(function()
      local target = find(patch.kind, patch.target, patch.where, {})
      by_target[target] = by_target[target] or {}
      table.insert(by_target[target], patch)
    end)
  end
  for _, kind in ipairs(native.sorted_keys(declarations.options)) do
    for _, definition in ipairs(table.clone(registry.all(kind))) do
      if by_target[definition] or definition.spec.extends then problems.attempt(settle, definition) end
      if definition.spec.enabled == false then switch_off(definition) end
    end
  end
  if next(settled) and not problems.any_errors() then fields.settle_defaults() end
end)

return patches
