-- Events, which any mod can hear, change or cancel, and timers, which are events saved for later.
local api = require "sandbox.api"
local declarations = require "definitions.declarations"
local fields = require "definitions.fields"
local phase = require "sandbox.phase"
local problems = require "sandbox.problems"
local registry = require "definitions.registry"
local state = require "world.state"
local values = require "sandbox.values"

local field = fields.of
local events = {}

local MOST_DEPTH = 64

local named = registry.lookup "event"

events.declare = declarations.named("event", {
  fields = field.any(),
  phases = field.list { of = field.text() },
}, function(event)
  event.handlers = {}
  if event.spec.fields then
    local members = table.clone(event.spec.fields)
    members.cancelled = field.boolean()
    event.data = fields.record(members, false, 'event "' .. event.name .. '"')
  end
end)

--- Declares one of the engine's events.
---@param name string
---@param doc string
---@return Definition
function events.builtin(name, doc)
  return named[events.declare(name) { doc = doc }]
end

---@type string[] the events that are being handled, outermost first
local chain = {}
local guard = phase.guard

--- Gives what wakes the scripts that wait for an event. `scripts/init.lua` sets it.
---@type fun(event: Definition, entity: Entity?): fun(data: table)?
events.find_scripts = nil

--- Runs an event's handlers on data that is already checked.
---@param event Definition
---@param data table
---@param entity Entity?
---@return table
local function dispatch(event, data, entity)
  local depth = guard.event_depth + 1
  guard.event_depth, chain[depth] = depth, event.name
  if depth > MOST_DEPTH then
    problems.fail(
      "events set each other off without end: … → "
        .. table.concat(chain, " → ", MOST_DEPTH - 6, MOST_DEPTH + 1),
      "let one of the handlers stop, or wait a tick with `after`"
    )
  end
  local wake_scripts = event.awaited and phase.writable and events.find_scripts(event, entity)
  for _, handler in ipairs(event.handlers) do
    local trait = handler.trait
    if not trait then
      handler.run(data, entity)
    elseif entity and rawget(entity, trait) and not rawget(entity, "_dead") then
      handler.run(entity, data)
    end
    guard.event_depth = depth
    if data.cancelled then break end
  end
  if wake_scripts and not data.cancelled then wake_scripts(data) end
  guard.event_depth = depth - 1
  return data
end
events.dispatch = dispatch

--- Forgets events that an error left unfinished.
function events.unwind()
  guard.event_depth = 0
end

---@param event Definition
---@param data any
---@return table
local function checked(event, data)
  if data == nil then data = {} end
  if event.data then data = fields.conform(event.data, data, fields.context(event.data.title)) end
  if type(data) ~= "table" then
    problems.fail("an event's data must be a table, not " .. values.show(data))
  end
  return table.isfrozen(data) and values.is_plain(data) and table.clone(data) or data
end
events.checked = checked

---@param name string|Handle
---@param data table?
---@param entity Entity?
---@return table
function events.emit(name, data, entity)
  if not phase.writable then phase.refuse "emit" end
  local event = named[name] or registry.resolve("event", name)
  return dispatch(event, checked(event, data), entity)
end

---@param name string|Handle
---@param data table?
---@return table
function api.emit(name, data)
  return events.emit(name, data)
end

---@param name string|Handle
---@return boolean
function api.world.heard(name)
  if phase.now == "load" then phase.refuse "world.heard" end
  local event = named[name] or registry.resolve("event", name)
  return (event.handlers[1] or event.awaited) ~= nil
end

--- Adds an item to the list that a calendar keeps for a later tick.
---@param calendar table<integer, any[]>
---@param ticks any
---@param item any
---@return integer due
function events.schedule(calendar, ticks, item)
  if type(ticks) ~= "number" or ticks ~= ticks then
    problems.fail("expected a number of ticks, not " .. values.show(ticks))
  end
  local due = state.root.tick + math.max(1, math.round(ticks))
  calendar[due] = calendar[due] or {}
  table.insert(calendar[due], item)
  return due
end

---@param ticks number
---@param name string|Handle
---@param data table?
---@param entity Entity?
---@return table
function events.after(ticks, name, data, entity)
  phase.must_write "after"
  local event = named[name] or registry.resolve("event", name)
  local timer = { event = event.handle, data = checked(event, data), entity = entity }
  timer.due = events.schedule(state.root.timers, ticks, timer)
  return timer
end

---@param ticks number
---@param name string|Handle
---@param data table?
---@return table
function api.world.after(ticks, name, data)
  return events.after(ticks, name, data)
end

---@param timer table?
function api.world.cancel(timer)
  phase.must_write "world.cancel"
  if not timer then return end
  if not (values.is_plain(timer) and timer.due) then
    problems.fail("world.cancel needs what `after` returned")
  end
  timer.event, timer.data, timer.entity = nil, nil, nil
end

function events.fire_timers()
  local root = state.root
  local due = root.timers[root.tick]
  root.timers[root.tick] = nil
  for _, timer in ipairs(due or {}) do
    local event, entity = named[timer.event], timer.entity
    if event and not (entity and entity._dead) then dispatch(event, timer.data, entity) end
  end
end

return events
