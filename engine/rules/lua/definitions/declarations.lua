-- The shape that declarations share: `kind "name" { options }`, which returns a handle.
local api = require "sandbox.api"
local fields = require "definitions.fields"
local phase = require "sandbox.phase"
local problems = require "sandbox.problems"
local registry = require "definitions.registry"
local values = require "sandbox.values"

local declarations = {}

--- Each kind's options, for checking and for the reference.
---@type table<string, Field>
declarations.options = {}
---@type table<string, true> the kinds that take no name
declarations.unnamed = {}
---@type table<string, fun(definition: Definition)> what works a definition out from its options, by kind
declarations.derive = {}
---@type table<string, Definition> of an unnamed kind, the one in force if that is not the last
declarations.chosen = {}

--- The kinds that hold data for others to build on, and so cannot be switched off.
local ALWAYS_ON = { game = true, layer = true, map = true, navigation = true, vision = true }

---@type { definition: Definition, options: Field? }[]
local pending = {}

---@param definition Definition
---@return Context
function declarations.context(definition)
  return fields.context(definition.kind .. ' "' .. definition.name .. '"', definition.where)
end

--- Whether a definition takes the options that it leaves out from another, as `patches.lua` works out.
---@param definition Definition
---@return boolean
function declarations.inherits(definition)
  return declarations.unnamed[definition.kind]
    and definition.spec.extends ~= nil
    and declarations.options[definition.kind].fields.extends ~= nil
end

--- Marks an option whose names its kind looks up later, so that in a patch a bare one can mean the patch's mod.
---@param kind string what it names
---@param option Field
---@return Field
function declarations.naming(kind, option)
  function option.qualify(value, mod)
    if values.is_plain(value) then
      local names = {}
      for key, name in pairs(value) do
        names[key] = option.qualify(name, mod)
      end
      return names
    end
    local named = type(value) == "string" and registry.find(kind, value, mod)
    return named and named.name or value
  end
  return option
end

--- Adds a kind of declaration to the API. When loading ends, each definition's `spec` is checked against
--- `options`, with defaults filled in and names turned into handles.
---@param kind string
---@param options table<string, Field>? nil leaves the checking to the kind
---@param declared fun(definition: Definition)? runs at once on the options as written, and again after each patch
---@return fun(name: string): fun(spec: table): Handle
function declarations.named(kind, options, declared)
  local record
  if options then
    options.doc = fields.of.text()
    if not ALWAYS_ON[kind] then options.enabled = fields.of.boolean(true) end
    record = fields.record(options, false, (kind:find "^[aeiou]" and "an " or "a ") .. kind)
    declarations.options[kind], declarations.derive[kind] = record, declared
  end
  registry.all(kind)
  api[kind] = function(name, both)
    phase.must_load(kind)
    local definition = registry.add(kind, name, problems.where())
    pending[#pending + 1] = { definition = definition, options = record }
    local function complete(spec)
      phase.must_load(kind)
      if not values.is_plain(spec) or definition.spec then
        problems.fail(kind .. ' "' .. name .. '" must be followed by one table of options')
      end
      -- A copy, since a loop may go on to change the table for the next declaration.
      definition.spec = values.copy(spec)
      definition.handle.doc = spec.doc
      if declared and not declarations.inherits(definition) then declared(definition) end
      return definition.handle
    end
    return both and complete(both) or complete
  end
  return api[kind]
end

--- Adds a declaration that has no name, such as `game { … }`. A mod may make it once.
---@param kind string
---@param options table<string, Field>
---@param declared fun(definition: Definition)?
function declarations.single(kind, options, declared)
  local declare = declarations.named(kind, options, declared)
  declarations.unnamed[kind] = true
  api[kind] = function(spec)
    return declare(kind)(spec)
  end
end

---@param definition Definition
---@param options Field?
local function check(definition, options)
  if not definition.spec then
    local title = declarations.context(definition).title
    problems.fail_at(definition.where, {}, title .. " has no options", "add { … } after the name")
  end
  if options and not declarations.inherits(definition) then
    definition.spec = fields.conform(options, definition.spec, declarations.context(definition))
  end
end

registry.on_loaded(function()
  fields.settle_defaults()
  for _, item in ipairs(pending) do
    problems.attempt(check, item.definition, item.options)
  end
  pending = {}
end)

return declarations
