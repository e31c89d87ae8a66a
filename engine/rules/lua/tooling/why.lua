-- Every change of one value. In a traced VM, it is read after each statement of a mod, as each block begins, and after
-- each of the engine's own steps.
local inspect = require "sandbox.inspect"
local locals = require "tooling.locals"
local graph_handles = require "save.graph_handles"
local modifiers = require "world.modifiers"
local phase = require "sandbox.phase"
local problems = require "sandbox.problems"
local schedule = require "world.schedule"
local state = require "world.state"
local value_paths = require "tooling.value_paths"
local values = require "sandbox.values"

local why = {}

local MOST_ITEMS = 24

---@type Reader
local read
local last
local writes = {}
---@type string? what the engine is doing by itself
local engine_step

--- It may call a `__tostring`, which must change nothing and may fail.
---@param value any
---@return string
local function show(value)
  local ok, text = problems.protect(phase.during, "check", {}, inspect.line, value, MOST_ITEMS)
  return ok and text or type(value)
end

---@param value any
---@param line integer? nil if it was not written in the function that is running
---@param is_running boolean
local function note(value, line, is_running)
  local write = { tick = state.root.tick, old = values.copy(last), new = values.copy(value) }
  write.old_text, write.new_text = show(last), show(value)
  local stack = is_running and phase.during("check", {}, locals.stack, false) or {}
  local own = table.remove(stack, 1)
  if line then
    write.file, write.line = string.match(own, "^(.-):%d+"), line
  elseif is_running then
    -- The engine wrote it, for the line that has called the engine, if one has.
    while stack[1] and not write.file do
      local file, at = string.match(table.remove(stack, 1), '^([^"]-):(%d+)')
      write.file, write.line = file, tonumber(at)
    end
  end
  write.causes = write.file and stack or { engine_step }
  writes[#writes + 1], last = write, value
end

---@param line integer? that of the statement that has ended or whose block begins; nil as a function begins
local function look(line)
  if phase.now ~= "run" then return end
  local value = read()
  if not rawequal(value, last) and (value == value or last == last) then note(value, line, true) end
end

--- The same, while no mod's code is running.
local function look_between()
  local value = read()
  if not rawequal(value, last) and (value == value or last == last) then note(value, nil, false) end
end

---@param cause string
---@param run function
local function as_engine_step(cause, run, ...)
  look_between()
  engine_step = cause
  run(...)
  look_between()
  engine_step = nil
end

-- Only a traced VM loads this file, so an ordinary tick has no part in it.
local timed, expire = schedule.timed, modifiers.expire

---@param definition Definition
---@diagnostic disable-next-line: duplicate-set-field
function schedule.timed(definition, ...)
  if definition.mod ~= "engine" then return timed(definition, ...) end
  as_engine_step(definition.kind .. ' "' .. definition.name .. '"', timed, definition, ...)
end

---@diagnostic disable-next-line: duplicate-set-field
function modifiers.expire()
  as_engine_step("a modifier whose time was up", expire)
end

--- Fails if a path means nothing under these rules.
---@param path string
---@return GraphHandle
function why.clues(path)
  return graph_handles.plain((select(2, value_paths.open(path))))
end

--- Starts to watch a value, and gives it. Under rules that lack its mod or its layer, it is nil.
---@param path string
---@return GraphHandle
function why.watch(path)
  local is_known, reader = problems.protect(value_paths.open, path)
  read = is_known and reader or function() end
  last, writes, engine_step, phase.guard.trace = read(), {}, nil, look
  local advice = is_known and value_paths.advice(path, last) or nil
  return graph_handles.plain { value = last, text = show(last), advice = advice }
end

--- The writes since the last call.
---@return GraphHandle
function why.take()
  look_between()
  local taken = writes
  writes = {}
  return graph_handles.plain(taken)
end

return why
