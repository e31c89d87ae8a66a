-- What triggers are made of: actions, conditions and events, each with typed fields and a sentence from which an
-- editor makes its form. A trigger itself is an ordinary script that calls `act`, `holds` and `when`.
local api = require "sandbox.api"
local declarations = require "definitions.declarations"
local fields = require "definitions.fields"
local phase = require "sandbox.phase"
local problems = require "sandbox.problems"
local registry = require "definitions.registry"
local values = require "sandbox.values"

local field = fields.of

---@param definition Definition
local function derive(definition)
  local title = definition.kind .. ' "' .. definition.name .. '"'
  definition.fields = fields.record(definition.spec.fields, false, title)
end

---@param kind string
---@param options table<string, Field>
local function declare(kind, options)
  options.sentence =
    field.text { required = true, doc = "What it reads as, with each `{field}` in its place." }
  options.group = field.text { doc = "The heading that the editor lists it under." }
  options.fields = field.map()
  declarations.named(kind, options, derive)
end

local GIVES = field.text { doc = "If it has a result: a good name for the local that holds it." }

declare("action", {
  run = field.callback { required = true, doc = "function(args)" },
  waits = field.boolean { doc = "Whether it takes time, and so `run` returns a running script." },
  gives = GIVES,
})
declare("condition", { test = field.callback { required = true, doc = "function(args)" } })
declare("trigger_event", {
  event = field.reference { kind = "event", required = true, doc = "The event that it chooses among." },
  matches = field.callback { doc = "function(args, data, entity). With none, every such event matches." },
  gives = GIVES,
})

registry.on_loaded(function()
  for _, kind in ipairs { "action", "condition", "trigger_event" } do
    for _, definition in ipairs(registry.all(kind)) do
      local record = definition.fields
      for name in definition.spec.sentence:gmatch "{(.-)}" do
        if not record.fields[name] then
          local message = record.title .. " has {" .. name .. "} in its sentence, but no such field"
          problems.report(definition.where, message, problems.suggest(name, record.names))
        end
      end
    end
  end
end)

--- Makes a call of the shape `act "name" { … }`, which checks its arguments at the caller's line.
---@param kind string
---@param perform fun(definition: Definition, args: table): ...
---@return function
local function caller_of(kind, perform)
  return function(name, both)
    if phase.now == "load" then phase.refuse("using " .. (kind == "action" and "an " or "a ") .. kind) end
    local definition = registry.resolve(kind, name)
    local function complete(args)
      local record = definition.fields
      return perform(definition, fields.conform(record, args or {}, fields.context(record.title)))
    end
    if both then return complete(both) end
    return complete
  end
end

--- One that is switched off has ended as soon as it is waited for.
local SKIPPED = api.script "skipped" { run = function() end }

api.act = caller_of("action", function(action, args)
  phase.must_write "act"
  if action.spec.waits and not action.spec.enabled then return SKIPPED:start() end
  return action.spec.run(args)
end)

api.holds = caller_of("condition", function(condition, args)
  return not not condition.spec.test(args)
end)

api.when = caller_of("trigger_event", function(event, args)
  return phase.own { event.handle, values.copy(args) }
end)
