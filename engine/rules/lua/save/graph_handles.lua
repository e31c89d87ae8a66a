-- Values on their way to Rust or from it. Lua holds only a ticket for each, which is good once.
local code = require "save.code"
local config = require "world.trait_config"
local memos = require "sandbox.memo"
local names = require "save.names"
local native = require "native"
local origins = require "save.table_identity"
local phase = require "sandbox.phase"
local restore = require "save.restore"

---@alias GraphHandle integer

local graph_handles = {}

--- What a load needs to tell that a table is the source's or a memo's, or to give a trait its config again.
---@param held table
---@return table?
function graph_handles.origin_of(held)
  if names.originals[held] then return code.origin_of(held) end
  if phase.constants[held] then return origins.of_constant(held) end
  return config.origin_of(held) or memos.origin_of(held)
end

--- One value for a tool, without what cannot be saved.
---@param value any
---@return GraphHandle
function graph_handles.plain(value)
  return native.capture({ value }, phase.constants, "lenient")
end

---@param commands table[]
---@return GraphHandle
function graph_handles.message(commands)
  return native.capture(commands, phase.constants, "message")
end

---@param graph_handle GraphHandle
---@return table root, Entity[] entities, table[] tables
function graph_handles.open(graph_handle)
  return native.rebuild(restore, graph_handle)
end

--- The same for what a match or a screen has saved, which may name functions and metatables.
---@param graph_handle GraphHandle
---@return table root, Entity[] entities, table[] tables
function graph_handles.open_saved(graph_handle)
  return native.rebuild(restore, graph_handle, true)
end

return graph_handles
