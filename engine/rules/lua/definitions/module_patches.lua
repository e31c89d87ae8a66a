-- `patch.module "mod.path.file" { … }`, which changes what a file returns, and `patch.class`. They land at once.
local api = require "sandbox.api"
local changes = require "tooling.patch_report"
local fields = require "definitions.fields"
local merge = require "definitions.merge"
local native = require "native"
local patchable = require "sandbox.patchable"
local patches = require "definitions.patches"
local phase = require "sandbox.phase"
local problems = require "sandbox.problems"
local registry = require "definitions.registry"
local state = require "world.state"
local values = require "sandbox.values"

local ANY, CALLBACK = fields.of.any(), fields.of.callback()

local function nothing() end

---@param held function
---@param change any
---@param context Context
---@return function
local function patch_function(held, change, context)
  local relay, target = patchable.relay_of(held)
  if not relay then
    local hint =
      "write `patch.module` in full, and let it not depend on what another patch does while loading"
    fields.complain(context, ", but the engine did not see this patch coming", hint)
  end
  ---@cast target -?
  target.run = merge(CALLBACK, target.run, change, context) or nothing
  return relay
end

---@param module table
---@param key any
---@param context Context
local function warn_of_nothing_to_wrap(module, key, context)
  local names = {}
  for name, value in pairs(module) do
    if type(name) == "string" and type(value) == "function" then names[#names + 1] = name end
  end
  table.sort(names)
  local message = context.title .. " wraps " .. native.text(key) .. ", but there is no such function"
  problems.warn(context.where, message, problems.suggest(key, names))
end

--- The value that results. A table is changed in place, since others hold it.
---@param held any
---@param change any
---@param context Context
---@return any
local function patch_value(held, change, context)
  if type(held) == "function" then return patch_function(held, change, context) end
  local is_map = values.is_plain(change) and (next(change) == nil or not values.is_list(change))
  if not (is_map and type(held) == "table" and not fields.is_field(held)) then
    return merge(ANY, held, change, context)
  end
  if
    table.isfrozen(held)
    or type(getmetatable(held)) == "string" and not phase.constants[native.metatable(held)]
  then
    fields.complain(context, ", but that table cannot change", "patch a definition with `patch.KIND`")
  end
  for _, key in ipairs(native.sorted_keys(change)) do
    local is_wrap = getmetatable(change[key]) == "marker" and change[key].how == "wrap"
    if is_wrap and held[key] == nil then warn_of_nothing_to_wrap(held, key, context) end
    table.insert(context.path, key)
    rawset(held, key, patch_value(held[key], change[key], context))
    table.remove(context.path)
  end
  return held
end

---@param target { kind: string, name: string, mod: string }
---@param held any
---@param both any the changes, if they came with the name
---@return function?
local function patcher(target, held, both)
  local where = problems.where() --[[@as Where]]
  local title = "the patch of " .. target.kind .. ' "' .. target.name .. '"'
  local function complete(change)
    phase.must_load("patch." .. target.kind)
    if type(held) ~= "function" and type(held) ~= "table" then
      problems.fail(
        target.kind .. ' "' .. target.name .. '" returns no table and no function, so it has nothing to patch'
      )
    elseif type(held) == "table" and not (values.is_plain(change) and change[1] == nil) then
      problems.fail("a patch must be followed by a table of changes")
    end
    patch_value(held, values.copy(change), fields.context(title, where))
    changes.note_option(where, target, nil, change)
  end
  if both then return complete(both) end
  return complete
end

---@param name string
---@param both any
---@return function?
function patches.special.module(name, both)
  phase.must_load "patch.module"
  if type(name) ~= "string" then
    problems.fail(
      "patch.module needs a name, as `require` does",
      'write patch.module "mod.path.file" { … }'
    )
  end
  local module = api.require(name)
  local file = native.find_module(name, native.calling_mod())
  local full = file:gsub("%.lua$", ""):gsub("/", ".")
  return patcher({ kind = "module", name = full, mod = registry.mod_of(file) }, module, both)
end

---@param name string
---@param both any
---@return function?
function patches.special.class(name, both)
  phase.must_load "patch.class"
  local class = registry.resolve("class", name)
  return patcher(class, state.classes[class.name], both)
end
