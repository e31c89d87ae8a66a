-- Adding up modifiers. Rounding depends on their order, so a sum always goes from the first to the last.
--
-- A long list has a ledger, which finds a modifier by its key and carries a sum on from where it had got to. That is a
-- cache: it runs on its own budget, and its callers pay by the length of the list.
local native = require "native"

---@class ModifierSum
---@field add number
---@field times number
---@field min number
---@field max number

--- The modifiers of one list on one field.
---@class ModifierColumn
---@field modifiers table[]
---@field adds number[]
---@field factors number[]
---@field special integer how many have a `min`, a `max` or a `with`
---@field held table<string, boolean> for each `with`, whether the entity of the last sum had it
---@field from ModifierSum? what the last sum started from
---@field sum ModifierSum?
---@field summed integer how many it took in

local sums = {}

local LONG, MODIFIERS_A_STEP = 16, 8
---@type ModifierSum
local NOTHING = { add = 0, times = 1, min = -math.huge, max = math.huge }
local NONE = {}

--- A key may lead back to its list, so the values are weak too.
---@type table<table[], { by_key: table<any, table[]>, columns: table<string, table<string, ModifierColumn>> }>
local ledgers = setmetatable({}, { __mode = "kv" })

---@param sum ModifierSum
---@param modifier table
local function take_in(sum, modifier)
  sum.add, sum.times = sum.add + (modifier.add or 0), sum.times * (modifier.times or 1)
  sum.min, sum.max = math.max(sum.min, modifier.min or sum.min), math.min(sum.max, modifier.max or sum.max)
end

--- Whether `==` on this key agrees with looking it up in a table.
---@param key any
---@return boolean
local function is_indexed(key)
  return key ~= nil and key == key and (type(key) ~= "table" or native.kind(key) ~= nil)
end

---@param modifier table
---@return integer
local function count_special(modifier)
  return (modifier.min or modifier.max or modifier.with) and 1 or 0
end

---@param ledger table
---@param modifier table
local function enter(ledger, modifier)
  local by_field = ledger.columns[modifier.trait] or {}
  local column = by_field[modifier.field]
    or { modifiers = {}, adds = {}, factors = {}, special = 0, held = {}, summed = 0 }
  ledger.columns[modifier.trait], by_field[modifier.field] = by_field, column
  local place = #column.modifiers + 1
  column.modifiers[place], column.special = modifier, column.special + count_special(modifier)
  column.adds[place], column.factors[place] = modifier.add or 0, modifier.times or 1
  if is_indexed(modifier.key) then
    ledger.by_key[modifier.key] = ledger.by_key[modifier.key] or {}
    table.insert(ledger.by_key[modifier.key], modifier)
  end
end

---@param list table[]
---@return table
local function ledger_of(list)
  local ledger = ledgers[list]
  if not ledger then
    ledger = { by_key = {}, columns = {} }
    for _, modifier in ipairs(list) do
      enter(ledger, modifier)
    end
    ledgers[list] = ledger
  end
  return ledger
end

---@param column ModifierColumn
---@param from ModifierSum
---@param entity Entity
---@return ModifierSum `from` itself if none applies. It is never changed again
local function sum_of(column, from, entity)
  local is_stale = column.from ~= from
  for with, held in pairs(column.held) do
    is_stale = is_stale or held ~= (rawget(entity, with) ~= nil)
  end
  if is_stale then
    column.from, column.sum, column.summed, column.held = from, from, 0, {}
  end
  local first, last = column.summed + 1, #column.modifiers
  local sum, applies = table.clone(column.sum), column.special == 0 and first <= last
  if column.special == 0 then
    local add, times, adds, factors = sum.add, sum.times, column.adds, column.factors
    for index = first, last do
      add, times = add + adds[index], times * factors[index]
    end
    sum.add, sum.times = add, times
  else
    for index = first, last do
      local modifier = column.modifiers[index]
      local with = modifier.with
      if with then column.held[with] = rawget(entity, with) ~= nil end
      if not with or column.held[with] then
        take_in(sum, modifier)
        applies = true
      end
    end
  end
  column.sum, column.summed = applies and sum or column.sum, last
  return column.sum
end

---@param found table<string, ModifierSum>
---@param list table[]
---@param entity Entity
---@param trait string
local function add_up_long(found, list, entity, trait)
  for name, column in pairs(list[1] and ledger_of(list).columns[trait] or NONE) do
    local sum = sum_of(column, found[name] or NOTHING, entity)
    found[name] = sum ~= NOTHING and sum or nil
  end
end

---@param found table<string, ModifierSum>?
---@param list table[]
---@param entity Entity
---@param trait string
---@return table<string, ModifierSum>?
local function add_up_short(found, list, entity, trait)
  for _, modifier in ipairs(list) do
    if modifier.trait == trait and (not modifier.with or rawget(entity, modifier.with)) then
      found = found or {}
      found[modifier.field] = found[modifier.field] or table.clone(NOTHING)
      take_in(found[modifier.field], modifier)
    end
  end
  return found
end

--- What its owner's modifiers, and then its own, do to the fields of an entity's trait.
---@param entity Entity
---@param trait string
---@param granted table[]?
---@param own table[]?
---@return table<string, ModifierSum>? by field
function sums.of(entity, trait, granted, own)
  granted, own = granted or NONE, own or NONE
  if #granted + #own <= LONG then
    return add_up_short(add_up_short(nil, granted, entity, trait), own, entity, trait)
  end
  local found = {}
  native.charge(LONG + (#granted + #own) / MODIFIERS_A_STEP)
  native.call_on_own_budget(add_up_long, found, granted, entity, trait)
  native.call_on_own_budget(add_up_long, found, own, entity, trait)
  return next(found) and found
end

--- Whether `edit` can do this.
---@param list table[]?
---@param key any
---@param added table?
---@return boolean
function sums.can_edit(list, key, added)
  return list ~= nil and #list > LONG and (is_indexed(key) or key == nil and added ~= nil)
end

---@param list table[]
---@param ledger table
---@param modifier table
local function strike(list, ledger, modifier)
  local column = ledger.columns[modifier.trait][modifier.field]
  local place = table.find(column.modifiers, modifier)
  table.remove(list, table.find(list, modifier))
  table.remove(column.modifiers, place)
  table.remove(column.adds, place)
  table.remove(column.factors, place)
  column.special, column.from = column.special - count_special(modifier), nil
end

---@param list table[]
---@param key any
---@param added table?
---@return table<string, true> touched, integer removed
local function edit(list, key, added)
  local ledger, touched, kept = ledger_of(list), {}, {}
  local keyed = ledger.by_key[key] or NONE
  for _, old in ipairs(keyed) do
    if added and (old.trait ~= added.trait or old.field ~= added.field) then
      kept[#kept + 1] = old
    else
      strike(list, ledger, old)
      touched[old.trait] = true
    end
  end
  if key ~= nil then ledger.by_key[key] = kept[1] and kept end
  if added then
    list[#list + 1], touched[added.trait] = added, true
    enter(ledger, added)
  end
  return touched, #keyed - #kept
end

--- Removes the modifiers with a key from a long list, in place. With `added`, it removes only those on the same field,
--- and appends that.
---@param list table[]
---@param key any
---@param added table?
---@return table<string, true> the traits that this touches
function sums.edit(list, key, added)
  local touched, removed = native.call_on_own_budget(edit, list, key, added)
  native.charge(LONG + removed * #list / MODIFIERS_A_STEP)
  return touched
end

return sums
