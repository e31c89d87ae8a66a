-- Carrying: stacks, capacity and body slots. Furniture holds any amount.
local figures = require "dungeon.rules.figures"
local lists = require "core.rules.lists"
local tags = require "core.rules.tags"
local match = require "dungeon.rules.match"

local packs = {}

---@class dungeon.Stack
---@field item Prototype
---@field count integer
---@field worn boolean

---What a holder has. One without a pack holds nothing, and has room for nothing.
---@param holder Entity
---@return dungeon.Stack[]
function packs.stacks(holder)
  return holder.pack and holder.pack.stacks or {}
end

---@param holder Entity
---@param item Prototype
---@return integer
function packs.count(holder, item)
  local count = 0
  for _, stack in ipairs(packs.stacks(holder)) do
    if stack.item == item then count = count + stack.count end
  end
  return count
end

---@param holder Entity
---@param item Prototype
---@return boolean
function packs.can_wear(holder, item)
  if not holder.creature or #item.equipment.slots == 0 then return false end
  for _, word in ipairs(holder.creature.refuses) do
    if tags.has(item, word) then return false end
  end
  return true
end

---What is worn where the item would go.
---@param holder Entity
---@param item Prototype
---@return dungeon.Stack[]
function packs.in_the_way(holder, item)
  local found = {}
  if not packs.can_wear(holder, item) then return found end
  for _, stack in ipairs(packs.stacks(holder)) do
    for _, slot in ipairs(stack.worn and stack.item.equipment.slots or {}) do
      if lists.contains(item.equipment.slots, slot) then
        found[#found + 1] = stack
        break
      end
    end
  end
  return found
end

---What must be given up to take the item: nothing, where spares may be carried.
---@param holder Entity
---@param item Prototype
---@return dungeon.Stack[]
function packs.displaced(holder, item)
  return match.options.spares and {} or packs.in_the_way(holder, item)
end

---How many of an item would fit.
---@param holder Entity
---@param item Prototype
---@param swapping boolean? once what it displaces is given up
---@return number
function packs.room(holder, item, swapping)
  if not holder.pack then return 0 end
  if not holder.creature then return math.huge end
  local size, displaced = item.equipment.stack, #packs.displaced(holder, item)
  if displaced > 0 and not swapping then return 0 end
  local places = math.max(0, figures.get(holder, "capacity") - #packs.stacks(holder) + displaced)
  if packs.can_wear(holder, item) and not match.options.spares then return math.min(places, 1) * size end
  local room = places * size
  for _, stack in ipairs(packs.stacks(holder)) do
    if stack.item == item then room = room + math.max(0, size - stack.count) end
  end
  return room
end

---@param holder Entity
---@param item Prototype
---@param count integer
---@param wear boolean
local function pile(holder, item, count, wear)
  local stacks, size = packs.stacks(holder), item.equipment.stack
  for _, stack in ipairs(stacks) do
    if stack.item == item and stack.count < size then
      local added = math.min(count, size - stack.count)
      stack.count, count = stack.count + added, count - added
    end
  end
  while count > 0 do
    local worn = wear and packs.can_wear(holder, item) and #packs.in_the_way(holder, item) == 0
    stacks[#stacks + 1] = { item = item, count = math.min(count, size), worn = worn }
    count = count - size
  end
end

---Fills a new pack with its contents, whatever its capacity.
---@param holder Entity
function packs.stock(holder)
  for _, some in ipairs(holder.pack.contents) do
    pile(holder, some.item, some.count, true)
  end
end

---@param holder Entity
---@param item Prototype
---@param count integer
---@return integer left what did not fit
function packs.add(holder, item, count)
  local taken = math.min(count, packs.room(holder, item))
  pile(holder, item, taken, not match.options.spares)
  return count - taken
end

---Takes spares before what is worn, and the last stack first.
---@param holder Entity
---@param item Prototype
---@param count integer
---@return integer taken
function packs.remove(holder, item, count)
  local stacks, wanted = packs.stacks(holder), count
  for _, worn in ipairs { false, true } do
    for i = #stacks, 1, -1 do
      local stack = stacks[i]
      if stack.item == item and stack.worn == worn then
        local taken = math.min(wanted, stack.count)
        stack.count, wanted = stack.count - taken, wanted - taken
        if stack.count == 0 then table.remove(stacks, i) end
      end
    end
  end
  return count - wanted
end

---@param holder Entity
---@param item Prototype
---@return boolean
function packs.wears(holder, item)
  for _, stack in ipairs(packs.stacks(holder)) do
    if stack.item == item and stack.worn then return true end
  end
  return false
end

---@param holder Entity
---@param item Prototype
function packs.wear(holder, item)
  for _, stack in ipairs(packs.in_the_way(holder, item)) do
    stack.worn = false
  end
  for _, stack in ipairs(packs.stacks(holder)) do
    if stack.item == item then
      stack.worn = true
      return
    end
  end
end

---Moves a creature's coins to its team's bank.
---@param who Entity
function packs.bank(who)
  local stacks, team = packs.stacks(who), match.teams[who.team]
  if not team then return end
  for i = #stacks, 1, -1 do
    local equipment = stacks[i].item.equipment
    if equipment.currency then team.bank = team.bank + table.remove(stacks, i).count * equipment.price end
  end
end

return packs
