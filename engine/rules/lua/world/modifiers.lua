-- Modifiers: keyed, and perhaps timed, changes to the config numbers of an entity or of all that a player owns.
local api = require "sandbox.api"
local config = require "world.trait_config"
local entities = require "world.entities"
local events = require "world.events"
local fields = require "definitions.fields"
local native = require "native"
local problems = require "sandbox.problems"
local registry = require "definitions.registry"
local rosters = require "world.trait_index"
local state = require "world.state"
local sums = require "world.modifier_sums"

local field = fields.of
local modifiers = {}

local OPTIONS = fields.record({
  key = field.any(),
  add = field.number(),
  times = field.number(),
  min = field.number(),
  max = field.number(),
  ticks = field.number { min = 0 },
  seconds = field.number { min = 0 },
  with = field.reference { kind = "trait" },
}, false, "a modifier")

---@param path any
---@param options table
---@return table
local function new_modifier(path, options)
  local trait_name, name = string.match(native.text(path), "^([^.]+)%.(.+)$")
  if not name then problems.fail('a modifier needs a path such as "mover.speed"') end
  local trait = registry.resolve("trait", trait_name)
  local target = trait.config.fields[name]
  if not (target and (target.type == "number" or target.type == "integer")) then
    problems.fail(
      path .. " is not a number in the trait's config",
      problems.suggest(name, trait.config.names)
    )
  end
  local modifier = table.clone(fields.conform(OPTIONS, options, fields.context "this modifier"))
  modifier.trait, modifier.field, modifier.with = trait.short, name, modifier.with and modifier.with.short
  modifier.ticks = modifier.ticks or modifier.seconds and api.world.ticks(modifier.seconds)
  return modifier
end

---@param holder Entity
---@param slot string
---@param trait string
local function refresh(holder, slot, trait)
  if slot == "_modifiers" then return config.refresh(holder, trait) end
  for _, entity in ipairs(rosters.of(trait).list) do
    if entity.owner == holder then config.refresh(entity, trait) end
  end
end

---@param holder Entity
---@param slot string
---@param list table[]
---@param touched table<string, true>
local function store(holder, slot, list, touched)
  native.set_frozen(holder, slot, list[1] and list or nil)
  for _, trait in ipairs(native.sorted_keys(touched)) do
    refresh(holder, slot, trait)
  end
end

---@param holder Entity
---@param slot string
---@param name string
---@param value any
---@param added table? with this, only the modifier that it replaces is removed
local function remove_where(holder, slot, name, value, added)
  local list = holder[slot]
  if name == "key" and sums.can_edit(list, value, added) then
    return store(holder, slot, list, sums.edit(list, value, added))
  end
  local kept, touched = {}, {}
  for _, old in ipairs(list or kept) do
    local may_go = not added or value ~= nil and old.trait == added.trait and old.field == added.field
    if may_go and old[name] == value then
      touched[old.trait] = true
    else
      kept[#kept + 1] = old
    end
  end
  if added then
    kept[#kept + 1], touched[added.trait] = added, true
  end
  store(holder, slot, kept, touched)
end

for method, slot in pairs { modify = "_modifiers", modify_owned = "_grants" } do
  entities.action(method, function(holder, path, options)
    local added = new_modifier(path, options)
    added.ends = added.ticks and events.schedule(state.root.expiries, added.ticks, holder)
    added.ticks, added.seconds = nil, nil
    remove_where(holder, slot, "key", added.key, added)
  end)
end

---@param holder Entity
---@param name string
---@param value any
local function remove_from_both(holder, name, value)
  if holder._modifiers then remove_where(holder, "_modifiers", name, value) end
  if holder._grants then remove_where(holder, "_grants", name, value) end
end

entities.action("unmodify", function(holder, key)
  remove_from_both(holder, "key", key)
end)

--- Ends the modifiers whose time is up.
function modifiers.expire()
  local root = state.root
  local holders = root.expiries[root.tick]
  if not holders then return end
  -- A holder is listed once for each modifier.
  local done = {}
  for _, holder in ipairs(holders) do
    if not (holder._dead or done[holder]) then remove_from_both(holder, "ends", root.tick) end
    done[holder] = true
  end
  root.expiries[root.tick] = nil
end

return modifiers
