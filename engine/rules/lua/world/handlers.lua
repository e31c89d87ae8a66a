-- What hears each event: `on`, `handler` and traits' handlers, put in order when loading ends.
local api = require "sandbox.api"
local changes = require "tooling.patch_report"
local declarations = require "definitions.declarations"
local fields = require "definitions.fields"
local native = require "native"
local phase = require "sandbox.phase"
local problems = require "sandbox.problems"
local registry = require "definitions.registry"
local values = require "sandbox.values"

local field = fields.of

local declare = declarations.named("handler", {
  event = declarations.naming("event", field.any { required = true }),
  phase = field.text { doc = "By default the event's last." },
  run = field.callback { required = true, doc = "function(data, entity)" },
})

---@type table<string, integer>
local uses = {}

--- A handler that `on` declares is named for its file and its event, as "rules.victory.despawned" is.
---@param event any
---@return string
local function name_for(event)
  local file = native.caller() or "engine/engine"
  local path = file:gsub("^[^/]*/", ""):gsub("%.lua$", "")
  local name = (path .. "." .. native.text(event):match "[^:]*$"):gsub("[/:%c]", ".")
  local key = registry.mod_of(file) .. ":" .. name
  uses[key] = (uses[key] or 0) + 1
  return uses[key] > 1 and name .. "." .. uses[key] or name
end

---@param event string|Handle
---@param options { phase: string }|function
---@param run function?
function api.on(event, options, run)
  phase.must_load "on"
  if run == nil then
    run, options =
      options, --[[@as function]]
      {}
  end
  if event == nil or type(run) ~= "function" or not values.is_plain(options) then
    problems.fail("on needs an event and a function", 'write on("event", function(data, entity) … end)')
  end
  declare(name_for(event)) { event = event, phase = options.phase, run = run }
end

-- A patch finds a trait's handler however either of them writes the event, and with or without a phase.
function declarations.options.trait.fields.on.qualify(handlers, mod)
  if not values.is_plain(handlers) then return handlers end
  local by_name = {}
  for _, key in ipairs(native.sorted_keys(handlers)) do
    local event, given = registry.find("event", key, mod), handlers[key]
    local is_function = type(given) == "function" or getmetatable(given) == "marker" and given.how == "wrap"
    local name = event and not by_name[event.name] and event.name or key
    by_name[name] = is_function and { run = given } or given
  end
  return by_name
end

local HANDLER = fields.record { phase = field.text(), run = field.callback { required = true } }

---@param owner Definition a handler or a trait
---@param name any the event's
---@param handler { run: function, phase: string? }
local function attach(owner, name, handler)
  local trait = owner.kind == "trait" and owner.short or nil
  local event = registry.find("event", name, owner.mod)
  if not event then
    problems.fail_at(owner.where, trait and { "on", name } or {}, registry.unknown("event", name, owner.mod))
  end
  ---@cast event Definition
  local phases = event.spec.phases
  local rank = handler.phase == nil and #phases or table.find(phases, handler.phase)
  if not rank then
    local message = 'event "' .. event.name .. '" has no phase ' .. values.show(handler.phase)
    problems.fail_at(
      owner.where,
      trait and { "on", name } or { "phase" },
      message,
      problems.suggest(handler.phase, phases)
    )
  end
  changes.note(owner.where, event, phases[rank], "hear")
  if not event.spec.enabled then return end
  local list, at = event.handlers, #event.handlers
  while at > 0 and (list[at].rank > rank or list[at].rank == rank and list[at].order > owner.order) do
    at = at - 1
  end
  table.insert(list, at + 1, { run = handler.run, trait = trait, rank = rank, order = owner.order })
end

registry.on_loaded(function()
  for _, trait in ipairs(registry.all "trait") do
    for _, event in ipairs(native.sorted_keys(trait.spec.on)) do
      problems.attempt(function()
        local given, context = trait.spec.on[event], declarations.context(trait)
        context.path = { "on", event }
        attach(
          trait,
          event,
          fields.conform(HANDLER, type(given) == "function" and { run = given } or given, context)
        )
      end)
    end
  end
  for _, handler in ipairs(registry.all "handler") do
    problems.attempt(attach, handler, handler.spec.event, handler.spec)
  end
end)
