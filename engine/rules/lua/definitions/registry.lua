-- Definitions by kind and name, and the handles that stand for them.
local native = require "native"
local phase = require "sandbox.phase"
local problems = require "sandbox.problems"

---@class Definition
---@field kind string
---@field name string in full
---@field short string
---@field mod string
---@field where Where?
---@field order integer among all definitions
---@field index integer among those of its kind, from 1
---@field handle any a `Handle`, with whatever its kind adds
---@field spec table as written until loading ends, and then checked and with defaults
---@field [string] any what its kind works out

local registry = {}

--- Names and handles alike lead to their definition, within a kind.
---@type table<string, table<any, Definition>>
local lookup = {}
---@type table<string, Definition[]>
local lists = {}
---@type table<string, Definition[]> for the kinds of which some are switched off
local with_those_off = {}
local order = 0

-- Trait names are fields of entities, so all mods share them.
local SHARED = { trait = true }

local HANDLE = native.register_kind({
  __index = {},
  __metatable = "handle",
  __tostring = function(handle)
    return handle.name
  end,
  __concat = function(a, b)
    return native.text(a) .. native.text(b)
  end,
}, "handle")

--- What every handle can do.
---@type table<string, function>
registry.handle_methods = HANDLE.__index

---@type table<string, table<string, table<string, Definition>>> by kind, bare name and mod
local by_short = {}
local under_calling_mod = native.under_calling_mod
---@type table<string, string>
local mod_of_file = {}

---@param file string?
---@return string
function registry.mod_of(file)
  if not file then return "engine" end
  mod_of_file[file] = mod_of_file[file] or native.call_on_own_budget(string.match, file, "^[^/]+")
  return mod_of_file[file]
end

--- The definitions of a kind, in the order of their declaration. When loading ends, those that are switched off leave it.
---@param kind string
---@return Definition[]
function registry.all(kind)
  if not lists[kind] then
    lists[kind], lookup[kind], by_short[kind] = {}, {}, {}
  end
  return lists[kind]
end

--- The same, with those that are switched off.
---@param kind string
---@return Definition[]
function registry.declared(kind)
  return with_those_off[kind] or registry.all(kind)
end

--- Takes a definition out of `all`. Its name and its handle still lead to it.
---@param definition Definition
function registry.switch_off(definition)
  local list = lists[definition.kind]
  with_those_off[definition.kind] = with_those_off[definition.kind] or table.clone(list)
  table.remove(list, table.find(list, definition))
end

--- How many definitions there are so far.
---@return integer
function registry.count()
  return order
end

---@return string[]
function registry.kinds()
  return native.sorted_keys(lists)
end

--- Definitions by handle and by full name: the quick way for hot calls, before `resolve`.
---@param kind string
---@return table<any, Definition>
function registry.lookup(kind)
  registry.all(kind)
  return lookup[kind]
end

---@param kind string
---@param name string
---@return Handle
function registry.new_handle(kind, name)
  local mod, short = name:match "^([^:]*):(.*)$"
  return setmetatable({ kind = kind, name = name, mod = mod, short = short }, HANDLE)
end

---@param kind string
---@param short any
---@param where Where?
---@return Definition
function registry.add(kind, short, where)
  local mod = registry.mod_of(where and where.file)
  if type(short) ~= "string" then
    problems.fail("this " .. kind .. " needs a name", "write " .. kind .. ' "name" { … }')
  end
  if string.sub(short, 1, #mod + 1) == mod .. ":" then short = string.sub(short, #mod + 2) end
  if short == "" or string.find(short, "[:%c]") then
    problems.fail(
      '"' .. short .. '" cannot be the name of a ' .. kind,
      "leave out the mod's name and the colon"
    )
  end
  local list, name = registry.all(kind), mod .. ":" .. short
  local earlier = lookup[kind][SHARED[kind] and short or name]
  if earlier then
    local place = earlier.where and earlier.where.file .. ":" .. earlier.where.line
    problems.fail(
      kind .. ' "' .. short .. '" is already declared ' .. (place and "at " .. place or "by the engine"),
      kind == "prototype" and "rename one, or use `patch` to change the first" or "rename one of them"
    )
  end
  order = order + 1
  local handle = setmetatable({ kind = kind, name = name, mod = mod, short = short }, HANDLE)
  local definition = {
    kind = kind,
    name = name,
    short = short,
    mod = mod,
    where = where,
    order = order,
    handle = handle,
    index = #list + 1,
  }
  list[definition.index] = definition
  lookup[kind][name], lookup[kind][handle] = definition, definition
  by_short[kind][short] = by_short[kind][short] or {}
  by_short[kind][short][mod] = definition
  if SHARED[kind] then lookup[kind][short] = definition end
  phase.own(handle)
  return definition
end

--- The definition that a handle or name stands for, or nil.
---@param kind string
---@param name any
---@param mod string? what a bare name means; by default the mod that is calling
---@return Definition?
function registry.find(kind, name, mod)
  local known = lookup[kind]
  if not known then return nil end
  local definition = known[name]
  if definition or type(name) ~= "string" then return definition end
  local by_mod = by_short[kind][name]
  return by_mod and (mod and by_mod[mod] or not mod and under_calling_mod(by_mod) or by_mod.engine)
end

--- The message and the hint for a name that `find` does not know.
---@param kind string
---@param name any
---@param mod string?
---@return string, string?
function registry.unknown(kind, name, mod)
  if type(name) ~= "string" then
    local dormant = native.kind(name) == "handle" and name.kind == kind
    if dormant then return kind .. ' "' .. name.name .. '" is no longer declared' end
    return "expected a " .. kind .. " or its name, not " .. native.text(name)
  end
  mod = mod or native.calling_mod()
  local message, candidates = "there is no " .. kind .. ' "' .. name .. '"', {}
  for _, definition in ipairs(registry.all(kind)) do
    if definition.short == name then return message, 'did you mean "' .. definition.name .. '"?' end
    local bare = SHARED[kind] or not name:find ":" and (definition.mod == mod or definition.mod == "engine")
    candidates[#candidates + 1] = bare and definition.short or definition.name
  end
  table.sort(candidates)
  return message, problems.suggest(name, candidates)
end

--- Like `find`, but an unknown name is an error at the calling line.
---@param kind string
---@param name any
---@param mod string?
---@return Definition
function registry.resolve(kind, name, mod)
  -- A bare name of the caller's own is what most hot calls have.
  local by_mod = not mod and by_short[kind] and by_short[kind][name]
  local definition = by_mod and under_calling_mod(by_mod) or registry.find(kind, name, mod)
  if not definition then problems.fail(registry.unknown(kind, name, mod)) end
  return definition --[[@as Definition]]
end

---@type function[]
local finishers = {}

--- Adds a step to the end of loading. Steps run in the order of these calls.
---@param finish function
function registry.on_loaded(finish)
  finishers[#finishers + 1] = finish
end

--- Runs those steps. One that finds errors ends it, since the later ones build on it.
function registry.finish_loading()
  for _, finish in ipairs(finishers) do
    if problems.any_errors() then return end
    problems.attempt(finish)
  end
end

return registry
