-- Layers, navigations and visions, and the questions that mods ask of them.
local api = require "sandbox.api"
local declarations = require "definitions.declarations"
local entities = require "world.entities"
local fields = require "definitions.fields"
local native = require "native"
local phase = require "sandbox.phase"
local problems = require "sandbox.problems"
local registry = require "definitions.registry"
local schedule = require "world.schedule"
local state = require "world.state"
local traits = require "definitions.traits"

local field, resolve, own = fields.of, registry.resolve, phase.own
local grid = api.grid
local module = {}

local LAYER = field.reference { kind = "layer" }
local LAYERS = field.list { of = LAYER, or_one = true }

declarations.named("layer", {
  holds = field.choice { "integers", "prototypes" },
  remembered = field.boolean(false),
  drawn = field.boolean(true),
})

declarations.named("navigation", {
  directions = field.choice { 4, of = { 4, 8, 6 }, doc = "Hexes have 6, whatever this says." },
  blocked_by = LAYERS,
  edges = LAYER,
  step = field.callback(),
  reads = LAYERS,
  radius = field.integer { 1, min = 0, max = 64 },
  leaps = field.list { of = field.list { of = field.integer { min = -64, max = 64 } } },
  params = field.map { of = field.number() },
})

declarations.named("vision", { blocked_by = LAYERS, edges = LAYER })

local layers, navigations, visions =
  registry.lookup "layer", registry.lookup "navigation", registry.lookup "vision"

-- Layers ------------------------------------------------------------------------------------------

local numbers, numbers_of = {}, nil

local function index_palette()
  numbers, numbers_of = {}, state.root.palette
  for number, known in ipairs(numbers_of) do
    numbers[known] = number
  end
end

--- Writes the number that stands for a prototype in layers. It is saved, so it survives any edit.
---@param name (string|Prototype)?
---@param write fun(layer: integer, number: integer, x: integer?, y: integer?)
---@param index integer
---@param x integer?
---@param y integer?
local function write_prototype(name, write, index, x, y)
  if not name then return write(index, 0, x, y) end
  local prototype = resolve("prototype", name).handle
  phase.must_write "grid.set"
  local palette = state.root.palette
  if numbers_of ~= palette then native.call_on_own_budget(index_palette) end
  local number = numbers[prototype] or #palette + 1
  write(index, number, x, y)
  palette[number], numbers[prototype] = prototype, number
end

grid.resize, grid.size, grid.contains = native.resize, native.size, native.contains
grid.distance, grid.cell = native.grid_distance, native.cell_at

local get = native.get

---@param name string|Handle
---@param x integer
---@param y integer
---@return integer|Prototype|nil
function grid.get(name, x, y)
  local layer = layers[name] or resolve("layer", name)
  local value = get(layer.index, x, y)
  if layer.of_prototypes then return state.root.palette[value] end
  return value
end

---@param name string|Handle
---@param x integer
---@param y integer
---@param value any
function grid.set(name, x, y, value)
  local layer = layers[name] or resolve("layer", name)
  if layer.of_prototypes then return write_prototype(value, native.set, layer.index, x, y) end
  native.set(layer.index, value, x, y)
end

--- Calls `write` with the numbers that stand for some values in a layer. Prototypes keep theirs only if it succeeds.
---@param layer Definition
---@param values table it may have holes
---@param count integer
---@param write fun(numbers: integer[]): any
---@return any
function module.with_numbers(layer, values, count, write)
  phase.must_write "changing a layer"
  if not layer.of_prototypes then return write(values) end
  local palette, found, added = state.root.palette, {}, {}
  if numbers_of ~= palette then native.call_on_own_budget(index_palette) end
  for place = 1, count do
    local prototype = values[place] and resolve("prototype", values[place]).handle
    if prototype and not (numbers[prototype] or added[prototype]) then
      added[#added + 1] = prototype
      added[prototype] = #palette + #added
    end
    found[place] = prototype and (numbers[prototype] or added[prototype]) or 0
  end
  local result = write(found)
  for _, prototype in ipairs(added) do
    palette[added[prototype]], numbers[prototype] = prototype, added[prototype]
  end
  return result
end

--- The number that a value has in a layer, or one that no cell has.
---@param layer Definition
---@param value any
---@return integer
function module.number_in(layer, value)
  if not layer.of_prototypes then return value end
  if not phase.readable then phase.refuse "reading a layer" end
  if numbers_of ~= state.root.palette then native.call_on_own_budget(index_palette) end
  return value and (numbers[resolve("prototype", value).handle] or -1) or 0
end

-- Routes ------------------------------------------------------------------------------------------

---@param navigation Definition
local function bake(navigation)
  local isolate, step = phase.isolate, navigation.spec.step
  -- Only stale cells are asked about, so none may see what another has written to a library.
  local function isolated(...)
    return isolate and isolate(step, ...)
  end
  state.without(
    "bake",
    setmetatable({}, { __mode = "k" }),
    native.bake,
    navigation.index,
    isolate and isolated or step
  )
end

--- The number of a navigation, whose rule has been asked about every cell that changed.
---@param name string|Handle
---@return integer
function module.baked(name)
  if not phase.readable then phase.refuse "asking for a route" end
  local navigation = navigations[name] or resolve("navigation", name)
  if navigation.spec.step then
    if native.is_stale(navigation.index) then native.call_on_own_budget(bake, navigation) end
    if native.pay_bake(navigation.index) then state.charge_for_hiding() end
  end
  return navigation.index
end
local baked = module.baked

local OPTIONS = fields.record({
  avoid = field.any(),
  explored_by = field.integer { min = 1, max = 255 },
  limit = field.number { min = 0 },
  within = field.number { min = 0 },
  partial = field.boolean(),
}, false, "a route")

---@param options table?
---@return any ...
local function spread(options)
  if not options then return end
  fields.conform(OPTIONS, options, fields.context "this search")
  return options.avoid, options.explored_by, options.limit, options.within, options.partial
end

--- Makes a new list of cells the caller's to change, even in the view.
---@param cells Cell[]?
---@return Cell[]?, any ...
local function owned(cells, ...)
  if cells and phase.guard.own then
    for _, cell in ipairs(own(cells)) do
      own(cell)
    end
  end
  return cells, ...
end

---@param name string|Handle
---@param x1 integer
---@param y1 integer
---@param x2 integer
---@param y2 integer
---@param options table?
---@return Cell[]?, number?
function grid.path(name, x1, y1, x2, y2, options)
  return owned(native.path(baked(name), x1, y1, x2, y2, spread(options)))
end

---@param name string|Handle
---@param x integer
---@param y integer
---@param options table?
---@return Cell[]?
function grid.flood(name, x, y, options)
  return owned(native.flood(baked(name), x, y, spread(options)))
end

---@param x integer
---@param y integer
---@param directions integer?
---@return Cell[]?
function grid.neighbours(x, y, directions)
  return owned(native.neighbours(x, y, directions))
end

for _, question in ipairs { "reachable", "open", "nearest_open" } do
  local ask = native[question]
  grid[question] = function(name, ...)
    return ask(baked(name), ...)
  end
end

---@param name string|Handle
function grid.link(name, ...)
  phase.must_write "grid.link"
  native.link(resolve("navigation", name).index, ...)
end

---@param name string|Handle
---@param params table<string, number>
function grid.tune(name, params)
  phase.must_write "grid.tune"
  local index, names = resolve("navigation", name).index, native.sorted_keys(params)
  for _, act in ipairs { native.check_param, native.tune } do
    for _, param in ipairs(names) do
      act(index, param, params[param])
    end
  end
end

-- Sight -------------------------------------------------------------------------------------------

---@param name string|Handle
---@return boolean
function grid.sees(name, ...)
  return native.sees((visions[name] or resolve("vision", name)).index, ...)
end

---@param name string|Handle
---@return Cell[]?
function grid.field_of_view(name, ...)
  return owned(native.field_of_view(resolve("vision", name).index, ...))
end

---@param fog integer
---@param name string|Handle
---@param x integer
---@param y integer
---@return integer|Prototype|nil
function grid.recall(fog, name, x, y)
  local layer = layers[name] or resolve("layer", name)
  if not layer.spec.remembered then
    problems.fail('layer "' .. layer.name .. '" is not remembered', "declare it with `remembered = true`")
  end
  local value = native.recall(fog, layer.index, x, y)
  if layer.of_prototypes then return state.root.palette[value] end
  return value
end

grid.visible, grid.explored, grid.reveal, grid.look =
  native.visible, native.explored, native.reveal, native.look
entities.method("visible_to", native.visible_to)

-- With no vision named, nothing blocks the view.
local CLEAR = api.vision "clear" {}

traits.declare_native("sight", {
  doc = "Reveals the cells that it sees to a fog.",
  config = {
    vision = field.reference { CLEAR, kind = "vision" },
    radius = field.number { 5, min = 0 },
    fog = field.integer { min = 0, max = 255, doc = "The entity's team by default." },
  },
}, function(entity, sight)
  local vision = sight and visions[sight.vision]
  if not vision then return native.set_sight(entity.id) end
  native.set_sight(entity.id, vision.index, sight.radius, sight.fog or entity.team)
end)

local MOST_SIDE = 64

traits.declare_native("body", {
  doc = "Covers a rectangle of cells, from its own toward greater x and y.",
  config = {
    width = field.integer { 1, min = 1, max = MOST_SIDE },
    height = field.integer { 1, min = 1, max = MOST_SIDE },
    blocks = field.list { of = LAYER, or_one = true, doc = "It adds 1 to its cells in each of these layers." },
  },
}, function(entity, body)
  if not body then return native.set_body(entity.id) end
  -- A save of simulation 1 may hold a larger one.
  local width, height = math.min(body.width, MOST_SIDE), math.min(body.height, MOST_SIDE)
  native.set_body(entity.id, width, height, module.indexes(body.blocks))
end)

---@param handles Handle[]
---@return integer[]
function module.indexes(handles)
  local indexes = {}
  for _, handle in ipairs(handles) do
    indexes[#indexes + 1] = layers[handle] and layers[handle].index
  end
  return indexes
end

schedule.declare "sight" { run = native.look, after = "movement" }

return module
