-- A condition that is asked at each moment of a match. It may only look.
local game = require "world.game"
local loader = require "sandbox.loader"
local native = require "native"
local phase = require "sandbox.phase"
local problems = require "sandbox.problems"
local state = require "world.state"

local condition = {}

---@type fun(): any
local ask

--- Turns each `#73` outside quotes into that entity. In Lua it could only be an error.
---@param source string
---@return string
local function with_entities(source)
  local quote, escaped
  return (
    string.gsub(source, "()([\\\"'#])(%d*)", function(at, sign, digits)
      if at == escaped then return end
      if sign == "\\" then
        escaped = at + 1
      elseif sign ~= "#" then
        quote = quote ~= sign and (quote or sign) or nil
      elseif not quote and digits ~= "" then
        return "world.entity(" .. digits .. ")"
      end
    end)
  )
end

---@param text string
---@return string
local function without_place(text)
  return (string.gsub(text, "[^%s:]+/condition:%d+: ", ""))
end

--- Takes an expression, or statements that return a value.
---@param source string
function condition.set(source)
  local mod = game.definition.mod == "engine" and loader.mods[#loader.mods] or game.definition.mod
  local file, saved = mod .. "/condition", state.mods[mod] and state.mods[mod].saved or {}
  source = with_entities(source)
  -- A path such as `#73.x` or `pond.state.list` means here what it does to `why`.
  source = string.gsub(source, "(world%.entity%(%d+%))%.([xy])%f[^%w_]", function(entity, axis)
    return "(select(" .. (axis == "x" and 1 or 2) .. ", " .. entity .. ":position()))"
  end)
  local names, values = { "saved" }, { saved }
  for name in string.gmatch(source, "%f[%w_.]([%a_][%w_]*)%.state%f[^%w_]") do
    if state.mods[name] and not table.find(names, name) then
      names[#names + 1], values[#values + 1] = name, { state = state.mods[name].saved }
    end
  end
  if
    not string.find(source, "%f[%w_]return%f[^%w_]") or pcall(native.load, file, {}, "return " .. source)
  then
    source = "return " .. source
  end
  local parses, problem = problems.protect(native.load, file, {}, source)
  if not parses then
    local message = string.match(without_place(problem.text), "[^\n]*")
    problems.fail(message, "write a Lua expression, such as #73.health.left <= 0 or saved.gold == 5")
  end
  local chunk = "local "
    .. table.concat(names, ", ")
    .. " = table.unpack((...)) return function() "
    .. source
    .. "\nend"
  ask = phase.during("check", {}, loader.run, file, chunk, values)
end

--- Whether it holds now. If it fails, as it does on an entity that is not there yet, it does not.
---@return boolean, string? failure
function condition.holds()
  local ok, answer = problems.protect(phase.during, "check", {}, ask)
  if ok then return not not answer end
  local text = without_place(answer.text)
  if string.find(text, "is not allowed in a `check`", 1, true) then
    problems.fail(
      "a condition may only read the match",
      string.match(text, "^(.-) is not allowed") .. " is a change"
    )
  end
  return false, (string.gsub(text, "\n", "; "))
end

return condition
