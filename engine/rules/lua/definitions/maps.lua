-- Map files, and `validate`, with which a game checks its own content.
local declarations = require "definitions.declarations"
local deferred = require "definitions.deferred_tables"
local fields = require "definitions.fields"
local native = require "native"
local origins = require "save.table_identity"
local phase = require "sandbox.phase"
local problems = require "sandbox.problems"
local registry = require "definitions.registry"
local state = require "world.state"
local values = require "sandbox.values"

local field, own = fields.of, phase.own
local maps = {}

local FORMAT, NONE = 1, {}
local CHARACTER = utf8.charpattern --[[@as string]]
local MOST_SIDE = 4096
local COORDINATE = field.integer { required = true, min = 0, max = MOST_SIDE - 1 }
local SIDE = field.integer { min = 0, max = MOST_SIDE }
local EXTENT = field.integer { 1, min = 1, max = MOST_SIDE }

local DOCUMENT = fields.record({
  format = field.integer(),
  doc = field.text(),
  width = SIDE,
  height = SIDE,
  layers = field.list {
    of = field.record {
      fields = {
        name = field.text { required = true },
        legend = field.map { of = field.text() },
        rows = field.list { of = field.text() },
      },
    },
  },
  regions = field.list {
    of = field.record {
      fields = {
        name = field.text { required = true },
        x = COORDINATE,
        y = COORDINATE,
        width = EXTENT,
        height = EXTENT,
      },
    },
  },
  things = field.list {
    of = field.record {
      fields = {
        prototype = field.text { required = true },
        name = field.text(),
        x = COORDINATE,
        y = COORDINATE,
        team = field.integer { min = 0, max = 255 },
        traits = field.map { of = field.map() },
      },
    },
  },
}, false, "a map")

declarations.named("map", { file = field.asset { required = true } })
declarations.named("validate", {
  run = field.callback {
    required = true,
    doc = "function(problem, loaded). `loaded` has every one of the `maps`, and the name of the `game`'s mod.",
  },
})

---@param map Definition
---@return Where
local function file_of(map)
  return { file = map.spec.file:gsub(":", "/", 1), line = 0 }
end

---@param x integer
---@param y integer
---@return string
local function at_cell(x, y)
  return "at cell (" .. x .. ", " .. y .. "): "
end

--- Gives a thing its prototype, and checks its traits.
---@param map Definition
---@param thing table
---@param known table<string, Prototype|false> the names met so far
local function resolve(map, thing, known)
  local name = thing.prototype
  if known[name] == nil then
    local prototype = registry.find("prototype", name, map.mod)
    known[name] = prototype and prototype.handle or false
    if not prototype then
      local message, hint = registry.unknown("prototype", name, map.mod)
      problems.report(file_of(map), at_cell(thing.x, thing.y) .. message, hint)
    end
  end
  thing.prototype = known[name] or nil
  for _, trait_name in ipairs(thing.traits and native.sorted_keys(thing.traits) or NONE) do
    local trait, given = registry.find("trait", trait_name), thing.traits[trait_name]
    local context = fields.context(at_cell(thing.x, thing.y) .. name, file_of(map))
    context.path[1] = trait_name
    if not trait then fields.complain(context, ", but " .. registry.unknown("trait", trait_name)) end
    ---@cast trait Definition
    for _, key in ipairs(native.sorted_keys(given)) do
      if not trait.all.fields[key] then fields.unknown_key(trait.all, key, context) end
      given[key] = fields.conform_at(trait.all.fields[key], given[key], context, key)
    end
  end
end

--- What to do about a character that is not in a legend.
---@param legend table<string, string>
---@return string
local function hint_for_legend(legend)
  for _, key in ipairs(native.sorted_keys(legend)) do
    local count = type(key) == "string" and utf8.len(key) or 1
    if count > 1 then
      local cause = "the legend's \""
        .. key
        .. '" is '
        .. count
        .. " code points, as some accents and emoji are"
      return cause .. ", and a cell is one: use another sign"
    end
  end
  return "add it to the legend; a space is nothing"
end

--- Reports each unknown character of a row, and the first cell of each unknown prototype.
---@param map Definition
---@param layer table
---@param row integer
---@param known table<string, Prototype|false>
local function check_cells(map, layer, row, known)
  local x, hint = 0, hint_for_legend(layer.legend)
  for character in layer.rows[row]:gmatch(CHARACTER) do
    if layer.legend[character] then
      resolve(map, { prototype = layer.legend[character], x = x, y = row - 1 }, known)
    elseif character ~= " " then
      local message = '"' .. character .. '" is not in the legend of layer "' .. layer.name .. '"'
      problems.report(file_of(map), at_cell(x, row - 1) .. message, hint)
    end
    x = x + 1
  end
end

--- Checks a layer, a whole row at a time, and makes the map large enough for it.
---@param map Definition
---@param layer table
---@param known table<string, Prototype|false>
---@return integer things
local function survey(map, layer, known)
  local handle, erased, count = map.handle, {}, 0
  for character, name in pairs(layer.legend) do
    local prototype = registry.find("prototype", name, map.mod)
    if prototype then
      erased[character], known[name] = "", prototype.handle
    end
  end
  for row, text in ipairs(layer.rows) do
    local filled = layer.legend[" "] and text or string.match(text, "^.*[^ ]") or ""
    local rest, width = string.gsub(filled, CHARACTER, erased)
    if string.find(rest, "[^ ]") or layer.legend[" "] and rest ~= "" then
      check_cells(map, layer, row, known)
    end
    if width > #rest then
      handle.width, handle.height = math.max(handle.width, width), math.max(handle.height, row)
      count = count + width - #rest
    end
  end
  return count
end

--- A map's list of things, and then those of them that its layers hold.
---@param document table
---@param known table<string, Prototype|false>
---@return table[]
local function make_things(document, known)
  local things, count = {}, 0
  for _, layer in ipairs(document.layers) do
    local legend, name = layer.legend, layer.name
    for row, text in ipairs(layer.rows) do
      local x = 0
      for character in string.gmatch(text, CHARACTER) do
        if legend[character] then
          count = count + 1
          things[count] = { prototype = known[legend[character]], x = x, y = row - 1, layer = name }
        end
        x = x + 1
      end
    end
  end
  local made = table.move(things, 1, count, 2, { things })
  table.move(document.things, 1, #document.things, count + 1, things)
  return made
end

--- A match reads few of its game's maps, so a table for each cell is made only when `things` is first read.
---@param handle Handle
---@param things DeferredTables
local function defer_things(handle, things)
  local meta = table.clone(native.metatable(handle))
  function meta.__index(_, key)
    if key == "things" then return deferred.get(things)[1] end
    return registry.handle_methods[key]
  end
  native.set_metatable(handle, native.register_kind(meta, "handle"))
end

---@param map Definition
local function read(map)
  local document = values.copy((native.rebuild({}, native.read_json(map.spec.file, "a map", FORMAT))))
  document = fields.conform(DOCUMENT, document, fields.context("this map", file_of(map)))
  local handle, known, count = map.handle, {}, 0
  handle.width, handle.height, handle.regions, handle.scripts = 0, 0, document.regions, own {}
  for _, layer in ipairs(document.layers) do
    count = count + survey(map, layer, known)
  end
  local things = deferred.reserve(1 + count, function()
    return make_things(document, known)
  end)
  defer_things(handle, things)
  for _, thing in ipairs(document.things) do
    resolve(map, thing, known)
    handle.width, handle.height = math.max(handle.width, thing.x + 1), math.max(handle.height, thing.y + 1)
  end
  if handle.width > (document.width or MOST_SIDE) or handle.height > (document.height or MOST_SIDE) then
    local message = "this map holds "
      .. handle.width
      .. "×"
      .. handle.height
      .. " cells, which is more than its size"
    problems.report(file_of(map), message, "raise width and height, up to " .. MOST_SIDE)
  end
  handle.width, handle.height = document.width or handle.width, document.height or handle.height
end

registry.on_loaded(function()
  local before = phase.guard.count
  for _, map in ipairs(registry.all "map") do
    problems.attempt(native.call_on_own_budget, read, map)
  end
  origins.set_unnamed(before, phase.guard.count)
  for _, script in ipairs(registry.all "script") do
    local map = script.spec.map
    if map and map.scripts then table.insert(map.scripts, script.handle) end
  end
end)

--- Runs every `validate`. It sees definitions only, as a `memo` does.
---@param game string the mod whose game is played
function maps.validate(game)
  local loaded = { game = game, maps = {} }
  for index, map in ipairs(registry.all "map") do
    loaded.maps[index] = map.handle
  end
  for _, validator in ipairs(registry.all "validate") do
    local function problem(message, handle, x, y)
      local about = native.kind(handle) == "handle" and registry.find(handle.kind, handle) or validator
      local where = about.kind == "map" and file_of(about) or about.where
      problems.report(where, (x and y and at_cell(x, y) or "") .. native.text(message))
    end
    problems.attempt(
      native.call_on_own_budget,
      state.without,
      "memo",
      {},
      validator.spec.run,
      problem,
      loaded
    )
  end
end

return maps
