-- Movers. Rust follows the routes and keeps bodies apart; Lua says where to go.
local api = require "sandbox.api"
local entities = require "world.entities"
local events = require "world.events"
local fields = require "definitions.fields"
local grid = require "world.grid"
local native = require "native"
local phase = require "sandbox.phase"
local problems = require "sandbox.problems"
local registry = require "definitions.registry"
local schedule = require "world.schedule"
local traits = require "definitions.traits"

local field, living = fields.of, entities.living

local navigations = registry.lookup "navigation"
local EVENTS = {
  events.builtin("entered_cell", "A mover has come into the cell (x, y)."),
  events.builtin("arrived", "A mover has reached its goal."),
  events.builtin("blocked", "A mover's way has closed, and there is no other."),
}
local OPEN = api.navigation "open" { directions = 8 }

traits.declare_native("mover", {
  doc = "Follows routes.",
  config = {
    navigation = field.reference { OPEN, kind = "navigation" },
    speed = field.number { 1, min = 0, doc = "Cells a second." },
    radius = field.number { 0, min = 0, doc = "With 0, it slips past other movers." },
  },
}, function(entity, mover)
  local navigation = mover and navigations[mover.navigation]
  if not navigation then return native.set_mover(entity.id) end
  native.set_mover(entity.id, navigation.index, mover.speed, mover.radius)
end)

---@type Definition[] the navigations with a rule, which must be baked before their movers move
local with_custom_cost = {}

registry.on_loaded(function()
  for _, navigation in ipairs(registry.all "navigation") do
    if navigation.spec.step then table.insert(with_custom_cost, navigation) end
  end
end)

local function bake_all()
  for _, navigation in ipairs(with_custom_cost) do
    if native.has_movers(navigation.index) then grid.baked(navigation.handle) end
  end
end

local OPTIONS =
  fields.record({ within = field.number { min = 0 }, partial = field.boolean() }, false, "e:move_to")

entities.action("move_to", function(entity, x, y, options)
  if type(x) == "table" then
    if native.kind(x) ~= "entity" then problems.fail("e:move_to needs x and y, or an entity") end
    y, options = nil, y
  end
  if options then fields.conform(OPTIONS, options, fields.context "e:move_to") end
  bake_all()
  return native.move_to(entity.id, x, y, options and options.within or 0, options and options.partial)
end)

entities.action("stop", native.stop)
entities.action("hold", native.hold)
entities.method("moving", native.moving)

---@param group Entity[]
---@param x number
---@param y number
function api.world.move_group(group, x, y)
  phase.must_write "world.move_group"
  bake_all()
  native.move_group(group, x, y)
end

schedule.declare "movement" {
  run = function()
    bake_all()
    local happened = native.step_movement((EVENTS[1].handlers[1] or EVENTS[1].awaited) ~= nil)
    for at = 1, #happened, 4 do
      local entity, kind = living[happened[at]], happened[at + 1]
      if entity and (EVENTS[kind].handlers[1] or EVENTS[kind].awaited) then
        events.dispatch(
          EVENTS[kind],
          kind == 1 and { x = happened[at + 2], y = happened[at + 3] } or {},
          entity
        )
      end
    end
  end,
}
