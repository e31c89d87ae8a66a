-- Traits: named behaviour, with config that follows the source and state that each entity saves.
local declarations = require "definitions.declarations"
local fields = require "definitions.fields"
local native = require "native"
local problems = require "sandbox.problems"
local registry = require "definitions.registry"

---@class TraitDefinition: Definition
---@field config Field
---@field state Field
---@field all Field config and state together, as prototypes set them
---@field sync? fun(entity: Entity, config: table?) tells a native system that an entity's config has changed
---@field refuse_write fun(values: table, key: any, value: any)

local field = fields.of
local traits = {}

--- The names of entities' and handles' own fields. Methods are added as the engine declares them.
---@type table<string, any>
traits.reserved = {}
for name in string.gmatch("id prototype team owner x y name short mod kind doc abstract extends is", "%a+") do
  traits.reserved[name] = true
end

---@param definition TraitDefinition
local function declared(definition)
  local name, spec = definition.short, definition.spec
  local title = 'trait "' .. name .. '"'
  definition.config = fields.record(spec.config, false, title)
  definition.state = fields.record(spec.state, true, title)
  local all = table.clone(definition.config.fields)
  for _, key in ipairs(definition.state.names) do
    if all[key] then problems.fail(title .. ' has "' .. key .. '" in both config and state', "rename one") end
    all[key] = definition.state.fields[key]
  end
  definition.all = fields.record(all, false, title)

  function definition.refuse_write(values, key, value)
    if definition.state.fields[key] then
      rawset(values, key, value)
    elseif definition.config.fields[key] then
      problems.fail(
        name .. "." .. key .. " is config, which follows the source and cannot be assigned",
        "move it to the trait's `state`, or use e:modify or e:configure"
      )
    else
      local close = type(key) == "string" and native.closest(key, definition.state.names)
      problems.fail(
        title .. " has no field " .. native.text(key),
        close and 'did you mean "' .. close .. '"?' or "declare it in the trait's `state`"
      )
    end
  end

  if not name:find "^%a[%w_]*$" then
    problems.fail(title .. " must be a plain identifier, since it is a field of entities")
  elseif traits.reserved[name] then
    problems.fail(
      '"' .. name .. '" is reserved, so it cannot name a trait',
      'try "' .. definition.mod .. "_" .. name .. '"'
    )
  end
end

--- `trait "name" { … }`, for the engine's own traits too.
traits.declare = declarations.named("trait", {
  config = field.map(),
  state = field.map(),
  tick = field.callback(),
  every = field.integer { 1, min = 1 },
  after = declarations.naming("system", field.list { or_one = true }),
  before = declarations.naming("system", field.list { or_one = true }),
  on = field.map(),
}, declared)

--- Declares one of the engine's traits, whose config a native system mirrors.
---@param name string
---@param spec table
---@param sync fun(entity: Entity, config: table?) with no config, the trait is gone
function traits.declare_native(name, spec, sync)
  registry.resolve("trait", traits.declare(name)(spec)).sync = sync
end

--- By short name, full name and handle.
traits.named = registry.lookup "trait" --[[@as table<any, TraitDefinition>]]

--- Warns of the traits of an add-on that another add-on might name too.
---@param is_add_on fun(mod: string): boolean
function traits.warn_of_plain_names(is_add_on)
  for _, trait in ipairs(registry.all "trait") do
    local prefix = trait.mod:gsub("%-", "_")
    if is_add_on(trait.mod) and trait.short:sub(1, #prefix) ~= prefix then
      problems.warn(
        trait.where,
        'trait "' .. trait.short .. "\" may clash with another add-on's",
        'name it "' .. prefix .. "_" .. trait.short .. '"'
      )
    end
  end
end

return traits
