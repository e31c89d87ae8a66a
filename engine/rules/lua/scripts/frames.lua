-- Entering and leaving a function that waits. The source of one is rewritten by `waits/function` to call
-- `frames.rewritten`, as `__mk_script`.
local conditions = require "scripts.conditions"
local functions = require "scripts.functions"
local loops = require "scripts.loops"
local misplaced = require "scripts.misplaced"
local native = require "native"
local phase = require "sandbox.phase"
local running = require "scripts.wait_index"

---@class WaitingFunction
---@field file string
---@field outline string

--- One call of a layer, which lasts until it ends or waits.
---@class Call
---@field record Record
---@field layer Layer
---@field frame ScriptFrame? where it goes on from
---@field results table? those of its wait, if that is over
---@field kept table<any, Condition>? otherwise, the conditions that stand
---@field has_left boolean?

local frames = {}

local NONE = {}

---@type table<function, WaitingFunction>
frames.sources = {}
---@type Call?
local entering
---@type table what the last wait gave, packed
local results = NONE

--- Calls a layer, and gives its results unless it has been left at a wait.
---@param call Call
---@return table?
local function perform(call, ...)
  entering = call.layer.source and call
  local given = table.pack(call.layer.run(...))
  return not call.has_left and given or nil
end

--- Runs a layer from its start.
---@param record Record
---@param layer Layer
---@return table? results nil if it waits
function frames.begin(record, layer, ...)
  local call = { record = record, layer = layer }
  if layer.inner then return perform(call, layer.inner, ...) end
  return perform(call, ...)
end

---@param call Call
---@return table?
local function perform_again(call)
  if call.frame.has_builtins then functions.restore(call.frame.locals) end
  local rest, named = call.frame.rest or NONE, #call.layer.outline.parameters
  local arguments = table.move(rest, 1, rest.n or 0, named + 1, { call.layer.inner })
  return perform(call, table.unpack(arguments, 1, named + (rest.n or 0)))
end

--- Goes on from a script's wait. With no results, the wait is tried again.
---@param record Record
---@param layers table<string, Layer>
---@param given table? the wait's results
---@return table? results nil if it waits
function frames.resume(record, layers, given)
  local left, kept = record.frames, {}
  for _, condition in ipairs(given and NONE or record.conditions) do
    if condition.key ~= nil and not condition.tries then kept[condition.key] = condition end
  end
  record.frames, record.conditions = {}, {}
  for depth, frame in ipairs(left) do
    given = perform_again {
      record = record,
      layer = layers[frame.layer],
      frame = frame,
      results = given,
      kept = kept,
    }
    if not given then
      table.move(left, depth + 1, #left, #record.frames + 1, record.frames)
      return nil
    end
  end
  return given
end

--- A local's value. With libraries it may be in a cell, where a closure has changed it since.
---@param frame ScriptFrame
---@param key string
---@return any
function frames.value_of(frame, key)
  local cell = frame.locals["&" .. key]
  if type(cell) == "table" then return cell[key:match "^%S+"] end
  return frame.locals[key]
end

--- Forgets a call that an error cut short.
function frames.unwind()
  entering = nil
end

local rewritten = table.clone(loops)
frames.rewritten, rewritten.refuse = rewritten, misplaced.note_wait

---@param run function
---@param outline string
---@param global (fun(): any)? gives what the name of its first wait means
---@param line integer? that wait's
---@return function
function rewritten.declare(run, outline, global, line)
  if phase.now == "load" and type(run) == "function" then
    frames.sources[run] = { file = native.caller(), outline = outline }
    if global then misplaced.note_function(run, global, line) end
  end
  return run
end

--- A function that anything else has called gets nothing, and so fails at its first wait.
---@return Call?, integer?, table?
function rewritten.enter()
  local call = entering
  local frame = call and call.frame
  entering = nil
  return call, frame and frame.at, frame and frame.locals
end

---@param call Call
---@return boolean
function rewritten.is_over(call)
  results = call.results or NONE
  return call.results ~= nil
end

---@param call Call
---@param key any
---@return boolean
function rewritten.is_kept(call, key)
  return call.kept[key] ~= nil
end

--- Gives the function that takes a wait's arguments, and says whether the script must be left there.
---@param call Call?
---@param is_retry any
---@param callee any
---@return fun(...): boolean
function rewritten.wait(call, is_retry, callee)
  return function(...)
    local read, below, given = conditions.readers[callee], call and call.layer.below, nil
    if call and read then
      -- One that has been stopped while it ran ends here.
      if not running.find(call.record.ticket) then return true end
      local waiting
      waiting, given = read(is_retry and call.kept or NONE, ...)
      if not given then call.record.conditions = waiting end
    elseif call and below and callee == call.layer.inner then
      given = frames.begin(call.record, below, ...)
    else
      given = table.pack(callee(...))
    end
    results = given or NONE
    return not given
  end
end

---@return any ...
function rewritten.results()
  local given = results
  results = NONE
  return table.unpack(given, 1, given.n)
end

--- Notes where a function is left.
---@param call Call
---@param at integer
---@param locals table<string, any>
function rewritten.suspend(call, at, locals, ...)
  local layer, record = call.layer, call.record
  call.has_left = true
  if not running.find(record.ticket) then return end
  if layer.inner then locals[layer.outline.parameters[1] or false] = nil end
  local has_function = false
  for _, value in pairs(locals) do
    has_function = has_function or type(value) == "function"
  end
  local has_builtins = has_function and functions.put_away(locals) or nil
  local rest = select("#", ...) > 0 and table.pack(...) or nil
  table.insert(
    record.frames,
    { layer = layer.key, at = at, locals = locals, rest = rest, has_builtins = has_builtins }
  )
end

return frames
