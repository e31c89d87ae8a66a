-- A creature's figures as they stand. They are added up when asked for, so an edited item works at once.
local lists = require "core.rules.lists"

local figures = {}
local NONE = {}

---Every condition of a creature: its abilities, its perks, then what it bears for a while.
---@param who Entity
---@return Prototype[]
function figures.conditions(who)
  local creature = who.creature
  if not creature then return NONE end
  if not (creature.borne[1] or creature.perks[1]) then return creature.conditions end
  local all = lists.copy(creature.conditions)
  lists.extend(all, creature.perks)
  for _, borne in ipairs(creature.borne) do
    all[#all + 1] = borne.condition
  end
  return all
end

---@param passives table[]
---@param name string
---@param value number
---@param times number
---@param least number
---@return number, number, number
local function apply(passives, name, value, times, least)
  for _, passive in ipairs(passives) do
    if passive.figure == name then
      value, times, least = value + passive.add, times * passive.times, math.max(least, passive.at_least)
    end
  end
  return value, times, least
end

---@param who Entity
---@param name string
---@param rolled integer? added before anything multiplies it
---@return number # 0 for what is no longer a creature
function figures.get(who, name, rolled)
  local creature = who.creature
  if not creature then return 0 end
  local value, times, least = creature[name] + (creature.changes[name] or 0) + (rolled or 0), 1, 0
  for _, stack in ipairs(who.pack and who.pack.stacks or NONE) do
    local equipment = stack.item.equipment
    if stack.worn or #equipment.slots == 0 then
      value, times, least = apply(equipment.passives, name, value, times, least)
    end
  end
  for _, condition in ipairs(figures.conditions(who)) do
    value, times, least = apply(condition.condition.passives, name, value, times, least)
  end
  value = math.max(value * times, least)
  return name == "range" and value or math.floor(value)
end

return figures
