-- How a child's or a patch's values land on what was there: maps merge and lists replace, unless marked.
local api = require "sandbox.api"
local fields = require "definitions.fields"
local native = require "native"
local patchable = require "sandbox.patchable"
local phase = require "sandbox.phase"
local problems = require "sandbox.problems"
local values = require "sandbox.values"

local MARKER = { __metatable = "marker" }
local NONE = {}
local ANY = fields.of.any()

---@param how string
---@param value any
---@return table
local function marker(how, value)
  return native.freeze(setmetatable({ how = how, value = values.copy(value) }, MARKER))
end

api.remove = marker "remove"

---@param items table
---@return table
function api.append(items)
  if not (values.is_plain(items) and values.is_list(items)) then
    problems.fail("append needs a list", 'write append { "item" }')
  end
  return marker("append", items)
end

---@param value any
---@return table
function api.replace(value)
  return marker("replace", value)
end

---@param factor number
---@return table
function api.scale(factor)
  if type(factor) ~= "number" then problems.fail("scale needs a number", "write scale(2)") end
  return marker("scale", factor)
end

---@param wrapper fun(inner: function, ...): ...
---@return table
function api.wrap(wrapper)
  if type(wrapper) ~= "function" then
    problems.fail("wrap needs a function", "write wrap(function(inner, ...) return inner(...) end)")
  end
  return marker("wrap", wrapper)
end

local function nothing() end

---@param wrapper function
---@param inner function
---@return function
local function wrapped(wrapper, inner)
  local function whole(...)
    return wrapper(inner, ...)
  end
  patchable.wrappings[whole] = { wrapper = wrapper, inner = inner }
  return whole
end

---@param field Field
---@param base any
---@param value any
---@return boolean
local function merges(field, base, value)
  if not values.is_plain(value) then return false end
  if field.type ~= "any" then return field.type == "record" or field.type == "map" end
  if next(value) ~= nil then return not values.is_list(value) end
  return values.is_plain(base) and not values.is_list(base)
end

--- The value that results. `base` is never changed.
---@param field Field
---@param base any
---@param value any
---@param context Context
---@return any
local function merge(field, base, value, context)
  if type(value) ~= "table" and type(base) ~= "table" then return fields.conform(field, value, context) end
  local how = getmetatable(value) == "marker" and native.metatable(value) == MARKER and value.how
  if how == "remove" then return nil end
  if fields.is_field(base) and not fields.is_field(value) then
    return fields.with_default(base, merge(base, fields.default(base), value, context), context.where)
  end
  if how == "wrap" then
    if base and type(base) ~= "function" then
      fields.complain(context, " to a wrap, but it holds no function")
    end
    return fields.conform(field, wrapped(value.value, base or nothing), context)
  end
  if how == "replace" then return merge(field, nil, value.value, context) end
  if how == "scale" then
    if type(base) ~= "number" then fields.complain(context, " to a scale, but it holds no number") end
    local scaled = base * value.value
    return fields.conform(field, field.type == "integer" and math.floor(scaled + 1e-9) or scaled, context)
  end
  if how == "append" then
    if base ~= nil and not (values.is_plain(base) and values.is_list(base)) then
      fields.complain(context, " to an append, but it holds no list")
    end
    local list, added = phase.own(table.clone(base or {})), fields.conform(field, value.value, context)
    return table.move(added, 1, #added, #list + 1, list)
  end
  if not merges(field, base, value) then return fields.conform(field, value, context) end

  local members, path = field.fields, context.path
  local fresh = not values.is_plain(base)
  local result = phase.own(fresh and {} or table.clone(base))
  for _, name in ipairs(fresh and field.names or NONE) do
    result[name] = fields.default(members[name])
  end
  for _, key in ipairs(native.sorted_keys(value)) do
    local member = field.of or ANY
    if members then member = members[key] end
    if not member then fields.unknown_key(field, key, context) end
    path[#path + 1] = key
    result[key] = merge(member, result[key], value[key], context)
    path[#path] = nil
    if result[key] == nil and members then result[key] = fields.default(member) end
  end
  return result
end

return merge
