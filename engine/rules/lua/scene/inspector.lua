-- The workbench's inspector: an entity, the saved state or the running scripts as rows of a tree, with what set each value.
local api = require "sandbox.api"
local changes = require "tooling.patch_report"
local entities = require "world.entities"
local listing = require "scripts.listing"
local native = require "native"
local prototypes = require "definitions.prototypes"
local registry = require "definitions.registry"
local state = require "world.state"
local traits = require "definitions.traits"
local value_paths = require "tooling.value_paths"
local values = require "sandbox.values"

---@class Row
---@field depth integer
---@field path string
---@field name string
---@field value string
---@field open boolean? nil if it holds nothing
---@field origin string?
---@field entity integer? the id that it leads to
---@field why string? its value's path, as `value_paths.lua` reads it

local inspector = {}

local MOST_ROWS, MOST_ITEMS, LONGEST, FEW_SCRIPTS = 600, 100, 60, 4

---@type Row[]
local rows
---@type table<string, true> the paths that are not as open as they start
local toggled

---@param where Where?
---@return string?
local function place(where)
  return where and where.file .. ":" .. where.line
end

--- Adds a row, and returns whether what it holds should follow.
---@param parent Row?
---@param key any
---@param text string
---@param starts_open boolean? nil for a leaf
---@return Row
local function add(parent, key, text, starts_open)
  local name = type(key) == "string" and key or "[" .. values.show(key, 0) .. "]"
  local row = {
    depth = parent and parent.depth + 1 or 0,
    path = (parent and parent.path or "") .. "/" .. name,
    name = name,
  }
  row.value = #text > LONGEST and text:sub(1, LONGEST) .. "…" or text
  if starts_open ~= nil then row.open = starts_open ~= (toggled[row.path] == true) end
  rows[#rows + 1] = row
  return row
end

---@param parent Row?
---@param key any
---@param value any
---@param origin string?
---@param why string? its path, if that does not follow from its parent's
local function add_value(parent, key, value, origin, why)
  if #rows >= MOST_ROWS then return end
  local kind = native.kind(value)
  local holds = type(value) == "table" and kind ~= "entity" and kind ~= "handle" and next(value) ~= nil
  local text = type(value) == "number" and string.format("%.10g", value) or values.show(value, 1)
  local row = add(parent, key, text, (holds or nil) and false)
  row.origin, row.entity = origin, kind == "entity" and value:alive() and value.id or nil
  local step = parent and parent.why and value_paths.step(key)
  row.why = why or parent and step and parent.why .. step or nil
  local keys = row.open and native.sorted_keys(value) or {}
  for index = 1, math.min(#keys, MOST_ITEMS) do
    add_value(row, keys[index], rawget(value, keys[index]))
  end
  if #keys > MOST_ITEMS then add(row, "…", "and " .. #keys - MOST_ITEMS .. " more") end
end

--- The line that last set a config value, and what has changed it for this entity since.
---@param entity Entity
---@param trait TraitDefinition
---@param key string
---@return string
local function origin_of(entity, trait, key)
  local origins, name = prototypes.origins(registry.resolve("prototype", entity.prototype)), trait.short
  local default = place(trait.config.fields[key].where)
  local text = place(origins[name .. "." .. key]) or (default and "the default, " .. default) or "the default"
  local overrides = rawget(entity, "_config")
  if overrides and overrides[name] and overrides[name][key] ~= nil then
    text = "set for this entity, over " .. text
  end
  for _, modifiers in pairs { rawget(entity, "_modifiers"), entity.owner and rawget(entity.owner, "_grants") } do
    for _, modifier in ipairs(modifiers) do
      if
        modifier.trait == name
        and modifier.field == key
        and (not modifier.with or entity[modifier.with])
      then
        text = text .. ", modified by " .. values.show(modifier.key)
      end
    end
  end
  return text
end

--- Who has wrapped or switched off what: in one trait, or with none anywhere.
---@param parent Row?
---@param trait TraitDefinition?
local function add_patches(parent, trait)
  local row
  for index, change in ipairs(changes.all) do
    if change.text and (not trait or change.kind == "trait" and change.target == trait.name) then
      row = row or add(parent, "patches", "", true)
      if row.open and #rows < MOST_ROWS then
        local item = add(row, index, "")
        item.name, item.value, item.origin = change.mod, change.text:sub(#change.mod + 2), change.at
      end
    end
  end
end

---@param entity Entity
---@param path string
local function add_destination(entity, path)
  local x, y = native.destination(entity.id)
  if y then
    add(nil, "destination", string.format("%.5g, %.5g", x, y)).why = path
  else
    add_value(nil, "destination", x and entities.living[x], nil, path)
  end
end

--- Each modifier is a row of text, since only the list as a whole has a history.
---@param name string
---@param modifiers table[]?
---@param path string
local function add_modifiers(name, modifiers, path)
  local row = add(nil, name, modifiers and tostring(#modifiers) or "none", modifiers and true)
  row.why = path
  for index, modifier in ipairs(row.open and modifiers or {}) do
    if index > MOST_ITEMS then break end
    local item, effect = add(row, index, ""), table.clone(modifier)
    effect.trait, effect.field = nil, nil
    item.name, item.value, item.why = modifier.trait .. "." .. modifier.field, values.show(effect, 1), path
  end
end

---@param entity Entity
local function add_entity(entity)
  local id, declared = "#" .. entity.id, place(registry.resolve("prototype", entity.prototype).where)
  add_value(nil, "prototype", entity.prototype, declared, id .. ".prototype")
  local position = entity:suspended() and "off the board" or string.format("%.5g, %.5g", entity:position())
  add(nil, "position", position).why = id .. ".position"
  if entity.mover then add_destination(entity, id .. ".destination") end
  if entity.team then add_value(nil, "team", entity.team, nil, id .. ".team") end
  if entity.owner then add_value(nil, "owner", entity.owner, nil, id .. ".owner") end
  add_modifiers("modifiers", rawget(entity, "_modifiers"), id .. ".modifiers")
  if rawget(entity, "_grants") then add_modifiers("grants", rawget(entity, "_grants"), id .. ".grants") end
  for _, name in ipairs(entities.shape(entity).traits) do
    local trait, held = traits.named[name], entity[name]
    local row = add(nil, name, "", trait.all.names[1] and name ~= "look")
    row.why = id .. "." .. name
    for _, key in ipairs(row.open and trait.state.names or {}) do
      add_value(row, key, held[key])
    end
    for _, key in ipairs(row.open and trait.config.names or {}) do
      add_value(row, key, held[key], origin_of(entity, trait, key))
    end
    if row.open ~= false then add_patches(row, trait) end
  end
end

local function add_state()
  for _, mod in ipairs(native.sorted_keys(state.mods)) do
    local own, row = state.mods[mod], add(nil, mod, "", true)
    for _, key in ipairs(row.open and native.sorted_keys(own.fields) or {}) do
      local step = value_paths.step(key)
      add_value(row, key, own.saved[key], place(own.fields[key].where), step and mod .. ".state" .. step)
    end
  end
  local players = add(nil, "players", "", true)
  for _, player in ipairs(players.open and state.root.players or {}) do
    add_value(players, player.seat.name, player)
  end
  add_value(nil, "setup", state.root.setup, nil, "world.setup")
  for _, mod in ipairs(native.sorted_keys(state.root.progress or {})) do
    add_value(nil, "progress of " .. mod, state.root.progress[mod].values, nil, mod .. ".progress")
  end
  add_value(nil, "seed", state.root.seed, nil, "world.seed")
  add_value(nil, "outcome", state.root.outcome, nil, "world.outcome")
  add_patches()
end

---@param x integer
---@param y integer
local function add_cell(x, y)
  if not api.grid.contains(x, y) then return end
  local row, at = add(nil, "cell", "", true), "[" .. x .. ", " .. y .. "]"
  row.name = "cell " .. x .. ", " .. y
  for _, layer in ipairs(row.open and registry.all "layer" or {}) do
    add_value(row, layer.name, api.grid.get(layer.handle, x, y), nil, layer.name .. at)
  end
end

---@param parent Row
---@param record Record
---@param starts_open boolean
local function add_script(parent, record, starts_open)
  local row, stands = add(parent, "#" .. record.ticket.id, "", starts_open), listing.stands(record)
  row.origin = stands[1] and stands[1].place .. ", for " .. listing.awaited(record) or "dormant"
  if row.open and record.owner then add_value(row, "belongs to", record.owner) end
  for depth, stand in ipairs(row.open and stands or {}) do
    add(row, depth == 1 and "at" or "in a wrapper, at", stand.text).origin = depth > 1 and stand.place or nil
    for _, held in ipairs(stand.locals) do
      add_value(row, held[1], held[2])
    end
  end
end

---@param paths string[]
local function begin(paths)
  rows, toggled = {}, {}
  for _, path in ipairs(paths) do
    toggled[path] = true
  end
end

---@param paths string[] the rows that have been opened or closed
---@return Row[]
function inspector.script_rows(paths)
  begin(paths)
  for _, group in ipairs(listing.by_script()) do
    local row = add(nil, group.name .. " × " .. #group, "", true)
    -- The count changes, and the row must stay as it was left.
    row.path, row.open = group.name, not toggled[group.name]
    local shown = row.open and math.clamp(MOST_ROWS - #rows, 0, math.min(#group, MOST_ITEMS)) or 0
    for index = 1, shown do
      add_script(row, group[index], #group <= FEW_SCRIPTS)
    end
    if row.open and shown < #group then add(row, "…", "and " .. #group - shown .. " more") end
  end
  return rows
end

--- The rows of an entity, or with no id those of the saved state. An entity that has gone has none.
---@param id integer?
---@param paths string[] the rows that have been opened or closed
---@param cell integer[]? x and y, whose layers are added
---@return Row[]
function inspector.rows(id, paths, cell)
  begin(paths)
  if not (id or cell) then add_state() end
  if entities.living[id or false] then add_entity(entities.living[id]) end
  if cell and (not id or registry.all("layer")[1]) then add_cell(cell[1], cell[2]) end
  return rows
end

--- The cells that an entity sees, as x, y, x, y and so on.
---@param id integer
---@return integer[]
function inspector.sight(id)
  local entity, numbers = entities.living[id], {}
  if entity and entity.sight and entity.sight.vision and not entity:suspended() then
    local x, y = entity:cell()
    for _, cell in ipairs(api.grid.field_of_view(entity.sight.vision, x, y, entity.sight.radius)) do
      numbers[#numbers + 1] = cell.x
      numbers[#numbers + 1] = cell.y
    end
  end
  return numbers
end

return inspector
