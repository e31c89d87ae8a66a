-- The living entities with each trait, by id. Removal is lazy, and a list in use is never reordered.
local native = require "native"

---@class Roster
---@field list Entity[]
---@field removals integer counts up for ever, so that a loop can tell that nothing left during it
---@field gone table<Entity, true> those in the list who have left, so that a sweep need not look at the others
---@field swept integer what `removals` was when the list was last exact
---@field owes integer? the refill of the meter in which one left, if no sweep has been charged since

local rosters = {}

local meter = native.meter

---@type table<string, Roster>
local by_trait = {}

---@param trait string
---@return Roster
local function roster_of(trait)
  local roster = by_trait[trait]
  if roster then return roster end
  by_trait[trait] = { list = {}, gone = {}, removals = 0, swept = 0 }
  return by_trait[trait]
end

--- Whether a sweep is due depends on when the match was loaded, so it runs on a budget of its own.
---@param roster Roster
local function sweep(roster)
  local list, gone = roster.list, roster.gone
  local kept, count = table.create(#list), 0
  for index = 1, #list do
    local entity = list[index]
    if not gone[entity] then
      count = count + 1
      kept[count] = entity
    end
  end
  roster.list, roster.gone, roster.swept = kept, {}, roster.removals
end

--- The roster, with an exact list.
---@param trait string
---@return Roster
function rosters.of(trait)
  local roster, _, refill = roster_of(trait), meter()
  if roster.swept ~= roster.removals then native.call_on_own_budget(sweep, roster) end
  if roster.owes == refill then
    roster.owes = nil
    native.charge(#roster.list / 2)
  end
  return roster
end

--- Adds an entity whose id is greater than any other's.
---@param trait string
---@param entity Entity
function rosters.append(trait, entity)
  local list = roster_of(trait).list
  list[#list + 1] = entity
end

--- Call it before the entity has the trait.
---@param trait string
---@param entity Entity
function rosters.add(trait, entity)
  local roster = rosters.of(trait)
  local list = roster.list
  local low, high = 1, #list + 1
  while low < high do
    local middle = math.floor((low + high) / 2)
    if list[middle].id < entity.id then
      low = middle + 1
    else
      high = middle
    end
  end
  if low <= #list then
    native.charge(#list / 16)
    roster.list = table.clone(list)
  end
  table.insert(roster.list, low, entity)
end

--- Call it after the entity has lost the trait, or died.
---@param trait string
---@param entity Entity
function rosters.remove(trait, entity)
  local roster, _, refill = by_trait[trait], meter()
  roster.removals, roster.owes, roster.gone[entity] = roster.removals + 1, refill, true
  -- A roster that nobody reads would keep its dead for ever.
  if roster.removals - roster.swept > 64 + #roster.list / 2 then native.call_on_own_budget(sweep, roster) end
end

function rosters.clear()
  table.clear(by_trait)
end

return rosters
