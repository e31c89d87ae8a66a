-- Values on their way to Rust or from it. Lua holds only a ticket for each, which is good once.
local code = require "save.code"
local config = require "world.config"
local memos = require "sandbox.memo"
local names = require "save.names"
local native = require "native"
local origins = require "save.origins"
local phase = require "sandbox.phase"
local restore = require "save.restore"

---@alias Parcel integer

local parcels = {}

--- What a load needs to tell that a table is the source's or a memo's, or to give a trait its config again.
---@param held table
---@return table?
function parcels.origin_of(held)
  if names.originals[held] then return code.origin_of(held) end
  if phase.constants[held] then return origins.of_constant(held) end
  return config.origin_of(held) or memos.origin_of(held)
end

--- One value for a tool, without what cannot be saved.
---@param value any
---@return Parcel
function parcels.plain(value)
  return native.capture({ value }, phase.constants, "lenient")
end

---@param commands table[]
---@return Parcel
function parcels.message(commands)
  return native.capture(commands, phase.constants, "message")
end

---@param parcel Parcel
---@return table root, Entity[] entities, table[] tables
function parcels.open(parcel)
  return native.rebuild(restore, parcel)
end

--- The same for what a match or a screen has saved, which may name functions and metatables.
---@param parcel Parcel
---@return table root, Entity[] entities, table[] tables
function parcels.open_saved(parcel)
  return native.rebuild(restore, parcel, true)
end

return parcels
