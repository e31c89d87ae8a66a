-- Tells the native board what has been declared, once loading has ended.
local game = require "world.game"
local grid = require "world.grid"
local native = require "native"
local problems = require "sandbox.problems"
local registry = require "definitions.registry"
local shapes = require "world.trait_sets"

---@param kind string
---@return table[]
local function specs(kind)
  local list = {}
  for index, definition in ipairs(registry.all(kind)) do
    local spec = table.clone(definition.spec)
    spec.name, spec.has_custom_cost = definition.name, spec.step ~= nil
    spec.blocked_by, spec.reads = grid.indexes(spec.blocked_by or {}), grid.indexes(spec.reads or {})
    spec.edges = grid.indexes { spec.edges }
    if kind == "navigation" and game.definition.spec.cells ~= "squares" then spec.directions = 8 end
    list[index] = spec
  end
  return list
end

---@param navigation Definition
local function check(navigation)
  local spec, title = navigation.spec, 'navigation "' .. navigation.name .. '"'
  if spec.step and (spec.blocked_by[1] or spec.edges) then
    local hint = "list the layers in `reads`, and look at them in `step`"
    problems.fail_at(navigation.where, { "step" }, title .. " has both a `step` and layers that block", hint)
  end
  if spec.directions == 6 and game.definition.spec.cells == "squares" then
    local hint = 'use 4 or 8, or declare game { cells = "hex_rows" }'
    problems.fail_at(
      navigation.where,
      { "directions" },
      title .. " has 6 directions, but the cells are squares",
      hint
    )
  end
  for _, leap in ipairs(spec.leaps) do
    if #leap ~= 2 then
      problems.fail_at(navigation.where, { "leaps" }, title .. " has a leap that is not { x, y }")
    end
  end
end

registry.on_loaded(function()
  for _, layer in ipairs(registry.all "layer") do
    layer.of_prototypes = layer.spec.holds == "prototypes"
  end
  for _, navigation in ipairs(registry.all "navigation") do
    check(navigation)
  end
  local refusal = native.define_board {
    tick_rate = game.definition.spec.tick_rate,
    cells = game.definition.spec.cells,
    layers = specs "layer",
    navigations = specs "navigation",
    visions = specs "vision",
    queries = shapes.filters,
  }
  if refusal then
    local blamed = registry.find("navigation", refusal:match '"(.-)"')
    problems.report(blamed and blamed.where, refusal)
  end
end)
