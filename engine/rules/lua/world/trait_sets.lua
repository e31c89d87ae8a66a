-- Sets of traits. The spatial index filters by a shape's number, so a search never touches Lua.
local native = require "native"
local registry = require "definitions.registry"

---@class Shape
---@field number integer
---@field traits string[] sorted
---@field has table<string, true>

local shapes = {}

---@type { with: string[], without: string[] }[] the prepared queries, by number
shapes.filters = {}

---@type table<string, Shape>
local by_key = {}
---@type Shape[]
local all = {}
local prototypes = registry.lookup "prototype"

---@param shape Shape
local function teach(shape)
  local matches = {}
  for index, filter in ipairs(shapes.filters) do
    local match = true
    for _, trait in ipairs(filter.with) do
      match = match and shape.has[trait] == true
    end
    for _, trait in ipairs(filter.without) do
      match = match and not shape.has[trait]
    end
    matches[index] = match
  end
  native.define_shape(shape.number, matches)
end

---@param key string
---@param traits string[]
---@return Shape
local function add(key, traits)
  local shape = { number = #all, traits = traits, has = {} }
  for _, trait in ipairs(traits) do
    shape.has[trait] = true
  end
  by_key[key], all[#all + 1] = shape, shape
  teach(shape)
  return shape
end

---@param has table<string, any>
---@return Shape
local function intern(has)
  local traits = native.sorted_keys(has)
  local key = table.concat(traits, " ")
  native.charge(4 + #shapes.filters)
  return by_key[key] or native.call_on_own_budget(add, key, traits)
end

--- The traits that an entity should have: its prototype's, with those added and removed since.
---@param prototype Prototype
---@param changes table<string, boolean>?
---@return Shape
function shapes.of(prototype, changes)
  local definition = prototypes[prototype]
  definition.shape = definition.shape or native.call_on_own_budget(intern, definition.values)
  if not changes then return definition.shape end
  local has = table.clone(definition.shape.has)
  for trait, added in pairs(changes) do
    has[trait] = added and registry.find("trait", trait) and true or nil
  end
  return intern(has)
end

--- Tells a new board of the shapes met so far.
function shapes.teach_all()
  for _, shape in ipairs(all) do
    teach(shape)
  end
end

return shapes
