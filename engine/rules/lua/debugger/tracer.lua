-- Hears each statement of a run, counts it, and looks for the one that a plan asks for.
--
-- Nothing waits here. At a stop the calls are noted, and an error that no mod can catch abandons the run, so the
-- state stays as it was at that statement. To go on, `moonkeep-debugger` restores a snapshot and runs it again.
local calls = require "debugger.calls"
local evaluation = require "debugger.evaluation"
local native = require "native"
local phase = require "sandbox.phase"
local points = require "debugger.points"
local problems = require "sandbox.problems"
local running = require "scripts.wait_index"
local state = require "world.state"
local value_paths = require "tooling.value_paths"
local variables = require "debugger.variables"

--- Which statement ends a step. One with no fields is ended by the next.
---@class StepGoal
---@field depth integer? the most calls that it may be inside
---@field leaves boolean? whether it must be in another function than the step began in
---@field script integer? while this script is running, only its own statements will do
---@field file string?
---@field line integer?
---@field is_exact boolean? whether the end of a statement will do
---@field or_end boolean? whether the end of the run will do

---@class Plan
---@field after integer only later counts can be hits
---@field before integer? the run is abandoned at this count
---@field keeps_last boolean whether the run goes on past a hit
---@field is_search boolean whether it leaves no trace: no output, and no counting of hits
---@field prints boolean
---@field step StepGoal?
---@field points Breakpoint[]

---@class Hit
---@field count integer
---@field kind "step"|"breakpoint"|"write"
---@field ids integer[]
---@field detail string?

local tracer = {}

local guard, NEVER, ABANDONED = phase.guard, math.huge, "the debugger has stopped here"
--- What runs in these is cached, so a second run might not count the same.
local IS_CACHED = { memo = true, bake = true }

---@type Plan between runs
local IDLE = { after = 0, keeps_last = false, is_search = false, prints = true, points = {} }
local plan = IDLE
local count, is_counting, is_abandoned = 0, false, false
--- From this count on, each statement is looked at.
local attention = NEVER
---@type table<string, table<integer, Breakpoint[]>> by file and line
local breakpoints = {}
---@type Breakpoint[], string[]
local watches, output = {}, {}
---@type Hit?, function?
local hit, left_function
---@type { calls: ModCall[], depth: integer }?
local stopped

---@return ModCall[]
local function note_calls()
  stopped = { calls = calls.list(), depth = calls.depth(NEVER) }
  return stopped.calls
end

---@return string[]?
local function output_now()
  return not plan.is_search and output or nil
end

---@param watch Breakpoint
---@return any
local function read(watch)
  if not (state.root and phase.readable) then return watch.last end
  return watch.read()
end

--- The hit of the first watched value that has changed since it was last read.
---@param when string
---@return Hit?
local function find_write(when)
  local found
  for _, watch in ipairs(watches) do
    local old, new = watch.last, read(watch)
    watch.last = new
    if count > plan.after and not rawequal(old, new) and (old == old or new == new) then
      local stops, failure =
        points.reach(watch, output_now(), { { name = "old", value = old }, { name = "new", value = new } })
      if stops and not found then
        local change = watch.path .. ": " .. points.show(old) .. " → " .. points.show(new) .. when
        found = { count = count, kind = "write", ids = { watch.id }, detail = failure or change }
      end
    end
  end
  return found
end

---@param here Breakpoint[]
---@return Hit?
local function find_breakpoint(here)
  local found = { count = count, kind = "breakpoint", ids = {} }
  for _, point in ipairs(here) do
    local stops, failure = points.reach(point, output_now())
    found.ids[#found.ids + 1], found.detail = stops and point.id or nil, found.detail or failure
  end
  return found.ids[1] and found or nil
end

---@param step StepGoal
---@param file string
---@param line integer
---@param call Call?
---@return boolean
local function ends_step(step, file, line, call)
  if step.is_exact or line < 0 then return step.is_exact == true end
  if step.file then return file == step.file and line == step.line end
  local scripts = step.script and state.root.scripts
  if scripts and scripts.running[step.script] then return calls.script_of(call) == step.script end
  if not step.depth then return true end
  local depth, run = calls.depth(step.depth)
  return depth <= step.depth and run ~= left_function
end

--- Says whether the run ends at this statement.
---@param file string
---@param line integer negative at the statement's end
---@param call Call?
---@return boolean
local function look(file, line, call)
  if count == plan.before then return true end
  local step, here = plan.step, breakpoints[file][line]
  if count == plan.after and step and step.leaves then left_function = select(2, calls.depth(0)) end
  local write = watches[1] and find_write(line > 0 and ", just before this line" or "")
  if count <= plan.after then return false end
  local found = here and find_breakpoint(here)
  if step and not (found and found.detail) and ends_step(step, file, line, call) then
    found = { count = count, kind = "step", ids = {} }
  end
  hit = write or found or hit
  if not hit or plan.keeps_last then return false end
  note_calls()[1].line = math.abs(line)
  return true
end

---@param file string
---@param line integer
---@param call Call?
local function attend(file, line, call)
  if not is_abandoned then
    is_counting = false
    is_abandoned = native.call_on_own_budget(look, file, line, call)
    is_counting = true
  end
  if is_abandoned then
    attention = 0
    error(ABANDONED, 0)
  end
end

function guard.open_marks()
  local file = native.caller()
  local lines = breakpoints[file] or {}
  breakpoints[file] = lines
  return function(line, call)
    if not is_counting or IS_CACHED[phase.now] then return end
    count = count + 1
    if count >= attention or lines[line] then attend(file, line, call) end
  end
end

function guard.keep_locals()
  local call = calls.list(1)[1]
  calls.of_file[call.file] = call.locals
end

--- A statement's print comes after its mark.
---@param line string
function native.print(line)
  local is_wanted = not is_counting or plan.prints and count >= plan.after
  if is_wanted and not plan.is_search then output[#output + 1] = evaluation.as_utf8(line) end
end

local stack_of_fault, caught = problems.stack, problems.caught

--- This is called where an error is raised, before anything unwinds.
---@diagnostic disable-next-line: duplicate-set-field
function problems.stack()
  if is_counting and not is_abandoned then
    is_counting = false
    native.call_on_own_budget(note_calls)
    is_counting = true
  end
  return stack_of_fault()
end

--- A mod's `pcall` would carry on.
---@diagnostic disable-next-line: duplicate-set-field
function problems.caught()
  if is_abandoned then error(ABANDONED, 0) end
  caught()
end

-- A script that an error cuts short is stopped, but one that the debugger stops in is still running.
for _, name in ipairs { "remove", "take_back" } do
  local forget = running[name]
  running[name] = function(record)
    if not is_abandoned then return forget(record) end
  end
end

--- Loads this module, which must come before any mod.
function tracer.attach() end

--- Follows a plan in the run that comes next.
---@param next_plan Plan
function tracer.arm(next_plan)
  plan, count, is_abandoned, hit, stopped, left_function = next_plan, 0, false, nil, nil, nil
  watches, output = {}, {}
  for _, lines in pairs(breakpoints) do
    table.clear(lines)
  end
  for _, point in ipairs(plan.points) do
    if point.path then
      local is_path, reader = pcall(value_paths.open, point.path)
      if is_path then
        point.read, watches[#watches + 1] = reader, point
        point.last = read(point)
      end
    else
      local lines = breakpoints[point.file] or {}
      breakpoints[point.file], lines[point.line] = lines, lines[point.line] or {}
      table.insert(lines[point.line], point)
    end
  end
  attention = watches[1] and 0 or plan.step and plan.after or plan.before or NEVER
  is_counting = true
end

--- The engine may have written a watched value after the last statement, as it does when it moves an entity.
local function look_at_end()
  if plan.before and count >= plan.before or count <= plan.after then return end
  local is_goal = plan.step and plan.step.or_end
  hit = find_write ", by the engine" or is_goal and { count = count, kind = "step", ids = {} } or hit
end

--- What has been printed and logged since the last call.
---@return string[]
function tracer.take_output()
  local taken = output
  output = {}
  return taken
end

--- Ends a run, and says what came of it. Its end counts as one more statement.
---@param has_failed boolean
---@return table
function tracer.finish(has_failed)
  local was_abandoned, frames, hits = is_abandoned, {}, {}
  is_counting, is_abandoned = false, false
  if not was_abandoned then count = count + 1 end
  if not (was_abandoned or has_failed) then
    stopped = nil
    look_at_end()
  end
  local stack = stopped and stopped.calls or {}
  variables.open(stack)
  for index, call in ipairs(stack) do
    local cause = call.cause and evaluation.as_utf8(call.cause)
    frames[index] = { file = call.file, line = call.line, name = call.name, cause = cause }
  end
  for index, point in ipairs(plan.points) do
    hits[index] = { point.id, point.hits }
  end
  plan = IDLE
  return {
    count = count,
    is_abandoned = was_abandoned,
    hit = hit,
    hits = hits,
    output = tracer.take_output(),
    tick = state.root and state.root.tick or 0,
    frames = frames,
    depth = stopped and stopped.depth,
    script = stack[1] and stack[1].script,
  }
end

return tracer
