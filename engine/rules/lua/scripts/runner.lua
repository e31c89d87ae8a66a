-- Starting scripts, and waking those whose wait is over.
local conditions = require "scripts.conditions"
local frames = require "scripts.frames"
local native = require "native"
local problems = require "sandbox.problems"
local registry = require "definitions.registry"
local running = require "scripts.wait_index"
local schedule = require "world.schedule"

local runner = {}

local MOST_DEPTH = 64

local named = registry.lookup "script"
--- How many scripts are in the middle of a step, one inside another.
local depth = 0

--- Runs a script until it waits or ends. One that fails is stopped, since a `pcall` may carry on without it.
---@param record Record
---@param run function
---@return Record[]? waiting those that waited for it, if it has ended
---@return Problem?
local function step(record, run, ...)
  depth = depth + 1
  local ok, results = problems.protect(run, record, ...)
  depth = depth - 1
  if not ok then
    frames.unwind()
    running.remove(record)
    return nil, results
  end
  if not running.find(record.ticket) then return nil end
  if not results then return running.watch(record) end
  if results.n > 0 then native.set_frozen(record.ticket, "_results", native.freeze(results)) end
  return running.remove(record)
end

---@param record Record
---@param results table? those of its wait; with none, it tries that again
---@return Record[]? waiting
local function go_on(record, results)
  running.unwatch(record)
  local waiting, problem = step(record, frames.resume, named[record.ticket.script].layers, results)
  if problem then problems.raise(problem) end
  return waiting
end

--- The results of a script's wait, if a time or another script has ended it.
---@param record Record
---@return table?
local function results_of(record)
  for _, condition in ipairs(record.conditions) do
    local results = not condition.tries and conditions.results(condition)
    if results then return conditions.named(condition, results) end
  end
  return nil
end

--- Goes on with those that waited for a script that has just ended, and with those that waited for them.
---@param waiting Record[]?
local function release(waiting)
  local lists = { waiting }
  for _, list in ipairs(lists) do
    for _, record in ipairs(list) do
      local results = results_of(record)
      if results then lists[#lists + 1] = go_on(record, results) end
    end
  end
end

---@param record Record
---@param results table? those of its wait; with none, it tries that again
function runner.wake(record, results)
  local waiting = go_on(record, results)
  if waiting then release(waiting) end
end

---@param script Definition
---@param owner Entity?
---@return Running
function runner.start(script, owner, ...)
  if depth >= MOST_DEPTH then
    problems.fail(
      'scripts start each other without end, such as "' .. script.name .. '"',
      "let one of them wait before it starts the next"
    )
  end
  local record = running.add(script.handle, owner)
  if owner and rawget(owner, "_dead") then
    running.remove(record)
    return record.ticket
  end
  local waiting, problem = step(record, frames.begin, script.outermost, ...)
  if problem then
    running.take_back(record)
    problems.raise(problem)
  end
  if waiting then release(waiting) end
  return record.ticket
end

--- Goes on with the scripts that are due in this tick.
---@param tick integer
function runner.tick(tick)
  for _, record in ipairs(running.due(tick)) do
    -- One before it may have stopped it, or woken it already.
    local is_due, tries = false, false
    for _, condition in ipairs(record.conditions) do
      is_due, tries = is_due or condition.due == tick, tries or condition.tries
    end
    if is_due then
      schedule.timed(
        named[record.ticket.script],
        runner.wake,
        record,
        not tries and results_of(record) or nil
      )
    end
  end
end

--- Notes the scripts that wait for an event as it begins, and gives a function that wakes them once it has ended.
---@param event Definition
---@param entity Entity?
---@return fun(data: table)?
function runner.listen(event, entity)
  local records, waits = running.awaiting(event, entity), {}
  if not records[1] then return nil end
  for place, record in ipairs(records) do
    waits[place] = record.conditions
  end
  return function(data)
    for place, record in ipairs(records) do
      for _, condition in ipairs(record.conditions == waits[place] and waits[place] or {}) do
        local results = conditions.heard(condition, event, data, entity)
        if results then
          runner.wake(record, conditions.named(condition, results))
          break
        end
      end
    end
  end
end

return runner
