-- A `for` with a wait in it keeps its place in a table, which is saved among the script's locals.
local native = require "native"
local problems = require "sandbox.problems"
local values = require "sandbox.values"

---@class Loop
---@field at number? the last number or place that it gave
---@field first number? nil in a loop over a table
---@field last number?
---@field step number?
---@field over table?
---@field keys any[]? as they were when a loop over `pairs` began

local loops = {}

---@param value any
---@param what string
---@return number
local function number(value, what)
  local read = tonumber(value)
  if not read then
    problems.fail("this loop's " .. what .. " must be a number, not " .. values.show(value))
  end
  return read --[[@as number]]
end

---@return Loop
function loops.count(first, last, step)
  return { first = number(first, "start"), last = number(last, "limit"), step = number(step, "step") }
end

---@param over any
---@return Loop
function loops.ipairs(over)
  if type(over) ~= "table" then problems.fail("ipairs needs a table, not " .. values.show(over)) end
  return { over = over, at = 0 }
end

--- As with any `pairs`, a key that is added meanwhile is not visited, and one that is removed is passed over.
---@param over any
---@return Loop
function loops.pairs(over)
  if type(over) ~= "table" then problems.fail("pairs needs a table, not " .. values.show(over)) end
  return { over = over, at = 0, keys = native.sorted_keys(over) }
end

--- The variables of the next turn, or nil.
---@param loop Loop
---@return any, any
function loops.turn(loop)
  local over, keys = loop.over, loop.keys
  if not over then
    local at = loop.at and loop.at + loop.step or loop.first
    loop.at = at
    return (loop.step > 0 and at <= loop.last or loop.step <= 0 and at >= loop.last) and at or nil
  end
  while true do
    loop.at = loop.at + 1
    local key = loop.at
    if keys then key = keys[key] end
    if key == nil then return nil end
    local value = rawget(over, key)
    if value ~= nil then return key, value end
    if not keys then return nil end
  end
end

return loops
