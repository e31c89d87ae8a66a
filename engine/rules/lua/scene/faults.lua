-- Running mods' view code, so that a fault switches off only the definition that it is in.
local phase = require "sandbox.phase"
local problems = require "sandbox.problems"

local faults = {}

--- Under test, a fault fails the test instead.
faults.strict = false

---@type Problem[]
local found = {}
---@type table<any, true>
local off, told = {}, {}

--- Returns whether the code ran to its end, and its result.
---@param definition Definition
---@param run function
---@return boolean, any
function faults.call(definition, run, ...)
  if faults.strict then return true, (phase.look(run, ...)) end
  if off[definition] then return false, nil end
  local ok, result = problems.protect(phase.look, run, ...)
  if ok then return true, result end
  off[definition] = true
  -- Past a limit no other mod code can run either, so the whole step ends, and Rust reports it.
  if result.text:find "stopped at the" then problems.raise(result) end
  local where, what = definition.where, definition.kind .. ' "' .. definition.name .. '"'
  local place = where and not result.text:find "^[^\n:]+:%d+: " and where.file .. ":" .. where.line .. ": "
    or ""
  result.text = place .. result.text .. "\n" .. what .. " is switched off until the next reload"
  found[#found + 1] = result
  return false, nil
end

--- Reports a mistake that drawing can go on without, once.
---@param where Where?
---@param message string
---@param hint string?
function faults.mention(where, message, hint)
  if told[message] then return end
  local ok, problem = problems.protect(problems.fail_at, where, {}, message, hint)
  if faults.strict then problems.raise(problem) end
  told[message], found[#found + 1] = not ok, problem
end

---@return Problem[]
function faults.take()
  local taken = found
  found = {}
  return taken
end

return faults
