-- Moving items between packs, furniture and merchants. Nothing here makes or loses an item, but a merchant.
local info = require "core.rules.info"
local lists = require "core.rules.lists"
local log = require "dungeon.rules.log"
local match = require "dungeon.rules.match"
local objects = require "dungeon.rules.objects"
local packs = require "dungeon.rules.packs"
local presence = require "core.rules.presence"
local sight = require "dungeon.rules.sight"

local trade = {}

---@param partner Entity
function trade.open(partner)
  match.turn.partner, match.turn.dealings = partner, match.turn.dealings + 1
end

---The merchant, team-mate or furniture that the active creature is dealing with, while it stays beside it.
---@return Entity?
function trade.partner()
  local partner = match.turn and match.turn.partner
  if
    not presence.on_board(partner)
    or partner.creature and sight.hostile(match.turn.creature, partner) and not partner.creature.merchant
  then
    return nil
  end
  return match.turn.creature:distance(partner) <= 1 and partner or nil
end

---@param holder Entity
local function tidy(holder)
  if holder.furniture and holder.furniture.loose and #packs.stacks(holder) == 0 then
    objects.remove(holder)
  end
end

---Takes all that fits. If anything is left, the creature may choose.
---@param who Entity
---@param piece Entity
function trade.take_all(who, piece)
  local items = {}
  for i, stack in ipairs(packs.stacks(piece)) do
    items[i] = stack.item
  end
  for _, item in ipairs(items) do
    local count = math.min(packs.count(piece, item), packs.room(who, item))
    if count > 0 then
      packs.add(who, item, packs.remove(piece, item, count))
      log.add(info.name(who) .. " takes " .. log.items(item, count) .. ".", who, "good")
      cue("coins", who:cell())
    end
  end
  if #packs.stacks(piece) > 0 then trade.open(piece) end
  tidy(piece)
end

---@param from Entity
---@param to Entity
---@param item Prototype
---@return string? code, string? message
function trade.refusal(from, to, item)
  if packs.count(from, item) == 0 then
    return "not_held", info.name(from) .. " has no " .. item.info.name .. "."
  end
  if packs.room(to, item, true) == 0 then return "full", info.name(to) .. " cannot carry any more." end
end

---Hands over up to a stack. Gear that it displaces comes back in exchange.
---@param from Entity
---@param to Entity
---@param item Prototype
---@param count integer?
function trade.hand_over(from, to, item, count)
  count = packs.remove(from, item, math.min(count or item.equipment.stack, packs.room(to, item, true)))
  local returned = {}
  for i, stack in ipairs(packs.displaced(to, item)) do
    returned[i] = { item = stack.item, count = packs.remove(to, stack.item, stack.count) }
  end
  objects.give(to, item, count)
  for _, some in ipairs(returned) do
    objects.give(from, some.item, some.count)
  end
  log.add(string.format("%s goes from %s to %s.", log.items(item, count), info.name(from), info.name(to)), to)
  tidy(from)
end

---What a merchant has in stock.
---@param merchant Entity
---@return Prototype[]
function trade.wares(merchant)
  return lists.filter(merchant.creature.wares, function(item)
    return not lists.contains(merchant.creature.sold_out, item)
  end)
end

local PRICING = event "pricing" {
  doc = "A question: what does this cost, or fetch? Addressed to the creature whose turn it is.",
  fields = {
    deal = field.choice { "buy", of = { "buy", "sell", "hire" } },
    what = field.prototype { doc = "The item, or the kind of recruit." },
    coins = field.integer { 0 },
  },
}

---@param deal string
---@param what Prototype
---@param coins integer
---@return integer
local function quote(deal, what, coins)
  local who = match.turn and match.turn.creature or nil
  return math.max(math.floor(ask(PRICING, { deal = deal, what = what, coins = coins }, who).coins), 0)
end

---@param item Prototype
---@return integer
function trade.price(item)
  return quote("buy", item, item.equipment.price)
end

---@param item Prototype
---@return integer
function trade.resale(item)
  return item.equipment.currency and 0 or quote("sell", item, math.floor(item.equipment.price / 2))
end

---@param kind Prototype
---@return integer coins What a recruit asks.
function trade.wage(kind)
  return quote("hire", kind, match.campaign.campaign.hire)
end

---What an item costs a creature, less what the merchant pays for the gear that it displaces.
---@param who Entity
---@param item Prototype
---@return integer
function trade.cost(who, item)
  local cost = trade.price(item)
  for _, stack in ipairs(packs.displaced(who, item)) do
    cost = cost - trade.resale(stack.item) * stack.count
  end
  return cost
end

---The team's bank, and the coins that the creature carries.
---@param who Entity
---@return integer
function trade.funds(who)
  local funds = match.teams[who.team] and match.teams[who.team].bank or 0
  for _, stack in ipairs(packs.stacks(who)) do
    if stack.item.equipment.currency then funds = funds + stack.count * stack.item.equipment.price end
  end
  return funds
end

---@param who Entity
---@param item Prototype
function trade.buy(who, item)
  local team = match.teams[who.team]
  packs.bank(who)
  team.bank = team.bank - trade.cost(who, item)
  for _, stack in ipairs(packs.displaced(who, item)) do
    local old, count = stack.item, stack.count
    packs.remove(who, old, count)
    -- No merchant takes what has no price, such as the prize of a quest.
    if trade.resale(old) == 0 then objects.drop(old, count, who:cell()) end
  end
  objects.give(who, item, 1)
  log.add(info.name(who) .. " buys " .. item.info.name .. ".", who, "good")
  cue("coins", who:cell())
end

---@param who Entity
---@param item Prototype
function trade.sell(who, item)
  local team = match.teams[who.team]
  team.bank = team.bank + packs.remove(who, item, 1) * trade.resale(item)
  log.add(string.format("%s sells %s for %d.", info.name(who), item.info.name, trade.resale(item)), who)
  cue("coins", who:cell())
end

return trade
