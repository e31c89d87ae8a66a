-- What the bot takes, wears, buys and sells.
local figures = require "dungeon.rules.figures"
local events = require "dungeon.rules.events"
local growth = require "dungeon.rules.growth"
local lists = require "core.rules.lists"
local match = require "dungeon.rules.match"
local packs = require "dungeon.rules.packs"
local powers = require "dungeon.rules.powers"
local sight = require "dungeon.rules.sight"
local trade = require "dungeon.rules.trade"

local outfitting = {}
local WEIGHTS = { attack = 1, defence = 1.1, move_dice = 0.5 }

---@param item Prototype
---@return number
local function worth(item)
  return lists.sum(item.equipment.passives, function(passive)
    if passive.figure == "range" then return math.min(passive.at_least, 9) / 10 end
    return passive.add * (WEIGHTS[passive.figure] or 0)
  end)
end

---How much better off a creature would be for wearing an item.
---@param who Entity
---@param item Prototype
---@return number
local function gain(who, item)
  if not packs.can_wear(who, item) then return 0 end
  return worth(item)
    - lists.sum(packs.in_the_way(who, item), function(stack)
      return worth(stack.item)
    end)
end

---Whether an item has no price, like a key or the prize of a quest.
---@param item Prototype
---@return boolean
local function priceless(item)
  return item.equipment.price == 0
end

---@param mind dungeon.Mind
---@param piece Entity
---@return boolean
local function pick_over(mind, piece)
  local who = mind.who
  for _, stack in ipairs(packs.stacks(piece)) do
    local item = stack.item
    if (priceless(item) or gain(who, item) > 0) and mind.try("take", { item = item }) then return true end
    local cheapest = priceless(item)
      and lists.least(packs.stacks(who), function(held)
        return not (priceless(held.item) or held.worn) and held.item.equipment.price * held.count or nil
      end)
    if cheapest and mind.try("give", { item = cheapest.item }) then return true end
    for _, other in ipairs(match.teams[who.team].members) do
      if other:alive() and gain(other, item) > 0 and packs.room(other, item, true) > 0 then
        mind.notes.wanted[piece.id] = other
      end
    end
  end
  return false
end

---@param mind dungeon.Mind
---@param merchant Entity
---@return boolean
local function haggle(mind, merchant)
  local who = mind.who
  for _, stack in ipairs(packs.stacks(who)) do
    local junk = #stack.item.equipment.slots > 0 and not stack.worn and gain(who, stack.item) <= 0
    if junk and mind.try("sell", { item = stack.item }) then return true end
  end
  -- Those who shop later must find something left in the bank.
  local shoppers = #lists.filter(match.teams[who.team].members, function(other)
    return other.creature and other.creature.played == 0
  end)
  local budget = trade.funds(who) / math.sqrt(math.max(1, shoppers))
  local best = lists.least(trade.wares(merchant), function(item)
    local heal = events.find(item.equipment.on_use, "dungeon:heal")
    local value = heal and heal.amount >= 4 and packs.count(who, item) < 2 and 0.3 or gain(who, item)
    local cost = trade.cost(who, item)
    return value >= 0.3 and cost <= budget and cost / value or nil
  end)
  return best ~= nil and mind.try("buy", { item = best })
end

---@param mind dungeon.Mind
---@return boolean
local function go_shopping(mind)
  local shopped = mind.notes.shopped
  for _, other in ipairs(sight.creatures()) do
    local key = mind.who.id .. "," .. other.id
    if other.creature.merchant and not shopped[key] and sight.notices(mind.who, other) then
      shopped[key] = true
      local x, y = other:cell()
      if mind.try("order", { x = x, y = y }) then return true end
    end
  end
  return false
end

---@param perk Prototype
---@return number
local function perk_worth(perk)
  local used = #powers.event(perk) > 0 and 0.5 or 0
  return used
    + lists.sum(perk.condition.passives, function(passive)
      return passive.add * (WEIGHTS[passive.figure] or 0.1)
    end)
end

---Fills the party's gaps before anything else is bought, and takes a perk.
---@param mind dungeon.Mind
---@return boolean
local function grow(mind)
  local vacancy = growth.vacancies(mind.who.team)[1]
  if vacancy and mind.try("hire", { member = vacancy }) then return true end
  local perk = lists.least(mind.who.creature.offered, function(offered)
    return -perk_worth(offered)
  end)
  return perk ~= nil and mind.try("choose_perk", { perk = perk })
end

---@param mind dungeon.Mind
---@return boolean busy
function outfitting.decide(mind)
  local who, partner = mind.who, trade.partner()
  if grow(mind) then return true end
  if figures.get(who, "capacity") == 0 then return false end
  for _, stack in ipairs(packs.stacks(who)) do
    local better = not stack.worn and gain(who, stack.item) > 0
    if better and not sight.threatened(who) and mind.try("equip", { item = stack.item }) then return true end
  end
  if partner and partner.furniture and pick_over(mind, partner) then return true end
  if partner and partner.creature and partner.creature.merchant and haggle(mind, partner) then return true end
  return match.level.level.peaceful and go_shopping(mind)
end

return outfitting
