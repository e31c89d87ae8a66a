-- Errors that say what happened, where, and what to do. An error is the text "file:line: what\nhint".
local native = require "native"

---@class Where
---@field file string
---@field line integer
---@field patched? table<string, Where> in a declaration: the patch that last set each option

---@class Problem
---@field text string
---@field stack? string[]
---@field focus? string the word to underline
---@field warning? boolean

local problems = {}

---@type Problem[] what loading, restoring or validating has found so far
local found = {}
---@type string?
local focus
---@type Problem? on its way up through a second handler, which must not lose its stack
local passing
---@type integer?
local next_line
---@type Where? stands for the mod's line while none is running
local assumed

--- The mods' calls that are running, innermost first. A tool may put a fuller one in its place.
---@type fun(): string[]
problems.stack = native.stack

--- The innermost line of a mod that is running.
---@return Where?
function problems.where()
  local file, line = native.caller()
  line, next_line = next_line or line, nil
  return file and { file = file, line = line } or assumed
end

--- Gives the line for the next error, where inlined code has lost it.
---@param line integer
function problems.at_line(line)
  next_line = line
end

---@param where Where?
---@param message string
---@param hint string?
---@return string
local function compose(where, message, hint)
  local place = where and where.file .. ":" .. where.line .. ": " or ""
  return place .. message .. (hint and "\n" .. hint or "")
end

--- Raises an error at the mod's line that called the engine.
---@param message string
---@param hint string?
function problems.fail(message, hint)
  error(compose(problems.where(), message, hint), 0)
end

--- Raises an error inside a declaration, at the line that holds the keys in `path`.
---@param where Where?
---@param path any[]
---@param message string
---@param hint string?
function problems.fail_at(where, path, message, hint)
  if not where then problems.fail(message, hint) end
  ---@cast where Where
  where = where.patched and where.patched[path[1]] or where
  local line
  line, focus = native.locate(where.file, where.line, path)
  error(compose({ file = where.file, line = line }, message, hint), 0)
end

--- "did you mean", or else what there is to choose from.
---@param name any
---@param candidates string[] sorted
---@return string?
function problems.suggest(name, candidates)
  local closest = type(name) == "string" and native.closest(name, candidates)
  if closest then return 'did you mean "' .. closest .. '"?' end
  if #candidates == 0 then return nil end
  local some = table.concat(candidates, ", ", 1, math.min(#candidates, 12))
  return "choose from " .. some .. (#candidates > 12 and " and more" or "")
end

--- Raises again what `protect` caught.
---@param problem Problem
function problems.raise(problem)
  passing = problem
  error(problem.text, 0)
end

--- Lets go of what was raised, now that a mod has caught it.
function problems.caught()
  passing, focus = nil, nil
end

local FROZEN = "this table was made while loading, or belongs to the engine, so it cannot change\n"
  .. "keep what changes in `state { … }` or in a trait's state, where it is saved"

---@param raised any
---@return Problem
local function describe(raised)
  if passing and passing.text == raised then return passing end
  local text = type(raised) == "string" and raised or "error: " .. native.text(raised)
  text = text:gsub("^%[engine%][^:]*:%d+: ", ""):gsub("attempt to modify a readonly table", FROZEN)
  local stack = problems.stack()
  if not text:find("^[^\n:]+%.%a+:%d+: ") then text = compose(problems.where(), text) end
  local problem = { text = text, stack = stack, focus = focus }
  focus = nil
  return problem
end

---@param ok boolean
---@return boolean, any ...
local function settle(ok, ...)
  -- Running out of memory skips the handler.
  if not ok then passing = nil end
  if not ok and type((...)) ~= "table" then return false, { text = native.text((...)) } end
  return ok, ...
end

--- Like `pcall`, but a failure comes back as a `Problem`.
---@param run function
---@return boolean, any ...
function problems.protect(run, ...)
  ---@diagnostic disable-next-line: redundant-parameter -- Luau's xpcall passes arguments on
  return settle(xpcall(run, describe, ...))
end

--- Runs the engine's code as if a mod's line had called it.
---@param where Where?
---@param run function
function problems.as_if_at(where, run, ...)
  assumed = where
  local ok, problem = problems.protect(run, ...)
  assumed = nil
  if not ok then problems.raise(problem) end
end

--- Runs `run`, and notes its failure so that the next problem can be found too.
---@param run function
---@return boolean
function problems.attempt(run, ...)
  local ok, problem = problems.protect(run, ...)
  if not ok then found[#found + 1] = problem end
  return ok
end

---@param where Where?
---@param message string
---@param hint string?
function problems.report(where, message, hint)
  found[#found + 1] = { text = compose(where, message, hint) }
end

---@param where Where?
---@param message string
---@param hint string?
function problems.warn(where, message, hint)
  found[#found + 1] = { text = compose(where, message, hint), warning = true }
end

---@type table<string, true>, Problem[]
local stood_in, missing = {}, {}

--- Warns, once, of a missing picture or sound, which the game can go on without.
---@param where Where?
---@param path any[]
---@param message string
---@param hint string?
function problems.stand_in(where, path, message, hint)
  if stood_in[message] then return end
  local _, problem = problems.protect(problems.fail_at, where, path, message, hint)
  stood_in[message], missing[#missing + 1] = true, table.clone(problem)
  problem.warning, found[#found + 1] = true, problem
end

--- Reports those as errors, for a check of mods that are about to be shared.
function problems.refuse_stand_ins()
  table.move(missing, 1, #missing, #found + 1, found)
end

---@return boolean
function problems.any_errors()
  for _, problem in ipairs(found) do
    if not problem.warning then return true end
  end
  return false
end

---@return Problem[]
function problems.take()
  local taken = found
  found = {}
  return taken
end

return problems
