-- Loading mods' files, each mod in globals of its own, and sealing it all afterwards.
local api = require "sandbox.api"
local libraries = require "libraries.init"
local library_data = require "libraries.mutable_state"
local names = require "save.names"
local native = require "native"
local origins = require "save.table_identity"
local patchable = require "sandbox.patchable"
local phase = require "sandbox.phase"
local problems = require "sandbox.problems"
local registry = require "definitions.registry"
local reserved = require "sandbox.reserved"
local rewriting = require "sandbox.rewriting"
local standard = require "libraries.stdlib_extras"

local loader = {}

---@type string[] in load order
loader.mods = {}

---@type table<string, table> each mod's globals
local environments = {}
---@type table<string, { value: any, failed: Problem? }> by "mod/path.lua"
local loaded = {}
---@type string[] the files that are being loaded, outermost first
local loading = {}

---@param globals table
---@param name any
---@param value any
local function define_global(globals, name, value)
  if phase.now ~= "load" then
    problems.fail(
      '"' .. native.text(name) .. '" is a global, so its value would be lost on load',
      "write `local` before it, or keep it in `state { … }`, where it is saved"
    )
  elseif reserved[name] then
    problems.fail('"' .. name .. '" is part of the engine, and cannot be replaced', "write `local` before it")
  end
  rawset(globals, name, value)
end

local GLOBALS = { __index = api, __newindex = define_global, __metatable = "globals" }

--- Hides a name of the API from a mod that assigns it, so that `wait = wait or 5` means what it did before that name.
---@param name string
function phase.guard.claim(name)
  if api[name] == nil or reserved[name] or phase.now ~= "load" then return end
  local globals = environments[native.calling_mod()]
  local meta = table.clone(native.metatable(globals))
  meta.__index = table.clone(meta.__index)
  meta.__index[name] = nil
  native.set_metatable(globals, meta)
end

--- Runs Lua text as a mod's code.
---@param file string
---@param source string? the file's own text by default
---@param argument any what `...` is; the module's name by default
---@return any ...
function loader.run(file, source, argument)
  local chunk = native.load(file, environments[registry.mod_of(file)], source)
  return chunk(table.unpack(rewriting))(argument or (file:gsub("%.lua$", ""):gsub("/", ".")))
end

local run_file = native.on_own_budget(loader.run)

---@param listing string?
---@return table
function phase.guard.open_file(listing)
  local file = native.caller()
  return libraries.open_file(file, environments[registry.mod_of(file)], listing)
end

---@type table<string, function>
local makers = {}

--- Makes one of a file's functions anew, for a save that holds it.
---@param file string
---@param number integer
---@return fun(...) set gives it what it captures, function made
function loader.make_function(file, number)
  local key = file .. " " .. number
  makers[key] = makers[key]
    or native.load(file, environments[registry.mod_of(file)], patchable.source(file), number)(
      table.unpack(rewriting)
    )
  return makers[key]()
end

---@param file string
---@param name string? what `...` is
---@return any
local function load_file(file, name)
  local entry = loaded[file]
  if not entry then
    if table.find(loading, file) then
      local circle = table.concat(loading, " → ", table.find(loading, file)) .. " → " .. file
      problems.fail("these files require each other: " .. circle, "move what they share into a third file")
    end
    if phase.now ~= "load" then
      phase.refuse("the first `require` of " .. file, "require it at the top level of a file too")
    end
    loading[#loading + 1] = file
    local ok, value = problems.protect(run_file, file, patchable.source(file), name)
    loading[#loading] = nil
    -- A library may have put itself in `package.loaded`.
    if ok and value == nil and loaded[file] then value = loaded[file].value end
    entry = ok and { value = value == nil or value } or { failed = value }
    loaded[file] = entry
    origins.name(file, "return", entry.value)
    names.note(file, "return", entry.value)
  end
  if entry.failed then problems.raise(entry.failed) end
  return entry.value
end

---@param name string
---@return any
function api.require(name)
  if type(name) ~= "string" then problems.fail("require needs a name", 'write require "mod.path.file"') end
  local file, hint = native.find_module(name, native.calling_mod())
  local is_standard = not file and standard.NAMES[name] and library_data.is_library(native.caller())
  if is_standard then return api[name] or standard.library(name, native.calling_mod()) end
  if not file then problems.fail('there is no file for require "' .. name .. '"', hint) end
  if loaded[file] or not library_data.is_library(file) or name:find "init$" then return load_file(file) end
  -- A library finds its other files from `...`, which for a folder is the folder's name.
  return load_file(file, (file:gsub("/init%.lua$", ""):gsub("%.lua$", ""):gsub("/", ".")))
end

---@param name string
---@param mod string
---@return any
function standard.loaded(name, mod)
  local entry = loaded[native.find_module(name, mod) or false]
  return entry and entry.value or standard.NAMES[name] and api[name] or nil
end

---@param name string
---@param mod string
---@param value any
function standard.set_loaded(name, mod, value)
  local file = native.find_module(name, mod)
  if file and value then loaded[file] = { value = value } end
end

--- What each file that has been loaded returned.
---@return table<string, any>
function loader.returned()
  local by_file = {}
  for file, entry in pairs(loaded) do
    by_file[file] = entry.value
  end
  return by_file
end

api.mods = {}

---@param name string
---@return boolean
function api.mods.has(name)
  return environments[name] ~= nil
end

--- Freezes the API, and returns the real globals of every mod's code. Luau looks those up once, before a file runs,
--- so they hold only what a mod cannot replace.
---@return table
function loader.seal_api()
  local real = {}
  for name, value in pairs(native.freeze(api)) do
    if type(value) == "table" then native.freeze(value) end
    if reserved[name] then real[name] = value end
  end
  return native.freeze(real)
end

---@param mods string[]
---@param files string[] in load order
---@param test_file string? loaded last, and left unfrozen
function loader.load(mods, files, test_file)
  loader.mods, loader.is_testing = mods, test_file ~= nil
  for _, mod in ipairs(mods) do
    local globals = {}
    globals._G = globals
    environments[mod] = native.mark_as_globals(phase.own(setmetatable(globals, GLOBALS)))
  end
  for _, file in ipairs(files) do
    problems.attempt(load_file, file)
  end
  for _, mod in ipairs(mods) do
    origins.name(mod, "_G", environments[mod])
    names.note(mod .. "/globals", "_G", environments[mod])
  end
  if test_file and not problems.any_errors() then
    local guard = phase.guard
    guard.own, guard.loading, guard.maker = false, false, false
    problems.attempt(load_file, test_file)
    guard.own = phase.constants
  end
end

return loader
