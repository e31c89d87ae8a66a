-- Parts of Lua's standard library that only code under `lib/` has, since libraries expect them to be there.
local api = require "sandbox.api"
local coroutines = require "libraries.coroutines"
local native = require "native"
local phase = require "sandbox.phase"
local problems = require "sandbox.problems"

local standard = {}

--- What a library may `require` with no file.
---@type table<string, true>
standard.NAMES = {}
for name in string.gmatch("bit32 coroutine debug io math os package string table utf8", "%w+") do
  standard.NAMES[name] = true
end

--- What `package.loaded` reads and writes. The loader sets them.
---@type fun(name: string, mod: string): any
standard.loaded = nil
---@type fun(name: string, mod: string, value: any)
standard.set_loaded = nil

--- A library whose functions can be taken and kept, but not called.
---@param library string
---@param functions string
---@param hint string
---@return table
local function refusing(library, functions, hint)
  local made = {}
  for name in string.gmatch(functions, "%S+") do
    made[name] = function()
      problems.fail("mods have no `" .. library .. "." .. name .. "`", hint)
    end
  end
  return made
end

---@type table<string, fun(mod: string): table>
local MAKERS = {}

function MAKERS.os()
  local hint =
    "the machine's clock and files differ between players, so pass the library world.tick() or a number"
  return refusing("os", "clock date difftime execute exit getenv remove rename time tmpname", hint)
end

function MAKERS.io()
  local hint = "use `print`, and keep data in a `map` or in a Lua file of the mod"
  return refusing("io", "close flush input lines open output popen read write", hint)
end

function MAKERS.debug()
  local functions = "gethook getinfo getlocal getupvalue sethook setlocal setmetatable setupvalue"
  local made =
    refusing("debug", functions, "it could desync a match, so leave this part of the library unused")
  made.getmetatable = api.getmetatable
  function made.traceback(message)
    return message or ""
  end
  return made
end

function MAKERS.coroutine()
  return coroutines
end

-- These are only assigned to, as in `table.unpack = table.unpack or unpack`.
for _, library in ipairs { "math", "string", "table" } do
  MAKERS[library] = function()
    local function assign(_, name, value)
      if rawequal(api[library][name], value) then return end
      local hint = "make it a `local function` in this file, and call that"
      problems.fail("`" .. library .. "` is the same for all mods, so nothing in it can be set", hint)
    end
    return setmetatable({}, { __index = api[library], __newindex = assign })
  end
end

function MAKERS.package(mod)
  local loaded = setmetatable({}, {
    __index = function(_, name)
      return type(name) == "string" and standard.loaded(name, mod) or nil
    end,
    __newindex = function(_, name, value)
      phase.must_load "changing package.loaded"
      if type(name) == "string" then standard.set_loaded(name, mod, value) end
    end,
    __metatable = "package.loaded",
  })
  -- Libraries add to the path, which changes nothing: `require` looks in `lib/` anyway.
  local paths = { path = "", cpath = "", config = "/\n;\n?\n!\n-\n", loaded = native.freeze(loaded) }
  return setmetatable({}, { __index = paths, __newindex = function() end, __metatable = "package" })
end

---@type table<string, table>
local made = {}

---@param key string
---@param name string
---@param mod string
local function make(key, name, mod)
  made[key] = native.freeze(MAKERS[name](mod))
end

---@param name string
---@param mod string
---@return table
function standard.library(name, mod)
  local key = mod .. " " .. name
  if not made[key] then native.call_on_own_budget(make, key, name, mod) end
  return made[key]
end

return standard
