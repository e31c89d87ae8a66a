-- What the files of a mod with libraries call as `__mk_lib`. `libraries/mod.rs` has put those calls in.
local api = require "sandbox.api"
local closures = require "save.closures"
local data = require "libraries.mutable_state"
local key_order = require "sandbox.key_order"
local names = require "save.names"
local native = require "native"
local phase = require "sandbox.phase"
local problems = require "sandbox.problems"
local registry = require "definitions.registry"
local reserved = require "sandbox.reserved"
local standard = require "libraries.stdlib_extras"

local libraries = {}

local guard, admit = phase.guard, key_order.admit
--- Luau follows no longer chain of `__newindex`.
local MOST_FORWARDS = 100
local LIVE = { state = true, trait = true, me = true }

---@type table<string, table> the globals of each mod whose files are prepared so
libraries.environments = {}
---@type table<string, table>
local by_file = {}
---@type table<table, true>
local is_writable_globals = {}

--- It leaves the metatable open to change, as `self.__index = self` needs. A weak table is an ordinary one: Lua never
--- promises to collect.
---@param target table
---@param meta table?
---@return table
local function set_metatable(target, meta)
  if type(target) ~= "table" or type(meta) ~= "table" or table.isfrozen(meta) or LIVE[getmetatable(meta)] then
    return api.setmetatable(target, meta)
  end
  if guard.read_only then
    phase.must_own(target)
    phase.must_own_forwarded(meta)
  end
  if rawget(meta, "__mode") then api.rawset(meta, "__mode", nil) end
  return setmetatable(target, meta)
end

---@param target table
---@param key any
---@param value any
---@return table
local function raw_set(target, key, value)
  return api.rawset(target, admit(key), value)
end

--- What each assignment to a field goes through, in a phase that only looks.
---@param by_library boolean
---@return fun(target: any, line: integer)
local function write_check(by_library)
  return function(target, line)
    for _ = 1, MOST_FORWARDS do
      if type(target) ~= "table" or is_writable_globals[target] then return end
      if not (guard.own[target] or data.borrow(target, by_library)) then
        problems.at_line(line)
        phase.refuse "changing this table"
      end
      local meta = native.metatable(target)
      target = meta and rawget(meta, "__newindex")
      if not target then return end
    end
  end
end

--- The mod's globals as a library assigns to them. They are frozen for all other code.
---@param globals table
---@param mod string
---@return table
local function writable(globals, mod)
  local function read(_, name)
    if globals[name] ~= nil or name ~= "package" and name ~= "coroutine" then return globals[name] end
    return standard.library(name, mod)
  end
  local function assign(_, name, value)
    -- As in `unpack = unpack or table.unpack`.
    if reserved[name] and rawequal(api[name], value) then return end
    if phase.now == "load" or reserved[name] then
      globals[name] = value
    else
      if guard.read_only then data.note_write(globals) end
      native.set_frozen(globals, name, value)
    end
  end
  local proxy = native.freeze(setmetatable({}, { __index = read, __newindex = assign }))
  is_writable_globals[proxy] = true
  return proxy
end

---@param cell table
---@return "load"|"memo"
local function maker_of(cell)
  return phase.constants[cell] and "load" or "memo"
end

---@param file string
---@param globals table
---@return table
local function new_helpers(file, globals)
  local is_library, locals, is_noted = data.is_library(file), {}, {}
  local helpers = {
    is_frozen = table.isfrozen,
    key = admit,
    made = data.made,
    maker_of = maker_of,
    rawset = raw_set,
    setmetatable = set_metatable,
    write = write_check(is_library),
  }
  names.locals[file] = locals
  function helpers.name(name, value)
    locals[name] = value
    if not is_noted[name] then names.note(file, name) end
    is_noted[name] = true
  end
  if not is_library then return helpers end
  local mod = registry.mod_of(file)
  helpers._G = writable(globals, mod)
  return setmetatable(helpers, {
    __index = function(_, name)
      return rawget(globals, name) or standard.library(name, mod)
    end,
  })
end

--- Gives a file its helpers, as it starts.
---@param file string
---@param globals table its mod's
---@param listing string? its functions, if they can be saved
---@return table
function libraries.open_file(file, globals, listing)
  if listing then closures.note_file(file, listing) end
  libraries.environments[registry.mod_of(file)] = globals
  by_file[file] = by_file[file] or new_helpers(file, globals)
  return by_file[file]
end

--- Ends loading: freezes all that it made but for libraries' data.
function libraries.end_loading()
  if not next(libraries.environments) or problems.any_errors() then return phase.end_loading() end
  local open = data.open(libraries.environments)
  phase.end_loading(open)
  data.keep_originals(open, libraries.environments)
end

return libraries
