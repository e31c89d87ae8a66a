-- The living entities with each trait, by id. Removal is lazy, and a list in use is never reordered.

---@class Roster
---@field list Entity[]
---@field removals integer counts up for ever, so that a loop can tell that nothing left during it
---@field swept integer what `removals` was when the list was last exact

local rosters = {}

---@type table<string, Roster>
local by_trait = {}

---@param trait string
---@return Roster
local function roster_of(trait)
  local roster = by_trait[trait]
  if not roster then
    roster = { list = {}, removals = 0, swept = 0 }
    by_trait[trait] = roster
  end
  return roster
end

--- The roster, with an exact list.
---@param trait string
---@return Roster
function rosters.of(trait)
  local roster = roster_of(trait)
  if roster.swept ~= roster.removals then
    local kept, count = table.create(#roster.list), 0
    for _, entity in ipairs(roster.list) do
      if rawget(entity, trait) and not rawget(entity, "_dead") then
        count = count + 1
        kept[count] = entity
      end
    end
    roster.list, roster.swept = kept, roster.removals
  end
  return roster
end

--- Call it before the entity has the trait.
---@param trait string
---@param entity Entity
function rosters.add(trait, entity)
  local list = roster_of(trait).list
  if #list == 0 or list[#list].id < entity.id then
    list[#list + 1] = entity
    return
  end
  local roster = rosters.of(trait)
  list = table.clone(roster.list)
  local at = #list
  while at > 0 and list[at].id > entity.id do
    at = at - 1
  end
  table.insert(list, at + 1, entity)
  roster.list = list
end

--- Call it after the entity has lost the trait, or died.
---@param trait string
function rosters.remove(trait)
  local roster = by_trait[trait]
  roster.removals = roster.removals + 1
  -- A roster that nobody reads would keep its dead for ever.
  if roster.removals - roster.swept > 64 + #roster.list / 2 then rosters.of(trait) end
end

function rosters.clear()
  table.clear(by_trait)
end

return rosters
