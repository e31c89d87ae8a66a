-- Completes `native` with the few helpers that are simpler in Lua. It is loaded before all else.
local native = require "native"

local KINDS = { entity = 1, handle = 2, trait = 3, detached = 4 }
local kinds = native.lasting(setmetatable({}, { __mode = "k" }))

native.living = {}
native.keep(native.living, kinds)
native.set_sorter(native.sorter)

--- Says what the tables with this metatable are, for snapshots and for the order of keys.
---@generic T: table
---@param meta T
---@param kind "entity"|"handle"|"trait"|"detached"|"class"
---@param class string?
---@return T
function native.register_kind(meta, kind, class)
  kinds[meta] = KINDS[kind] or class
  return meta
end

--- The name of the class that a table is of, or the number of its kind.
---@param instance table
---@return string|integer|nil
function native.class_of(instance)
  return kinds[native.metatable(instance)]
end

--- A function that has a budget of steps of its own, and spends none of its caller's. What fills a cache must go
--- through `native.call_on_own_budget` itself, so that a cold cache takes as many steps as a warm one.
---@generic F: function
---@param run F
---@return F
function native.on_own_budget(run)
  return function(...)
    return native.call_on_own_budget(run, ...)
  end
end
