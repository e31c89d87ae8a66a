-- `script "name" { run = … }`: straight-line code that waits, and whose place and locals are saved state.
local declarations = require "definitions.declarations"
local events = require "world.events"
local fields = require "definitions.fields"
local layers = require "scripts.wrappers"
local misplaced = require "scripts.misplaced"
local native = require "native"
local phase = require "sandbox.phase"
local problems = require "sandbox.problems"
local registry = require "definitions.registry"
local runner = require "scripts.runner"
local running = require "scripts.wait_index"
local values = require "sandbox.values"

local scripts = { tick = runner.tick, clear = running.clear }

local named = registry.lookup "script"

events.find_scripts = runner.listen

---@param handle any
---@param method string
---@return Definition
local function script_of(handle, method)
  return type(handle) == "table" and named[handle]
    or problems.fail(method .. " needs a script", "call it with a colon, as in ambush:" .. method .. "()")
end

-- These are the handle's own fields: a method of every handle would take its name away from traits.
local methods = {}

---@return Running
function methods:start(...)
  phase.must_write "starting a script"
  return runner.start(script_of(self, "start"), nil, ...)
end

---@param owner Entity
---@return Running
function methods:start_for(owner, ...)
  phase.must_write "starting a script"
  local script = script_of(self, "start_for")
  if native.kind(owner) ~= "entity" then
    problems.fail("start_for needs the entity that the script belongs to, not " .. values.show(owner))
  end
  return runner.start(script, owner, owner, ...)
end

---@return Running[]
function methods:running()
  phase.must_read "listing scripts"
  return running.tickets_of(script_of(self, "running").handle)
end

function methods:stop()
  phase.must_write "stopping a script"
  for _, ticket in ipairs(running.tickets_of(script_of(self, "stop").handle)) do
    ticket:stop()
  end
end

---@param ticket any
---@param method string
---@return Record?
local function record_of(ticket, method)
  if not running.is_ticket(ticket) then
    problems.fail(method .. " needs a running script", "call it with a colon")
  end
  return running.find(ticket)
end

local ticket_methods = running.TICKET.__index

---@return boolean
function ticket_methods:alive()
  phase.must_read "asking after a script"
  return record_of(self, "alive") ~= nil
end

function ticket_methods:stop()
  phase.must_write "stopping a script"
  local record = record_of(self, "stop")
  if record then running.remove(record) end
end

declarations.named("script", {
  run = fields.of.callback { required = true, doc = "It takes the arguments of `start`, and may wait." },
  map = fields.of.reference {
    kind = "map",
    doc = "It is among this map's `scripts`, which start with the map.",
  },
  at_start = fields.of.boolean { doc = "Whether it starts with every match, just after the event `started`." },
}, function(script)
  for name, method in pairs(methods) do
    script.handle[name] = method
  end
end)

registry.on_loaded(function()
  for _, script in ipairs(registry.declared "script") do
    layers.add_to(script)
  end
  misplaced.report()
end)

function scripts.start_match()
  for _, script in ipairs(registry.all "script") do
    if script.spec.at_start then runner.start(script) end
  end
end

return scripts
