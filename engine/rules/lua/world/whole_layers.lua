-- Passes over a whole layer, or over an area of one.
local api = require "sandbox.api"
local fields = require "definitions.fields"
local layers = require "world.grid"
local native = require "native"
local phase = require "sandbox.phase"
local problems = require "sandbox.problems"
local registry = require "definitions.registry"
local state = require "world.state"

local field, resolve, grid = fields.of, registry.resolve, api.grid
local FAR = 2 ^ 31 - 1

local NOISE = fields.record({
  size = field.number { min = 1 },
  octaves = field.integer { min = 1, max = 8 },
  low = field.integer { min = -FAR, max = FAR },
  high = field.integer { min = -FAR, max = FAR },
  seed = field.integer { min = 0 },
}, false, "noise")

---@param area table?
---@return any ... its first cell and its last
local function corners(area)
  if area == nil then return end
  for _, name in ipairs { "x", "y", "width", "height" } do
    if type(area) ~= "table" or type(area[name]) ~= "number" then
      problems.fail("this area has no " .. name, "write { x = 0, y = 0, width = 8, height = 8 }")
    end
  end
  return area.x, area.y, area.x + area.width - 1, area.y + area.height - 1
end

---@param name string|Handle
---@param what string
---@return integer
local function of_integers(name, what)
  local layer = resolve("layer", name)
  if layer.of_prototypes then
    problems.fail(
      what .. " writes integers, and this layer holds prototypes",
      "write another layer, and convert that with grid.copy"
    )
  end
  return layer.index
end

---@param name string|Handle
---@param value any
---@param area table?
function grid.fill(name, value, area)
  local layer = resolve("layer", name)
  phase.must_write "grid.fill"
  layers.with_numbers(layer, { value }, 1, function(numbers)
    if area == nil then return native.fill(layer.index, numbers[1]) end
    native.fill_area(layer.index, numbers[1], corners(area))
  end)
end

---@param name string|Handle
---@param value any
---@param area table?
---@return integer
function grid.count(name, value, area)
  local layer = resolve("layer", name)
  return native.count(layer.index, layers.number_in(layer, value), corners(area))
end

---@param name string|Handle
---@param options table?
function grid.noise(name, options)
  local layer = of_integers(name, "grid.noise")
  local given = fields.conform(NOISE, options or {}, fields.context "this noise")
  local low, high = given.low or 0, given.high or 100
  if high < low then problems.fail "the noise's `high` is below its `low`" end
  phase.must_write "grid.noise"
  native.noise(layer, given.size or 16, given.octaves or 3, low, high, given.seed or api.math.random(FAR))
end

---@param name string|Handle
---@param x integer
---@param y integer
---@param value any
---@param directions integer?
---@return integer
function grid.flood_fill(name, x, y, value, directions)
  local layer = resolve("layer", name)
  return layers.with_numbers(layer, { value }, 1, function(numbers)
    return native.flood_fill(layer.index, numbers[1], x, y, directions)
  end)
end

---@param from string|Handle
---@param to string|Handle
---@param value any
---@param directions integer?
function grid.count_neighbours(from, to, value, directions)
  local source, target = resolve("layer", from), of_integers(to, "grid.count_neighbours")
  native.count_neighbours(target, source.index, layers.number_in(source, value), directions or 8)
end

---@param layer Definition
---@param number integer
---@return any
local function value_of(layer, number)
  if layer.of_prototypes then return state.root.palette[number] end
  return number
end

---@param from string|Handle|(string|Handle)[]
---@param to string|Handle
---@param convert (fun(first: any, second: any): any)?
function grid.copy(from, to, convert)
  local is_pair = type(from) == "table" and not native.kind(from)
  local first, target = resolve("layer", is_pair and from[1] or from), resolve("layer", to)
  local second = is_pair and resolve("layer", from[2]) or first
  if is_pair and from[3] ~= nil then problems.fail "grid.copy reads one layer or two" end
  if convert == nil and not is_pair and first.of_prototypes == target.of_prototypes then
    return native.copy(target.index, first.index)
  end
  if type(convert) ~= "function" then
    return problems.fail("grid.copy needs a function here", "give it one that returns the value for a cell")
  end
  local kinds, values = native.kinds_in(first.index, second.index), {}
  for kind = 1, #kinds / 2 do
    values[kind] = convert(value_of(first, kinds[2 * kind - 1]), value_of(second, kinds[2 * kind]))
  end
  layers.with_numbers(target, values, #kinds / 2, function(numbers)
    native.convert(target.index, first.index, second.index, kinds, numbers)
  end)
end
