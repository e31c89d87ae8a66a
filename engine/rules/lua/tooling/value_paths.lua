-- Paths to values, such as `#73.health.left`: how to read one now, and where a snapshot keeps what it is made from.
local api = require "sandbox.api"
local game = require "world.game"
local loader = require "sandbox.loader"
local native = require "native"
local problems = require "sandbox.problems"
local registry = require "definitions.registry"
local state = require "world.state"
local traits = require "definitions.traits"
local values = require "sandbox.values"

--- Reads a value. It is called after each statement, and gives the same table for as long as nothing has changed.
---@alias Reader fun(): any

--- A place in a snapshot. `clue.rs` reads these.
---@alias Clue table

local value_paths = {}

local FORMS =
  "write an entity's number and a field, as in #73.health.left; a mod's state, as in pond.state.list[1]; or a layer's cell, as in pond:depth[3, 4]"
local OF_WORLD = { outcome = true, seed = true, setup = true }
local IN_METATABLE = { owner = true, team = true }

local living = native.living

---@param path string
local function refuse(path)
  problems.fail('"' .. path .. '" is not a path to a value', FORMS)
end

---@param path string
---@param rest string
---@return any[]
local function parse_keys(path, rest)
  local keys = {}
  while rest ~= "" do
    local key, after = string.match(rest, "^%.([%a_][%w_]*)(.*)")
    if not key then
      key, after = select(2, string.match(rest, "^%[%s*([\"'])(.-)%1%s*%](.*)"))
    end
    if not key then
      key, after = string.match(rest, "^%[([^%]]*)%](.*)")
      key = key and tonumber(key)
    end
    if not key then refuse(path) end
    keys[#keys + 1], rest = key, after
  end
  return keys
end

--- How a key is written in a path; nil if it cannot be.
---@param key any
---@return string?
function value_paths.step(key)
  if type(key) == "number" then return string.format("[%.17g]", key) end
  if type(key) ~= "string" or not utf8.len(key) then return nil end
  if string.find(key, "^[%a_][%w_]*$") then return "." .. key end
  local quote = string.find(key, '"') and "'" or '"'
  return not string.find(key, quote) and "[" .. quote .. key .. quote .. "]" or nil
end

--- A trait's config counts too. No other metatable is asked, since a mod's might change something.
---@param value any
---@param keys any[]
---@return any
local function follow(value, keys)
  for index = 1, #keys do
    if type(value) ~= "table" then return nil end
    local key = keys[index]
    local found = rawget(value, key)
    if found == nil then
      local kind = getmetatable(value)
      if kind == "trait" or kind == "entity" and IN_METATABLE[key] then found = value[key] end
    end
    value = found
  end
  return value
end

--- Makes a reader of a function that gives x and y, or else one value.
---@param read fun(): any, number?
---@return Reader
local function as_point(read)
  local point = {}
  return function()
    local x, y = read()
    if not y then return x end
    if x ~= point.x or y ~= point.y then point = { x = x, y = y } end
    return point
  end
end

---@param id integer
---@param ... any
---@return Clue
local function in_entity(id, ...)
  return { table = { entity = id, keys = { ... } } }
end

--- What an entity has apart from its traits' tables.
---@type table<string, fun(id: integer): Reader, Clue[]>
local PARTS = {}

for axis, name in ipairs { "x", "y" } do
  PARTS[name] = function(id)
    return function()
      return living[id] and (select(axis, native.position(living[id])))
    end, { { position = id } }
  end
end

function PARTS.position(id)
  return as_point(function()
    if living[id] then return native.position(living[id]) end
  end),
    { { position = id } }
end

function PARTS.destination(id)
  return as_point(function()
    local x, y = native.destination(id)
    if y then return x, y end
    return x and living[x]
  end),
    { { destination = id } }
end

for name, slot in pairs { modifiers = "_modifiers", grants = "_grants" } do
  PARTS[name] = function(id)
    local seen, count, newest, kept
    -- A short list is made anew even when nothing in it has ended, and a long one is changed in place.
    local function read()
      local list = living[id] and rawget(living[id], slot)
      if list == seen and (not list or #list == count and list[count] == newest) then return kept end
      seen, count, newest = list, list and #list, list and list[#list]
      if not values.equal(list, kept) then kept = list and table.clone(list) end
      return kept
    end
    -- A key that is never there is in doubt whenever its table has changed.
    return read, { in_entity(id, slot), in_entity(id, slot, 0) }
  end
end

---@param id integer
---@param keys any[]
---@return Clue[]
local function clues_of_entity(id, keys)
  local first, trait = keys[1], traits.named[keys[1] or false]
  if not first then return { in_entity(id, "id") } end
  if IN_METATABLE[first] then return { in_entity(id, "_" .. first, table.unpack(keys, 2)) } end
  if not (trait and trait.config.fields[keys[2] or false]) then
    return { in_entity(id, table.unpack(keys)) }
  end
  -- A table that was given to `e:configure` can be changed in place.
  local inside = keys[3] and in_entity(id, "_config", table.unpack(keys)) or nil
  return { { config = { id, first, keys[2] } }, inside }
end

---@param id integer
---@param keys any[]
---@return Reader, Clue[]
local function of_entity(id, keys)
  local part = #keys == 1 and not traits.named[keys[1]] and PARTS[keys[1]]
  if part then return part(id) end
  local axis = #keys == 2 and keys[1] == "position" and not traits.named.position and keys[2]
  if axis == "x" or axis == "y" then return PARTS[axis](id) end
  return function()
    return follow(living[id], keys)
  end, clues_of_entity(id, keys)
end

---@param name string
---@param x integer
---@param y integer
---@return Reader, Clue[]
local function of_cell(name, x, y)
  local layer, names = game.find("layer", name), {}
  for index, each in ipairs(registry.all "layer") do
    names[index] = each.name
  end
  table.sort(names)
  if not layer then problems.fail('there is no layer "' .. name .. '"', problems.suggest(name, names)) end
  ---@cast layer Definition
  return function()
    return api.grid.get(layer.handle, x, y)
  end, { { cell = { layer.name, x, y } } }
end

---@param keys any[]
---@return Reader, Clue[]
local function of_root(keys)
  return function()
    return follow(state.root, keys)
  end, { { table = { keys = keys } } }
end

--- With no spaces around it, and with the game's state by its full name in place of `saved`.
---@param path string
---@return string
local function in_full(path)
  path = string.match(path, "^%s*(.-)%s*$")
  local rest = not api.mods.has "saved" and string.match(path, "^saved([.%[].*)")
  local mod = game.definition.mod == "engine" and loader.mods[#loader.mods] or game.definition.mod
  return rest and mod .. ".state" .. rest or path
end

---@param path string
---@return Reader, Clue[]
function value_paths.open(path)
  path = in_full(path)
  local id, rest = string.match(path, "^#(%d+)(.*)")
  if id and #id < 10 then
    return of_entity(tonumber(id) --[[@as integer]], parse_keys(path, rest))
  end
  local layer, x, y = string.match(path, "^([^.%[%s]+)%s*%[%s*(%d+)%s*,%s*(%d+)%s*%]$")
  if layer and #x < 7 and #y < 7 then
    return of_cell(layer, tonumber(x) --[[@as integer]], tonumber(y) --[[@as integer]])
  end
  local mod, after = string.match(path, "^([^.#]+)(%..*)")
  local keys = parse_keys(path, after or "")
  local part = table.remove(keys, 1)
  if mod == "world" and OF_WORLD[part] then return of_root { part, table.unpack(keys) } end
  if part ~= "state" and part ~= "progress" then refuse(path) end
  if not api.mods.has(mod) then
    problems.fail(
      'this match has no mod "' .. mod .. '"',
      problems.suggest(mod, native.sorted_keys(state.mods))
    )
  end
  if part == "progress" then table.insert(keys, 1, "values") end
  return of_root { part, mod, table.unpack(keys) }
end

---@param message string
---@param name any
---@param known table<string, any>
---@return string?
local function unless_known(message, name, known)
  if name == nil or known[name] then return nil end
  local names = {}
  for key in pairs(known) do
    if type(key) == "string" then names[#names + 1] = key end
  end
  table.sort(names)
  local hint = problems.suggest(name, names)
  return message .. " " .. values.show(name) .. (hint and ": " .. hint or "")
end

---@param path string
---@return string?
local function misspelling(path)
  local id, rest = string.match(path, "^#(%d+)(.*)")
  if not id then
    local mod, after = string.match(path, "^([^.]+)%.state([.%[].*)")
    local own = mod and state.mods[mod]
    return own and unless_known("this state declares no", parse_keys(path, after)[1], own.fields)
  end
  if tonumber(id) >= state.root.next_id then return "no entity has had the number " .. id .. " so far" end
  local first, second = table.unpack(parse_keys(path, rest))
  local trait = traits.named[first or false]
  if trait then return unless_known("this trait has no field", second, trait.all.fields) end
  if PARTS[first] or IN_METATABLE[first] or first == "id" or first == "prototype" then return nil end
  return unless_known("there is no trait", first, traits.named)
end

--- What may have been meant by a path that opens, if it looks misspelt or names a whole table.
---@param path string
---@param value any what is there now
---@return string?
function value_paths.advice(path, value)
  path = in_full(path)
  if value == nil then return misspelling(path) end
  local is_table = type(value) == "table" and not table.isfrozen(value)
  if not is_table or PARTS[string.match(path, "^#%d+%.(%a+)$") or false] then return nil end
  local step = value_paths.step((next(value)))
  return "a table counts as changed only when another takes its place, so ask about one of its keys"
    .. (step and ", as in " .. path .. step or "")
end

return value_paths
