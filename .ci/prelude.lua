---@meta
-- What the engine's own Lua sees beyond the API.

---@type table<string, function>
buffer = {}

---@type fun(level_or_function: any, what: string): ...any
debug.info = nil

--- The engine's keys, which start with an underscore.
---@class Entity
---@field [string] any

---@class Prototype
---@field [string] any
