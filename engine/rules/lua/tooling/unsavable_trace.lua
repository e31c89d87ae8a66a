-- Finding the statement that left a value in the state that cannot be saved. A traced VM runs the same tick
-- again and again, and tries to save after some of its statements.
local host = require "host"
local native = require "native"
local phase = require "sandbox.phase"

local tracing = {}

local passed = 0
---@type { next: integer, stride: integer, last: integer, words: string }?
local watch
---@type integer?, string?
local found, place

---@param line integer?
---@param is_beginning boolean?
local function pass(line, is_beginning)
  if is_beginning or not watch or found or phase.now ~= "run" then return end
  passed = passed + 1
  if passed ~= watch.next then return end
  watch.next = math.min(passed + watch.stride, watch.last)
  local saved, failure = pcall(native.call_on_own_budget, host.capture)
  if not saved and string.find(failure, watch.words, 1, true) then
    found, place = passed, native.caller() .. ":" .. line
  end
end

--- Starts counting statements, and tries to save after each `stride` of them from `first` to `last`.
---@param first integer
---@param stride integer
---@param last integer
---@param words string what the failure must say
function tracing.watch(first, stride, last, words)
  passed, found, place = 0, nil, nil
  watch = { next = first, stride = stride, last = last, words = words }
  phase.guard.trace = pass
end

--- How many statements ran, up to the one after which saving failed; and that one's place, if there was one.
---@return integer, string?
function tracing.result()
  watch = nil
  return passed, place
end

return tracing
