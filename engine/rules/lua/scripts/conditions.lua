-- The four waits: what each one's arguments ask for, and whether that has come about.
local api = require "sandbox.api"
local native = require "native"
local problems = require "sandbox.problems"
local registry = require "definitions.registry"
local running = require "scripts.wait_index"
local state = require "world.state"
local values = require "sandbox.values"

local conditions = {}

local fail, show = problems.fail, values.show
local NOTHING = { n = 0 }
local trigger_events = registry.lookup "trigger_event"

---@param key any
---@param ticks any
---@return Condition
local function after(key, ticks)
  if type(ticks) ~= "number" or ticks ~= ticks then
    fail("wait needs a number of ticks, not " .. show(ticks), "for seconds, write wait(world.ticks(2))")
  end
  return { key = key, due = state.root.tick + (ticks > 0 and math.max(1, math.round(ticks)) or 0) }
end

--- Tries the function now.
---@param key any
---@param test any
---@return Condition, table? results
local function holds(key, test)
  if type(test) ~= "function" then
    fail("wait_until needs a function, not " .. show(test), "write wait_until(function() return … end)")
  end
  local value = test()
  return { key = key, due = state.root.tick + 1, tries = true }, value and { n = 1, value } or nil
end

---@param key any
---@param subject any an event, a running script, or what `when` gave
---@param entity any
---@return Condition
local function happens(key, subject, entity)
  if running.is_ticket(subject) then return { key = key, script = subject } end
  if values.is_plain(subject) and trigger_events[subject[1]] then
    subject, entity = subject[1], subject[2]
  end
  local filter = native.kind(subject) == "handle" and trigger_events[subject]
  if filter then return { key = key, event = filter.spec.event, filter = subject, args = entity or {} } end
  if native.kind(subject) == "handle" and subject.kind == "script" then
    fail(
      'script "' .. subject.name .. '" has to be started to be waited for',
      "write wait_for(other:start())"
    )
  end
  local event = registry.resolve("event", subject)
  -- Text in its place is a label.
  if entity ~= nil and type(entity) ~= "string" and native.kind(entity) ~= "entity" then
    fail("an event is addressed to an entity, not to " .. show(entity))
  end
  return { key = key, event = event.handle, entity = type(entity) == "table" and entity or nil }
end

--- What a wait gives for a condition that has come about, if it has. Functions and events are known otherwise.
---@param condition Condition
---@return table? results
function conditions.results(condition)
  local script = condition.script
  if script then return not running.find(script) and (rawget(script, "_results") or NOTHING) or nil end
  return condition.due and condition.due <= state.root.tick and NOTHING or nil
end

--- What a wait gives for an event, if it is the one that a condition asks for.
---@param condition Condition
---@param event Definition
---@param data table
---@param entity Entity?
---@return table? results
function conditions.heard(condition, event, data, entity)
  if condition.event ~= event.handle or (condition.entity or entity) ~= entity then return nil end
  if not condition.filter then return { n = 2, data, entity } end
  local spec = (trigger_events[condition.filter] or NOTHING).spec
  local is_match = spec and spec.enabled and (not spec.matches or spec.matches(condition.args, data, entity))
  return is_match and { n = 2, entity, data } or nil
end

--- The same with the name of the choice in front, if it is one of a `wait_any`.
---@param condition Condition
---@param results table
---@return table
function conditions.named(condition, results)
  if condition.key == nil then return results end
  return table.pack(condition.key, table.unpack(results, 1, results.n))
end

---@param key any
---@param choice any
---@return Condition, table? results
local function read_choice(key, choice)
  if type(choice) == "number" then return after(key, choice) end
  if type(choice) == "function" then return holds(key, choice) end
  if values.is_plain(choice) then return happens(key, choice[1], choice[2]) end
  return happens(key, choice)
end

---@param make fun(key: any, ...): Condition, table?
---@return fun(kept: table, ...): Condition[]?, table?
local function single(make)
  return function(_, ...)
    local condition, results = make(nil, ...)
    return { condition }, results or conditions.results(condition)
  end
end

---@param kept table<any, Condition> the choices that were worked out in an earlier try
---@param choices any
---@return Condition[]?, table? results
local function first_of(kept, choices)
  local list = {}
  for _, key in ipairs(values.is_plain(choices) and native.sorted_keys(choices) or NOTHING) do
    local condition, results = kept[key], nil
    if choices[key] and not condition then
      condition, results = read_choice(key, choices[key])
    end
    results = results or condition and conditions.results(condition)
    if results then return nil, conditions.named(condition, results) end
    list[#list + 1] = condition
  end
  if not list[1] then
    fail("wait_any needs a table of things to wait for", 'write wait_any { late = 100, hit = "core:hit" }')
  end
  return list
end

--- For each wait as mods see it, a function of its arguments that gives its conditions, and results if it is over.
---@type table<function, fun(kept: table, ...): Condition[]?, table?>
conditions.readers = {}

for name, read in pairs {
  wait = single(after),
  wait_until = single(holds),
  wait_for = single(happens),
  wait_any = first_of,
} do
  -- A wait that is in its right place never calls this.
  api[name] = function()
    fail(
      "`"
        .. name
        .. "` can stand only in a script's own `run`, and not in a function that anything else calls",
      'make this function the `run` of a script "name" { … }, and start it; a script can wait_for(other:start())'
    )
  end
  conditions.readers[api[name]] = read
end

return conditions
