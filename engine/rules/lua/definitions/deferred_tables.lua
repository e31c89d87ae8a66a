-- Tables of loading that are made only when they are first read. Their numbers are set aside while loading, so each
-- has the place in `phase.constants` that it would have had.
local native = require "native"
local phase = require "sandbox.phase"

---@class DeferredTables
---@field first integer the number before theirs
---@field count integer
---@field make fun(): table[]
---@field made table[]?

local deferred = {}

---@type DeferredTables[]
local all = {}

---@param count integer
---@param make fun(): table[] gives that many, and cannot fail
---@return DeferredTables
function deferred.reserve(count, make)
  local guard = phase.guard
  all[#all + 1], guard.count = { first = guard.count, count = count, make = make }, guard.count + count
  return all[#all]
end

---@param tables DeferredTables
---@return table[]
local function make(tables)
  local made, constants, first = tables.make(), phase.constants, tables.first
  for index, each in ipairs(made) do
    constants[table.freeze(each)] = first + index
  end
  tables.made = made
  return made
end

---@param tables DeferredTables
---@return table[]
function deferred.get(tables)
  return tables.made or native.call_on_own_budget(make, tables)
end

--- Those among which a number was set aside.
---@param number integer
---@return DeferredTables?
function deferred.holding(number)
  for _, tables in ipairs(all) do
    if number > tables.first and number <= tables.first + tables.count then return tables end
  end
  return nil
end

return deferred
