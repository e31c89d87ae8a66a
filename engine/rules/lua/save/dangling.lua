-- Finds saved references to definitions that are gone, wherever the rules could still come upon one.
-- What lies dormant is not looked at, and a mod answers for itself for what it has taken out of its own files.
local api = require "sandbox.api"
local entities = require "world.entities"
local game = require "world.game"
local native = require "native"
local problems = require "sandbox.problems"
local registry = require "definitions.registry"
local renamed = require "save.renamed"
local restore = require "save.restore"
local scripts = require "scripts.wait_index"
local state = require "world.state"

--- Something that a mod reads, from which the search starts.
---@class Holder
---@field value any
---@field mod string the mod that reads it
---@field title string
---@field entity Entity?

local dangling = {}

local BATCH = 10000

---@param holder string
---@param what string
---@param mod string
local function refuse(holder, what, mod)
  local message = holder .. " refers to " .. what
  if api.mods.has(mod) then
    local hint = "put it back, or give a prototype's new name in a migration's `rename`"
    problems.fail(message .. ', which mod "' .. mod .. '" no longer declares', hint)
  end
  problems.fail('this match needs mod "' .. mod .. '": ' .. message, "load that mod too")
end

---@param value any
---@return boolean
local function is_stand_in(value)
  return native.kind(value) == "handle" and not registry.find(value.kind, value)
end

---@param handle Handle
---@return string
local function describe(handle)
  return handle.kind .. ' "' .. handle.name .. '"'
end

--- What a value names that is gone, if anything, and the mod that it was of.
---@param value any
---@param gone_mods table<string, true>
---@return string?, string?
local function gone_in(value, gone_mods)
  if type(value) == "string" then
    local mod = value:match "^([%w_-]+):[^%s:./]+$"
    if gone_mods[mod or ""] then return '"' .. value .. '"', mod end
  elseif native.kind(value) == "entity" then
    return gone_in(value.prototype, gone_mods)
  elseif is_stand_in(value) then
    return describe(value), value.mod or value.name
  elseif type(value) == "table" and getmetatable(value) == "dormant" then
    for class, meta in pairs(state.classes) do
      if meta == native.metatable(value) then
        return 'class "' .. class .. '"', class:match "^%l+ of ([^:]*)$" or class:match "^[^:]*"
      end
    end
  end
  return nil
end

---@param holders Holder[]
---@param entity Entity
local function add_traits(holders, entity)
  local overrides = rawget(entity, "_config") or {}
  for _, name in ipairs(native.sorted_keys(entity)) do
    local reader, held = registry.lookup("trait")[name], rawget(entity, name)
    -- Only a bot reads its memory, and a seat whose bot is gone goes to the game's.
    if name == "seat" then
      reader, held = registry.find("bot", held.memory_of or false), held.memory
    end
    if reader then
      table.insert(
        holders,
        { value = { held, overrides[name] }, mod = reader.mod, title = name, entity = entity }
      )
    end
  end
end

--- All that mods read, apart from entities.
---@return Holder[]
local function other_holders()
  local root, holders = state.root, {}
  local function add(value, mod, title)
    table.insert(holders, { value = value, mod = mod, title = title })
  end
  add(root.setup, game.definition.mod, "the setup")
  for _, mod in ipairs(native.sorted_keys(state.mods)) do
    for _, key in ipairs(native.sorted_keys(state.mods[mod].saved)) do
      add(state.mods[mod].saved[key], mod, mod .. "'s state \"" .. native.text(key) .. '"')
    end
  end
  for _, tick in ipairs(native.sorted_keys(root.timers)) do
    for _, timer in ipairs(root.timers[tick]) do
      local event = registry.find("event", timer.event or false)
      if event and not (timer.entity and timer.entity._dead) then
        add(timer.data, event.mod, "a timer of " .. describe(event.handle))
      end
    end
  end
  for _, record in ipairs(scripts.all()) do
    local script = record.ticket.script
    if not record.outlines then add(record.frames, script.mod, "a running " .. describe(script)) end
  end
  for _, queued in ipairs(root.queue) do
    local command = registry.find("command", queued.command)
    if command then add(queued.args, command.mod, "a queued " .. describe(command.handle)) end
  end
  return holders
end

--- Calls `step` until it returns false, in batches with budgets of their own, so that no state is too large.
---@param step fun(): boolean
local function until_done(step)
  local goes_on = true
  while goes_on do
    native.call_on_own_budget(function()
      for _ = 1, BATCH do
        goes_on = step()
        if not goes_on then return end
      end
    end)
  end
end

---@param gone_mods table<string, true>
local function search(gone_mods)
  local holders, at, unvisited, seen = other_holders(), 0, {}, {}
  for _, entity in ipairs(entities.all()) do
    table.insert(holders, { value = entity, mod = "engine", title = "an entity" })
  end
  until_done(function()
    if #unvisited == 0 then
      at = at + 1
      unvisited[1] = holders[at] and holders[at].value
      return holders[at] ~= nil
    end
    local value, holder = table.remove(unvisited), holders[at]
    local what, mod = gone_in(value, gone_mods)
    if what and mod and mod ~= holder.mod then
      local entity = holder.entity
      refuse((entity and tostring(entity) .. "'s " or "") .. holder.title, what, mod)
    end
    if type(value) ~= "table" or seen[value] or native.kind(value) == "handle" then return true end
    seen[value] = true
    if native.kind(value) == "entity" then
      add_traits(holders, value)
    else
      for key, item in pairs(value) do
        table.insert(unvisited, key)
        table.insert(unvisited, item)
      end
    end
    return true
  end)
end

--- Refuses the state that has just been restored, if it has such a reference.
---@param versions Versions
function dangling.check(versions)
  local gone_mods, takeovers = {}, renamed.takeovers(versions)
  for mod in pairs(versions) do
    gone_mods[mod] = not (api.mods.has(mod) or takeovers[mod]) or nil
  end
  if state.root.outcome == nil and (next(gone_mods) or restore.has_stand_ins()) then search(gone_mods) end
end

--- For each layer of prototypes, the numbers in order that it must not hold.
---@return table<string, integer[]>
function dangling.numbers_by_layer()
  local found = {}
  for number, prototype in ipairs(state.root.outcome == nil and state.root.palette or {}) do
    for _, layer in ipairs(is_stand_in(prototype) and registry.all "layer" or {}) do
      if layer.of_prototypes and layer.mod ~= prototype.mod then
        found[layer.name] = found[layer.name] or {}
        table.insert(found[layer.name], number)
      end
    end
  end
  return found
end

---@param layer string
---@param number integer
function dangling.refuse_layer(layer, number)
  local prototype = state.root.palette[number]
  refuse('layer "' .. layer .. '"', describe(prototype), prototype.mod or prototype.name)
end

return dangling
