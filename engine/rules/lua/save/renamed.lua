-- Mods that have another name now. A migration says so, and its mod takes over what the old one saved.
local api = require "sandbox.api"
local game = require "world.game"
local native = require "native"
local registry = require "definitions.registry"
local state = require "world.state"

---@alias Versions table<string, string> the version of each mod that a snapshot was taken under

local renamed = {}

---@param name any
---@return string?
local function mod_in(name)
  return type(name) == "string" and name:match "^([^:]+):" or nil
end

--- The migration that takes over from each mod of a snapshot that has been renamed, by the old name.
---@param versions Versions
---@return table<string, Definition>
function renamed.takeovers(versions)
  local found, has_taken_over = {}, {}
  for _, migration in ipairs(registry.all "migration") do
    local candidates = { migration.spec.was }
    for _, name in ipairs(native.sorted_keys(migration.spec.rename)) do
      candidates[#candidates + 1] = mod_in(name)
    end
    for _, old in ipairs(candidates) do
      local is_new = not (versions[migration.mod] or has_taken_over[migration.mod])
      if is_new and versions[old] and not (api.mods.has(old) or found[old]) then
        found[old], has_taken_over[migration.mod] = migration, true
      end
    end
  end
  return found
end

---@param versions Versions
---@param old string
---@return string?
function renamed.successor(versions, old)
  local migration = renamed.takeovers(versions)[old]
  return migration and migration.mod
end

--- What a migration calls a prototype that another mod no longer declares.
---@param name string
---@return Prototype?
function renamed.adopted(name)
  for _, migration in ipairs(registry.all "migration") do
    local adopted = mod_in(name) ~= migration.mod and migration.spec.rename[name]
    if adopted then return adopted end
  end
  return nil
end

---@param names table<string, string>
---@param old string
---@param new string
local function add_namesakes(names, old, new)
  for _, kind in ipairs(registry.kinds()) do
    for _, definition in ipairs(registry.declared(kind)) do
      if definition.mod == new then names[old .. ":" .. definition.short] = definition.name end
    end
  end
  for _, migration in ipairs(registry.all "migration") do
    for name, prototype in pairs(migration.mod == new and migration.spec.rename or {}) do
      local before = prototype and type(name) == "string" and not mod_in(name) and old .. ":" .. name
      if before then names[before] = names[before] or prototype.name end
    end
  end
  for _, key in ipairs(game.definition.setup.names) do
    if key:sub(1, #new + 1) == new .. "." then names[old .. key:sub(#new + 1)] = key end
  end
  if state.mods[new] then names["state of " .. old] = "state of " .. new end
  names["code of " .. old] = "code of " .. new
end

--- Today's name for each of a snapshot's definitions, classes and settings whose mod is no longer loaded.
---@param versions Versions
---@return table<string, string>
function renamed.names(versions)
  local names = {}
  for old, migration in pairs(renamed.takeovers(versions)) do
    add_namesakes(names, old, migration.mod)
  end
  for _, migration in ipairs(registry.all "migration") do
    for name in pairs(migration.spec.rename) do
      local old = mod_in(name)
      local adopted = old and versions[old] and not api.mods.has(old) and renamed.adopted(name)
      if adopted then names[name] = adopted.name end
    end
  end
  return names
end

return renamed
