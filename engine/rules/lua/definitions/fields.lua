-- Typed fields: one declaration checks values, fills in defaults and resolves names.
local api = require "sandbox.api"
local native = require "native"
local phase = require "sandbox.phase"
local problems = require "sandbox.problems"
local registry = require "definitions.registry"
local values = require "sandbox.values"

---@class Field
---@field type string
---@field default any
---@field where Where?
---@field [string] any its options

--- Whose values are being checked, for names and for messages.
---@class Context
---@field title string such as `prototype "tower:turret"`
---@field where Where? nil means the line that is calling the engine
---@field path any[] the keys down to the value in hand

local fields = {}

local is_plain, show, sorted_keys, own = values.is_plain, values.show, native.sorted_keys, phase.own
local NONE = {}
local FIELD = { __metatable = "field" }

---@type Field[]
local declared = {}
---@type function[]? checks that must wait until prototypes have their traits
local deferred = {}

---@param title string
---@param where Where?
---@return Context
function fields.context(title, where)
  return { title = title, where = where, path = {} }
end

---@param path any[]
---@return string
local function path_text(path)
  local text = ""
  for _, key in ipairs(path) do
    text = text .. (type(key) ~= "string" and "[" .. show(key) .. "]" or (text == "" and "" or ".") .. key)
  end
  return text
end

--- Raises "TITLE sets PATH" and the complaint.
---@param context Context
---@param complaint string
---@param hint string?
local function complain(context, complaint, hint)
  local subject = #context.path > 0 and " sets " .. path_text(context.path) or " is set"
  problems.fail_at(context.where, context.path, context.title .. subject .. complaint, hint)
end
fields.complain = complain

---@param context Context
---@param value any
---@param wanted string
---@param hint string?
local function mismatch(context, value, wanted, hint)
  complain(context, " to " .. show(value, 1) .. ", but it must be " .. wanted, hint)
end

---@param context Context
---@return string
local function mod_of(context)
  return context.where and context.where.file and registry.mod_of(context.where.file) or native.calling_mod()
end

---@type table<string, fun(field: Field, value: any, context: Context): any>
local TYPES = {}

--- The value as the engine keeps it. A table is copied only if something in it has to change.
---@param field Field
---@param value any
---@param context Context
---@return any
local function conform(field, value, context)
  return TYPES[field.type](field, value, context)
end
fields.conform = conform

---@param field Field
---@param value any
---@param context Context
---@param key any
---@return any
local function conform_at(field, value, context, key)
  local path = context.path
  path[#path + 1] = key
  value = TYPES[field.type](field, value, context)
  path[#path] = nil
  return value
end
fields.conform_at = conform_at

function TYPES.any(_, value)
  return value
end

function TYPES.number(field, value, context)
  if type(value) ~= "number" or value ~= value then
    mismatch(context, value, "a number", tonumber(value) and value == value and "leave out the quotes" or nil)
  end
  if field.min and value < field.min then mismatch(context, value, "at least " .. field.min) end
  if field.max and value > field.max then mismatch(context, value, "at most " .. field.max) end
  return value
end

function TYPES.integer(field, value, context)
  if type(value) ~= "number" or value % 1 ~= 0 then mismatch(context, value, "a whole number") end
  return TYPES.number(field, value, context)
end

for name, wanted in pairs {
  boolean = { "boolean", "true or false" },
  text = { "string", "text" },
  callback = { "function", "a function" },
} do
  TYPES[name] = function(_, value, context)
    if type(value) ~= wanted[1] then mismatch(context, value, wanted[2]) end
    return value
  end
end

function TYPES.colour(_, value, context)
  local digits = type(value) == "string" and value:match "^#(%x+)$"
  local named = type(value) == "string" and value:find "^[%a_][%w_]*$"
  if not (named or digits and (#digits == 6 or #digits == 8)) then
    mismatch(context, value, 'a colour such as "#c04020" or "gold"')
  end
  return value
end

function TYPES.choice(field, value, context)
  if not table.find(field.of, value) then
    local names = {}
    for index, option in ipairs(field.of) do
      names[index] = native.text(option)
    end
    mismatch(context, value, "one of " .. table.concat(names, ", "), problems.suggest(value, names))
  end
  return value
end

---@param field Field
---@param value table
---@param context Context
---@return table
local function conform_items(field, value, context)
  if not field.of or next(value) == nil then return value end
  local result = value
  for _, key in ipairs(sorted_keys(value)) do
    local item = conform_at(field.of, value[key], context, key)
    if not rawequal(item, value[key]) then
      if result == value then result = own(table.clone(value)) end
      result[key] = item
    end
  end
  return result
end

function TYPES.list(field, value, context)
  -- The engine's own options take one item in place of a list.
  if field.or_one and not is_plain(value) then value = own { value } end
  if not (is_plain(value) and values.is_list(value)) then mismatch(context, value, "a list, in braces") end
  return conform_items(field, value, context)
end

function TYPES.map(field, value, context)
  if not is_plain(value) then mismatch(context, value, "a table") end
  return conform_items(field, value, context)
end

--- Raises the error for a key that a record does not have.
---@param field Field
---@param key any
---@param context Context
function fields.unknown_key(field, key, context)
  table.insert(context.path, key)
  complain(
    context,
    ", which " .. (field.title or "it") .. " does not have",
    problems.suggest(key, field.names)
  )
end

---@param name string
---@param context Context
function fields.missing(name, context)
  local path = table.clone(context.path)
  path[#path + 1] = name
  problems.fail_at(context.where, context.path, context.title .. " needs a value for " .. path_text(path))
end

function TYPES.record(field, value, context)
  if not is_plain(value) then mismatch(context, value, "a table") end
  local result, members = value, field.fields
  -- Every key is looked at, so that the count of steps does not follow their order in memory.
  local all_known = true
  for key in pairs(value) do
    if not members[key] then all_known = false end
  end
  if not all_known then
    for _, key in ipairs(sorted_keys(value)) do
      if not members[key] then fields.unknown_key(field, key, context) end
    end
  end
  for _, name in ipairs(field.names) do
    local member, given = members[name], value[name]
    local item
    if given ~= nil then
      item = conform_at(member, given, context, name)
    elseif member.required then
      fields.missing(name, context)
    else
      item = member.default
      if not member.settled or type(item) == "table" then item = values.copy(fields.default(member)) end
    end
    if not rawequal(item, given) then
      if result == value then result = own(table.clone(value)) end
      result[name] = item
    end
  end
  return result
end

function TYPES.entity(field, value, context)
  if value == false and not field.required then return value end
  if native.kind(value) ~= "entity" then mismatch(context, value, "an entity") end
  local with = field.with and registry.resolve("trait", field.with).short
  if with and not value[with] then mismatch(context, value, 'an entity with trait "' .. with .. '"') end
  return value
end

---@param kind string
---@param value any
---@param context Context
---@return Handle
local function refer(kind, value, context)
  local definition = registry.lookup(kind)[value] or registry.find(kind, value, mod_of(context))
  if definition then return definition.handle end
  local message, hint = registry.unknown(kind, value, mod_of(context))
  complain(context, " to " .. show(value, 1) .. ", but " .. message, hint)
  return value
end

function TYPES.reference(field, value, context)
  if value == false and not field.required then return value end
  return refer(field.kind, value, context)
end

function TYPES.prototype(field, value, context)
  if value == false and not field.required then return value end
  local handle = refer("prototype", value, context)
  if not field.with then return handle end
  local with = registry.resolve("trait", field.with).short
  if handle[with] then return handle end
  local here = { title = context.title, where = context.where, path = table.clone(context.path) }
  local function check()
    if not handle[with] then mismatch(here, value, 'a prototype with trait "' .. with .. '"') end
  end
  if deferred then
    deferred[#deferred + 1] = check
  else
    check()
  end
  return handle
end

--- What a name on a map stands for is up to the game, so only its shape is checked.
function TYPES.name(_, value, context)
  if type(value) ~= "string" or value == "" then mismatch(context, value, "a name") end
  return value
end
TYPES.region = TYPES.name

---@param value any
---@return boolean
local function is_thing(value)
  if type(value) == "string" then return value ~= "" end
  if not is_plain(value) then return native.kind(value) == "entity" end
  for _, item in ipairs(value) do
    if native.kind(item) ~= "entity" then return false end
  end
  return values.is_list(value)
end

function TYPES.thing(_, value, context)
  if not is_thing(value) then mismatch(context, value, "a thing's name, an entity or a list of entities") end
  return value
end

function TYPES.place(_, value, context)
  local is_cell = is_plain(value) and type(value.x) == "number" and type(value.y) == "number"
  if not (is_cell or is_thing(value)) then
    mismatch(context, value, "the name of a region or a thing, an entity, or a cell such as { x = 3, y = 4 }")
  end
  return value
end

local HAS_STAND_IN = { png = true, aseprite = true, ase = true, wav = true, ogg = true }

function TYPES.asset(_, value, context)
  if type(value) ~= "string" then mismatch(context, value, "the path of a file in the mod") end
  local asset = value:find ":" and value or mod_of(context) .. ":" .. value
  local exists, closest = native.find_asset(asset)
  if exists then return asset end
  local hint = closest and 'did you mean "' .. closest .. '"?'
    or "paths start at the mod's folder, and cannot leave it"
  if asset:find "%.%." or asset:find ":[/\\]" or not HAS_STAND_IN[asset:lower():match "%.(%a+)$" or ""] then
    complain(context, " to " .. show(value) .. ", but there is no such file", hint)
  end
  local message = "there is no such file as " .. show(asset)
  problems.stand_in(context.where or problems.where(), context.path, message, hint)
  return asset
end

--- A field's default, checked and resolved where it was written. Copy it before changing it.
---@param field Field
---@return any
function fields.default(field)
  if not field.settled then
    field.settled = true
    local default = field.default
    if default == nil and not field.required and (field.type == "list" or field.type == "map") then
      default = own {}
    end
    if default ~= nil then
      field.default = conform(field, default, fields.context("the default of this field", field.where))
    end
  end
  return field.default
end

---@param value any
---@return boolean
function fields.is_field(value)
  return getmetatable(value) == "field" and native.metatable(value) == FIELD
end

local OPTIONS = {
  number = { "max", "min" },
  integer = { "max", "min" },
  choice = { "of" },
  list = { "of", "or_one" },
  map = { "of" },
  record = { "fields" },
  entity = { "with" },
  prototype = { "with" },
  reference = { "kind" },
  name = { "kind", "role" },
}
---@type table<string, string[]> with those that every kind has
local ALLOWED = {}
for kind in pairs(TYPES) do
  ALLOWED[kind] = { "doc", "required", table.unpack(OPTIONS[kind] or NONE) }
end
local BOUNDS = { "min", "max" }
local ROLES = { makes = true, opens = true, closes = true }
local PLAIN = { number = "number", string = "text", boolean = "boolean", ["function"] = "callback" }

local new

--- A field for what may be one already, or only a plain value.
---@param value any
---@param untyped boolean? whether a plain value is only a default
---@return Field
function fields.from(value, untyped)
  if fields.is_field(value) then return value end
  for name, constructor in pairs(type(value) == "function" and api.field or NONE) do
    if value == constructor then return new(name) end
  end
  return new(not untyped and PLAIN[type(value)] or "any", { value })
end

--- A record of these fields or plain values.
---@param members table?
---@param untyped boolean?
---@param title string? what has these fields, for messages
---@return Field
function fields.record(members, untyped, title)
  local record = new "record"
  record.title = title
  if members ~= nil and not is_plain(members) then
    problems.fail("the fields of " .. (title or "a record") .. " must be a table, not " .. show(members, 1))
  end
  for _, name in ipairs(sorted_keys(members or {})) do
    if type(name) ~= "string" then problems.fail("a field needs a name", "write { name = value }") end
    record.names[#record.names + 1] = name
    record.fields[name] = fields.from((members or {})[name], untyped)
  end
  return record
end

---@param kind string
---@param options any
---@return Field
function new(kind, options)
  phase.must_load("field." .. kind)
  if not is_plain(options) then options = { options } end
  -- Forms show fields in the order in which they were written.
  local field =
    { type = kind, default = values.copy(options[1]), where = problems.where(), order = #declared + 1 }
  local allowed = ALLOWED[kind]
  local listed = kind == "choice" and options.of == nil
  for _, key in ipairs(sorted_keys(options)) do
    if table.find(allowed, key) then
      field[key] = options[key]
    elseif key ~= 1 and not (listed and type(key) == "number") then
      problems.fail("field." .. kind .. " has no option " .. show(key), problems.suggest(key, allowed))
    end
  end
  for _, bound in ipairs(BOUNDS) do
    if field[bound] ~= nil and type(field[bound]) ~= "number" then
      problems.fail("the " .. bound .. " of a field must be a number")
    end
  end
  if kind == "choice" then
    field.of = values.copy(listed and { table.unpack(options) } or field.of)
    if not is_plain(field.of) or field.of[1] == nil then
      problems.fail("field.choice needs its choices", 'write field.choice { "a", of = { "a", "b" } }')
    end
  elseif kind == "record" and field.fields ~= nil then
    local record = fields.record(field.fields)
    field.fields, field.names = record.fields, record.names
  elseif kind == "record" then
    field.fields, field.names = own {}, own {}
  elseif kind == "reference" and type(field.kind) ~= "string" then
    problems.fail("field.reference needs a kind", 'write field.reference { kind = "navigation" }')
  elseif kind == "name" and (type(field.kind) ~= "string" or field.role ~= nil and not ROLES[field.role]) then
    problems.fail(
      'field.name needs a kind, and its role may be "makes", "opens" or "closes"',
      'write field.name { kind = "objective", role = "opens" }'
    )
  elseif field.of ~= nil then
    field.of = fields.from(field.of)
  end
  declared[#declared + 1] = field
  return own(setmetatable(field, FIELD))
end

--- A field like this one, but for its default, which has been checked.
---@param original Field
---@param default any
---@param where Where?
---@return Field
function fields.with_default(original, default, where)
  -- `table.clone` refuses a protected metatable.
  -- selene: allow(manual_table_clone)
  local field = {}
  for key, value in pairs(original) do
    field[key] = value
  end
  field.default, field.required, field.where = default, nil, where
  return own(setmetatable(field, FIELD))
end

api.field = {}
for kind in pairs(TYPES) do
  api.field[kind] = function(options)
    return new(kind, options)
  end
end

--- The constructors, for the engine's own declarations.
---@type table<string, fun(options: any): Field>
fields.of = api.field

--- Checks every default, now that all names are known.
function fields.settle_defaults()
  for _, field in ipairs(declared) do
    if not field.settled then problems.attempt(fields.default, field) end
    if field.with and not registry.find("trait", field.with) then
      problems.report(field.where, registry.unknown("trait", field.with))
    end
  end
end

--- Runs the checks that waited for prototypes to have their traits.
function fields.run_deferred()
  local checks = deferred or {}
  deferred = nil
  for _, check in ipairs(checks) do
    problems.attempt(check)
  end
end

return fields
