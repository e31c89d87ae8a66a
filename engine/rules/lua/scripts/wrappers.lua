-- The functions of a script: its `run`, and the wrappers that patches have put around it. Each is left and entered by
-- itself, so a wrapper's call of `inner` lasts until that has ended, and nothing before the call runs twice.
local frames = require "scripts.frames"
local misplaced = require "scripts.misplaced"
local native = require "native"
local patchable = require "sandbox.patchable"
local problems = require "sandbox.problems"
local registry = require "definitions.registry"

---@class Layer
---@field key string "run", or "wrap MOD"
---@field run function
---@field source WaitingFunction? nil if it never waits
---@field outline table? what `native.read_outline` makes of that
---@field inner function? what a wrapper is given as its first argument
---@field below Layer? what that stands for, if it may wait

local layers = {}

---@param script Definition
---@param layer Layer
local function refuse_repeated_labels(script, layer)
  local lines = {}
  for _, wait in ipairs(layer.outline.waits) do
    local label = wait.label
    if label and lines[label] then
      problems.report(
        { file = layer.source.file, line = wait.line },
        ('script "%s" has another wait labelled "%s", at line %d'):format(script.name, label, lines[label]),
        "give each wait a label of its own"
      )
    elseif label then
      lines[label] = wait.line
    end
  end
end

---@param script Definition
---@param run function
---@return string
local function key_of_wrapper(script, run)
  local name = "wrap " .. registry.mod_of(frames.sources[run] and frames.sources[run].file)
  local key, count = name, 1
  while script.layers[key] do
    count = count + 1
    key = name .. " " .. count
  end
  return key
end

---@param script Definition
---@return function
local function refusing_inner(script)
  return function()
    problems.fail(
      'script "' .. script.name .. '" waits, so a wrapper must be able to wait for `inner`',
      "write the wrapper inside `patch.script`, and call `inner(…)` there as a statement, "
        .. "as the whole right side of an assignment, or after `return`"
    )
  end
end

---@param script Definition
---@param whole function
---@return Layer
local function add_layer(script, whole)
  local layer = { key = "run", run = patchable.behind(whole) }
  local wrapping = patchable.wrappings[layer.run]
  if wrapping then
    local below = add_layer(script, wrapping.inner)
    layer.run = patchable.behind(wrapping.wrapper)
    layer.key, layer.below = key_of_wrapper(script, layer.run), (below.source or below.below) and below
    layer.inner = layer.below and refusing_inner(script) or wrapping.inner
  end
  script.layers[layer.key], layer.source = layer, frames.sources[layer.run]
  if layer.source then
    layer.outline = native.read_outline(layer.source.outline)
    misplaced.allow(layer.run)
    refuse_repeated_labels(script, layer)
  end
  return layer
end

--- Gives a script its `layers`, by key, and the `outermost` of them.
---@param script Definition
function layers.add_to(script)
  script.layers = {}
  script.outermost = add_layer(script, script.spec.run)
end

return layers
