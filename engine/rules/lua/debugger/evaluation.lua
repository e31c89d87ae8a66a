-- Expressions, as if they stood in one of a mod's calls. They run as a `check` does, so they can only read.
local api = require "sandbox.api"
local calls = require "debugger.calls"
local game = require "world.game"
local loader = require "sandbox.loader"
local native = require "native"
local phase = require "sandbox.phase"
local problems = require "sandbox.problems"
local registry = require "definitions.registry"
local state = require "world.state"

local evaluation = {}

local guard = phase.guard
--- This VM has many times the usual steps, and a loop without end should not take so long.
local PRICE = 8

---@type table<string, function> by mod and source
local compiled = {}

--- Runs code that may call a mod's, such as a `__tostring`, so that it changes nothing.
---@param run function
---@return boolean, any ... as `problems.protect` does
function evaluation.looking(run, ...)
  local count = guard.count
  local results = table.pack(problems.protect(phase.during, "check", {}, run, ...))
  guard.count = count
  return table.unpack(results, 1, results.n)
end

--- Text that Rust can take.
---@param text string
---@return string
function evaluation.as_utf8(text)
  return utf8.len(text) and text or (string.gsub(text, "[\128-\255]", "?"))
end

--- What each name means, where it is not a global.
---@param call ModCall?
---@param mod string
---@param more Bindings?
---@return table<string, { value: any }>
local function names_in(call, mod, more)
  local names = { saved = state.mods[mod] and { value = state.mods[mod].saved } }
  for _, bindings in ipairs {
    call and calls.of_file[call.file] or {},
    call and call.upvalues or {},
    call and call.locals or {},
    more or {},
  } do
    for _, binding in ipairs(bindings) do
      names[binding.name] = binding
    end
  end
  return names
end

--- Spells out a path as `moonkeep why` takes it: `#73.health` or `pond.state.list`.
---@param source string
---@param names table<string, { value: any }>
---@return string
local function with_path(source, names)
  local mod = string.match(source, "^%s*([%a_][%w_]*)%.state%f[^%w_]")
  if mod and state.mods[mod] and not names[mod] and not api[mod] then
    names[mod] = { value = { state = state.mods[mod].saved } }
  end
  return (string.gsub(source, "^%s*#(%d+)", "world.entity(%1)"))
end

---@param source string
---@param call ModCall?
---@param more Bindings?
---@return any ...
local function evaluate(source, call, more)
  local played = game.definition and game.definition.mod ~= "engine" and game.definition.mod
  local mod = call and registry.mod_of(call.file) or played or loader.mods[#loader.mods]
  local names, used, values, seen = names_in(call, mod, more), {}, {}, {}
  source = with_path(source, names)
  for word in string.gmatch(source, "[%a_][%w_]*") do
    if names[word] and not seen[word] then
      used[#used + 1], values[#used + 1], seen[word] = word, names[word].value, true
    end
  end
  local text, file =
    "return function(" .. table.concat(used, ", ") .. ") return " .. source .. "\nend",
    mod .. "/(expression).lua"
  local key = mod .. " " .. text
  if
    not compiled[key]
    and not pcall(native.load, file, {}, text)
    and pcall(native.load, file, {}, source)
  then
    error("this is a statement, and the debugger only reads\nwrite an expression", 0)
  end
  compiled[key] = compiled[key] or loader.run(file, text)
  return native.call_at_price(PRICE, compiled[key], table.unpack(values, 1, #used))
end

--- Gives true and the values, or false and what went wrong.
---@param source string
---@param call ModCall?
---@param more Bindings? names beside the call's own
---@return boolean, any ...
function evaluation.run(source, call, more)
  local results = table.pack(evaluation.looking(evaluate, source, call, more))
  if results[1] then return table.unpack(results, 1, results.n) end
  local text = string.gsub(results[2].text, "^[^\n:]+:%d+: ", "")
  text =
    string.gsub(text, "in a `check`, which only reads the world\n.*", "in the debugger, which only reads")
  return false, evaluation.as_utf8((string.gsub(text, "\n", "; ")))
end

return evaluation
