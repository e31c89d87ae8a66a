-- `coroutine`, for libraries that use one as an iterator. It cannot be saved, so it runs only within the tick, the
-- check, the memo or the frame that made it.
local api = require "sandbox.api"
local native = require "native"
local phase = require "sandbox.phase"
local problems = require "sandbox.problems"

local coroutines = { running = coroutine.running, status = coroutine.status }

local guard = phase.guard
--- A stack and its first frames take as long as this many steps to make.
local THREAD_STEPS = 30
local HINT = "a coroutine cannot be saved, so wait in a `script`, or with `e:after`"
--- The engine's only frames that may be left half way: this file's, `pcall` and the like.
local CAN_YIELD = { ["[engine]libraries.coroutines"] = true, ["[engine]sandbox.stdlib"] = true }

---@type table<thread, { refill: integer, own: table|false }>
local births = setmetatable({}, { __mode = "k" })

---@param run function
---@return thread
function coroutines.create(run)
  if type(run) ~= "function" then problems.fail("a coroutine needs a function, not " .. native.text(run)) end
  native.charge(THREAD_STEPS)
  local thread = coroutine.create(run)
  births[thread] = { refill = select(2, native.meter()), own = guard.own }
  return thread
end

---@param thread thread
local function check_birth(thread)
  local birth = births[thread]
  if not birth then problems.fail("expected a coroutine, not " .. native.text(thread)) end
  if birth.refill ~= select(2, native.meter()) or birth.own ~= guard.own then
    problems.fail("this coroutine has outlived the tick or the call that made it", HINT)
  end
end

---@param ok boolean
---@return any ...
local function or_raise(ok, ...)
  if not ok then error((...), 0) end
  return ...
end

---@param thread thread
---@return boolean, any ...
function coroutines.resume(thread, ...)
  check_birth(thread)
  -- As an iterator ends, which is no error to pay for.
  if coroutine.status(thread) == "dead" then return false, "cannot resume dead coroutine" end
  return api.pcall(or_raise, coroutine.resume(thread, ...))
end

---@param run function
---@return function
function coroutines.wrap(run)
  local thread = coroutines.create(run)
  return function(...)
    check_birth(thread)
    return or_raise(coroutine.resume(thread, ...))
  end
end

---@return any ...
function coroutines.yield(...)
  local level, file = 1, debug.info(1, "s")
  while file and births[coroutine.running() or false] do
    if string.sub(file, 1, 8) == "[engine]" and not CAN_YIELD[file] then
      problems.fail("a coroutine cannot yield from inside an event or another call of the engine", HINT)
    end
    level, file = level + 1, debug.info(level + 1, "s")
  end
  if level == 1 then problems.fail("coroutine.yield was called outside any coroutine") end
  return coroutine.yield(...)
end

return coroutines
