-- What there is to see at a stop, as a tree that is opened a level at a time.
local calls = require "debugger.calls"
local entities = require "world.entities"
local evaluation = require "debugger.evaluation"
local locals = require "tooling.locals"
local native = require "native"
local phase = require "sandbox.phase"
local problems = require "sandbox.problems"
local state = require "world.state"

---@class Item
---@field name string
---@field value any
---@field key any in the table that holds it

--- Something that can be opened: a table, a scope, or a stretch of a long table.
---@class Branch
---@field held table?
---@field items Item[]?

---@class Variable
---@field name string
---@field value string
---@field kind string
---@field reference integer 0 if it cannot be opened

local variables = {}

--- Beyond this many items, a table is shown in stretches.
local MOST_ITEMS = 1000

---@type ModCall[]
local stack = {}
---@type Branch[]
local branches = {}

--- Starts afresh, at a stop with these calls.
---@param stopped ModCall[]
function variables.open(stopped)
  stack, branches = stopped, {}
end

---@param branch Branch
---@return integer
local function refer_to(branch)
  branches[#branches + 1] = branch
  return #branches
end

---@param key any
---@return boolean
local function is_word(key)
  return type(key) == "string" and string.find(key, "^[%a_][%w_]*$") ~= nil
end

--- A table's keys, in order if they have one.
---@param held table
---@return any[]
local function keys_of(held)
  local ordered, keys = pcall(native.sorted_keys, held)
  if ordered then return keys end
  keys = {}
  for key in pairs(held) do
    keys[#keys + 1] = key
  end
  return keys
end

--- A trait's config counts as its own, and so do an entity's place and team.
---@param held table
---@return table
local function contents_of(held)
  local kind, contents = native.kind(held), {}
  local config = getmetatable(held) == "trait" and native.metatable(held).__index
  while type(config) == "table" do
    for key, value in pairs(config) do
      if contents[key] == nil then contents[key] = value end
    end
    config = native.metatable(config) and native.metatable(config).__index
  end
  for key, value in pairs(held) do
    if not (kind and type(key) == "string" and string.sub(key, 1, 1) == "_") then contents[key] = value end
  end
  if kind == "entity" then
    contents.team, contents.owner, contents.dead =
      held.team, held.owner, rawget(held, "_dead") and true or nil
    if not contents.dead then
      contents.x, contents.y = held:position()
    end
  end
  return contents
end

---@param held table
---@return Item[]
local function items_of(held)
  local contents, items = contents_of(held), {}
  for index, key in ipairs(keys_of(contents)) do
    local name = is_word(key) and key or "[" .. locals.show(key) .. "]"
    items[index] = { name = name, value = contents[key], key = key }
  end
  return items
end

---@param name string
---@param value any
---@return Variable
local function describe(name, value)
  local is_table = type(value) == "table"
  local opens = is_table and (next(value) ~= nil or getmetatable(value) == "trait")
  local shown = locals.show(getmetatable(value) == "trait" and contents_of(value) or value)
  if type(value) == "function" then
    local file, line = debug.info(value, "sl")
    shown = string.find(file, "^%[") and "function" or "function at " .. file .. ":" .. line
  end
  return {
    name = evaluation.as_utf8(name),
    value = evaluation.as_utf8(shown),
    kind = is_table and native.kind(value) or type(value),
    reference = opens and refer_to { held = value } or 0,
  }
end

---@param reference integer
---@return Branch
local function branch_of(reference)
  local branch = branches[reference] or problems.fail "this value is from an earlier stop"
  branch.items = branch.items or items_of(branch.held)
  return branch
end

---@param reference integer
---@return Variable[]
local function children(reference)
  local branch, listed = branch_of(reference), {}
  local items = branch.items or {}
  for first = 1, #items, #items > MOST_ITEMS and MOST_ITEMS or 1 do
    if #items > MOST_ITEMS then
      local last = math.min(first + MOST_ITEMS - 1, #items)
      local stretch = refer_to { held = branch.held, items = table.move(items, first, last, 1, {}) }
      local name = evaluation.as_utf8(items[first].name .. " … " .. items[last].name)
      listed[#listed + 1] = { name = name, value = "", kind = "table", reference = stretch }
    else
      listed[first] = describe(items[first].name, items[first].value)
    end
  end
  return listed
end

---@param reference integer
---@return Variable[]
function variables.children(reference)
  return phase.during("check", {}, children, reference)
end

---@param frame integer counted from 1
---@return { name: string, reference: integer }[]
function variables.scopes(frame)
  local call, scopes, saved, living = stack[frame], {}, {}, {}
  for index, mod in ipairs(native.sorted_keys(state.mods)) do
    saved[index] = { name = mod, value = state.mods[mod].saved }
  end
  for index, entity in ipairs(entities.all()) do
    living[index] = { name = "#" .. entity.id, value = entity }
  end
  local function add(name, items)
    if items and (items[1] or name == "Locals") then
      scopes[#scopes + 1] = { name = name, reference = refer_to { items = items } }
    end
  end
  add("Locals", call and call.locals)
  add("Upvalues", call and call.upvalues)
  add("File", call and calls.of_file[call.file])
  add("State", saved)
  add("Entities", living)
  return scopes
end

---@param frame integer
---@param source string
---@return Variable
function variables.evaluate(frame, source)
  local results = table.pack(evaluation.run(source, stack[frame]))
  if not results[1] then error(results[2], 0) end
  return phase.during("check", {}, function()
    local first = describe(source, results[2])
    for index = 3, results.n do
      first.value = first.value .. ", " .. describe("", results[index]).value
    end
    return first
  end)
end

---@param path string
---@param key any
---@return string?
local function extend(path, key)
  if is_word(key) then return path .. "." .. key end
  if type(key) == "number" then return path .. "[" .. native.text(key) .. "]" end
  local is_plain = type(key) == "string" and utf8.len(key) and not string.find(key, '["\n]')
  return is_plain and path .. '["' .. key .. '"]' or nil
end

--- The shortest way to a table from a mod's state or from an entity.
---@param target table
---@return string?
local function path_to(target)
  local queue, paths = {}, {}
  local function reach(held, path)
    if not paths[held] then
      queue[#queue + 1], paths[held] = held, path
    end
  end
  for _, mod in ipairs(native.sorted_keys(state.mods)) do
    reach(state.mods[mod].saved, mod .. ".state")
  end
  for _, entity in ipairs(entities.all()) do
    reach(entity, "#" .. entity.id)
  end
  for _, held in ipairs(queue) do
    if paths[target] then break end
    for _, key in ipairs(keys_of(held)) do
      local value = rawget(held, key)
      local path = type(value) == "table" and not native.kind(value) and extend(paths[held], key)
      if path then reach(value, path) end
    end
  end
  return paths[target]
end

--- The path of a table's item, if a match saves it.
---@param reference integer
---@param name string
---@return string?
function variables.path_of(reference, name)
  local branch = phase.during("check", {}, branch_of, reference)
  for _, item in ipairs(branch.held and branch.items or {}) do
    local path = item.name == name and path_to(branch.held)
    if path then return extend(path, item.key) end
  end
  return nil
end

--- The same for an expression that ends in a key, such as `victim.health.left`.
---@param frame integer
---@param source string
---@return string?
function variables.path_of_expression(frame, source)
  local holder, word = string.match(source, "^(.+)%.([%a_][%w_]*)%s*$")
  local key = word and '"' .. word .. '"'
  if not holder then
    holder, key = string.match(source, "^(.+)(%b[])%s*$")
    key = key and string.sub(key, 2, -2)
  end
  if not holder then return nil end
  local ok, held, value = evaluation.run(holder .. ", " .. key, stack[frame])
  local path = ok and type(held) == "table" and path_to(held)
  return path and extend(path, value) or nil
end

return variables
