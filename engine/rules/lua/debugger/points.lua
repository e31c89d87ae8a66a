-- Whether a breakpoint that has been reached stops the run: its condition, its count of hits, and its log.
local calls = require "debugger.calls"
local evaluation = require "debugger.evaluation"
local locals = require "tooling.locals"

--- A breakpoint on a line, or on the value at a path.
---@class Breakpoint
---@field id integer
---@field file string?
---@field line integer?
---@field path string?
---@field condition string?
---@field log string?
---@field hit_count { least: integer, most: integer, every: integer }?
---@field hits integer
---@field read (fun(): any)? gives the value at the path
---@field last any

local points = {}

--- A value on one line.
---@param value any
---@return string
function points.show(value)
  return evaluation.as_utf8((select(2, evaluation.looking(locals.show, value))))
end

---@param message string with expressions in braces
---@param call ModCall?
---@return string
local function interpolate(message, call)
  local line = string.gsub(message, "%b{}", function(braced)
    local ok, value = evaluation.run(string.sub(braced, 2, -2), call)
    if not ok then return "<" .. value .. ">" end
    return type(value) == "string" and value or points.show(value)
  end)
  return evaluation.as_utf8(line)
end

--- Says whether to stop. A condition that fails stops, and says why.
---@param point Breakpoint
---@param output string[]? where logs go; nil in a search, which neither logs nor counts
---@param more Bindings? names for the condition, beside the call's own
---@return boolean, string?
function points.reach(point, output, more)
  if point.log and not output then return false end
  local call = (point.condition or point.log) and calls.list(1)[1] or nil
  if point.condition then
    local ok, holds = evaluation.run(point.condition, call, more)
    if not ok then return true, "the breakpoint's condition failed: " .. holds end
    if not holds then return false end
  end
  if not output then return true end
  local hits, wanted = point.hits + 1, point.hit_count
  point.hits = hits
  if wanted and (hits < wanted.least or hits > wanted.most or hits % wanted.every ~= 0) then return false end
  if point.log then output[#output + 1] = interpolate(point.log, call) end
  return not point.log
end

return points
