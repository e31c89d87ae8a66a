-- Functions, classes and libraries' tables in a save. Each is written as a *stand-in*, a table of the class
-- "code of MOD": `{ path }` for what loading made, or `{ file, site, carried }` for a closure that the match made.
local api = require "sandbox.api"
local closures = require "save.closures"
local key_order = require "sandbox.key_order"
local library_data = require "libraries.mutable_state"
local loader = require "sandbox.loader"
local names = require "save.names"
local native = require "native"
local origins = require "save.table_identity"
local phase = require "sandbox.phase"
local problems = require "sandbox.problems"
local state = require "world.state"

local code = {}

local BY_NAME = "keep a name instead, and look the function up by it"
local IN_A_LOCAL = "keep it in a `local` at the top of a file too, so that a save can name it"

--- The metatable of a mod's stand-ins, if it is loaded.
---@param class string
---@return table?
function code.metatable_of(class)
  local mod = string.match(class, "^code of (.*)")
  if not (mod == "engine" or mod and api.mods.has(mod)) then return nil end
  state.classes[class] = state.classes[class] or native.register_kind({ mod = mod }, "class", class)
  return state.classes[class]
end

---@param mod string
---@param fields table
---@return table
local function new_stand_in(mod, fields)
  setmetatable(fields, code.metatable_of("code of " .. mod))
  return fields
end

--- What a save holds in place of a value. With none, it is what the value is and what to do; or nothing, for a table
--- that is saved by its contents.
---@param value table|function
---@return table?, string?, string?
local function stand_in_for(value)
  local site, maker, carried
  if type(value) == "function" then
    site, maker, carried = closures.describe(value)
  end
  if site and not maker then
    local mod, file = string.match(site.file, "^([^/]*)/(.*)")
    return new_stand_in(mod, { file = file, site = closures.text_of(site), carried = carried })
  end
  if library_data.is_used and type(value) == "function" and closures.is_of_a_test(value) then
    return new_stand_in("engine", { file = closures.file_of(value) })
  end
  local mod, path = names.of(value)
  if mod then return new_stand_in(mod, { path = path }) end
  if phase.constants[value] then return nil, "a table of the source that no name leads to", IN_A_LOCAL end
  if type(value) == "table" then return nil end
  if maker == "load" then return nil, "a function that no name leads to", IN_A_LOCAL end
  if maker then return nil, "a function that a `memo` made", "keep the memo's arguments instead" end
  if closures.file_of(value) == "[engine]libraries.coroutines" then
    return nil, "a coroutine", "wait in a `script`, or with `e:after`"
  end
  return nil, "a function", BY_NAME .. "; or write it as a `local function` at the top of a file"
end
code.stand_in_for = native.on_own_budget(stand_in_for)

--- Captures a screen's own state. Only with libraries does that keep its functions and metatables.
---@param root table
---@param origin_of function?
---@return GraphHandle
function code.capture_view(root, origin_of)
  if not library_data.is_used then return native.capture(root, phase.constants, "lenient", origin_of) end
  -- As if all had changed, so that each table of a library is saved by its name.
  return native.capture(root, phase.constants, "lenient", origin_of, code.stand_in_for, names.originals)
end

--- The origin of a library's table that is saved by its contents.
---@param made table
---@return table
function code.origin_of(made)
  local mod, path = names.of(made)
  return { mod = mod, path = path }
end

--- Finds the source's tables. One of a library is the same table whatever it holds now.
---@param all Saved[]
function code.find_constants(all)
  local others = {}
  for _, saved in ipairs(all) do
    local origin = saved.origin
    if type(origin) == "table" and type(origin.mod) == "string" and type(origin.path) == "string" then
      local found = native.call_on_own_budget(names.follow, origin.mod, origin.path)
      saved.found, saved.origin = type(found) == "table" and found or nil, nil
    end
    others[#others + 1] = not saved.found and saved or nil
  end
  origins.find_constants(others)
end

---@type { site: Site, set: function, carried: table }[] closures that have been made, and wait for what they carry
local unfinished = {}

---@param mod string
---@param stand_in table
---@param sites table<string, Site|false> those that have been looked for
---@return (table|function)?
local function find(mod, stand_in, sites)
  if type(stand_in.path) == "string" then return names.follow(mod, stand_in.path) end
  if not (type(stand_in.file) == "string" and type(stand_in.site) == "string") then return nil end
  local file = mod .. "/" .. stand_in.file
  local key = file .. " " .. stand_in.site
  if sites[key] == nil then sites[key] = closures.find(file, stand_in.site) or false end
  local site = sites[key]
  if not site then return nil end
  local set, run = loader.make_function(file, site.number)
  unfinished[#unfinished + 1] = { site = site, set = set, carried = stand_in.carried }
  return run
end

---@param mod string
---@param stand_in table
local function refuse(mod, stand_in)
  if stand_in.path then
    problems.fail(
      "the saved state refers to " .. mod .. "/" .. native.text(stand_in.path) .. ", which is gone",
      "put it back; if you have renamed a local, keep the old name too, as in `local Old = New`"
    )
  end
  local name = string.match(native.text(stand_in.site), "^[^|]*")
  problems.fail(
    "the saved state holds a function of "
      .. mod
      .. "/"
      .. native.text(stand_in.file)
      .. ", "
      .. name
      .. ", which is gone or cannot be told from its neighbours",
    "put it back; or add its neighbours and change its text in two edits, not in one"
  )
end

--- Finds what each stand-in stands for. One that is only a key can be left out; those of a missing mod lie dormant.
---@param all (Saved|{ is_needed: boolean, is_gone: boolean? })[]
---@param quiet boolean whether any may be left out
function code.find_all(all, quiet)
  local sites, lost = {}, 0
  unfinished = {}
  for _, saved in ipairs(all) do
    local mod = native.metatable(saved.copy).mod
    saved.found = mod and native.call_on_own_budget(find, mod, saved.copy, sites)
    saved.is_gone = mod ~= nil and not saved.found
    if saved.is_gone and not quiet then
      if saved.is_needed then refuse(mod, saved.copy) end
      lost = lost + 1
      if lost == 1 then
        local name = mod .. "/" .. native.text(saved.copy.path or saved.copy.file)
        problems.warn(nil, "what was saved under " .. name .. " is left out, since that is gone")
      end
    end
  end
end

--- What a closure captures under this name. An edit may have added it, or have made a cell of it or the reverse.
---@param name string
---@param carried table
---@return any
local function carried_as(name, carried)
  if carried[name] ~= nil then return carried[name] end
  local bare = string.match(name, "^&(.*)")
  if bare then return { [bare] = carried[bare] } end
  return type(carried["&" .. name]) == "table" and carried["&" .. name][name] or nil
end

---@param closure { site: Site, set: function, carried: table }
local function finish(closure)
  local site, captured = closure.site, {}
  for index, name in ipairs(site.captures) do
    local of_file = string.match(name, "^:(.*)")
    if of_file then
      captured[index] = names.locals[site.file][of_file]
    else
      captured[index] = carried_as(name, type(closure.carried) == "table" and closure.carried or {})
    end
  end
  closure.set(table.unpack(captured, 1, #site.captures))
end

--- Ends a restore, now that every table is the one that it will be.
---@param keys (table|function)[] all that have a place among keys, in their order
---@param has_made_metatables boolean
function code.finish(keys, has_made_metatables)
  -- What a missing mod's libraries have left must be saved again.
  library_data.is_used = library_data.is_used or has_made_metatables
  for _, closure in ipairs(unfinished) do
    native.call_on_own_budget(finish, closure)
  end
  unfinished = {}
  key_order.restore(keys)
end

return code
