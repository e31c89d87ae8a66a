-- Questions: events whose handlers may change nothing but the data. So a `check`, a bot and the view can all ask one,
-- and get the answer that the rules will.
local api = require "sandbox.api"
local events = require "world.events"
local native = require "native"
local phase = require "sandbox.phase"
local problems = require "sandbox.problems"
local registry = require "definitions.registry"
local values = require "sandbox.values"

local named, guard = registry.lookup "event", phase.guard

--- The handlers get a copy, so that they cannot reach the state through a table that the asker lent.
---@param event Definition
---@param data table?
---@param entity Entity?
---@return table
local function answer(event, data, entity)
  return events.dispatch(event, events.checked(event, values.copy(data or {})), entity)
end

---@param name string|Handle
---@param data table?
---@param entity Entity?
---@return table
function api.ask(name, data, entity)
  phase.must_read "ask"
  if entity ~= nil and native.kind(entity) ~= "entity" then
    problems.fail("a question is addressed to an entity, not " .. values.show(entity))
  end
  local event = named[name] or registry.resolve("event", name)
  if not (event.handlers[1] or event.awaited) then return answer(event, data, entity) end
  return (phase.during("check", guard.own or {}, answer, event, data, entity))
end
