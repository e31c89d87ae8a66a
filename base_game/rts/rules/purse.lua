-- Gold and wood: what things cost, and what each player holds.

local purse = {}

trait "price" {
  doc = "What it takes to train, build or research this.",
  config = {
    gold = field.integer { 0, min = 0, doc = "Paid on ordering, and refunded on cancelling." },
    wood = field.integer { 0, min = 0, doc = "Paid on ordering, and refunded on cancelling." },
    seconds = field.number { 1, min = 0.1, doc = "How long it takes." },
    needs = field.list { of = field.prototype {}, doc = "Buildings and upgrades that must be finished first." },
    key = field.text { doc = "Its hotkey on the command card." },
  },
}

trait "purse" {
  doc = "A player's stores.",
  state = {
    gold = field.integer { 0, min = 0, doc = "Gold in hand." },
    wood = field.integer { 0, min = 0, doc = "Wood in hand." },
  },
}

---@alias rts.Sum { gold: integer, wood: integer }

local PRICING = event "pricing" {
  doc = "A question: what does this cost? Addressed to the player. Commands, bots, repairs and tooltips all ask.",
  fields = {
    item = field.prototype { doc = "A unit, a building or an upgrade." },
    gold = field.integer { 0 },
    wood = field.integer { 0 },
  },
}

--- What a player would pay for something now.
---@param player Entity
---@param item Prototype
---@return rts.Sum
function purse.price(player, item)
  if not world.heard(PRICING) then return item.price end
  local answer = ask(PRICING, { item = item, gold = item.price.gold, wood = item.price.wood }, player)
  return { gold = math.max(math.floor(answer.gold), 0), wood = math.max(math.floor(answer.wood), 0) }
end

--- Refuses a sum that the player cannot pay.
---@param player Entity
---@param sum rts.Sum
---@return string? code
---@return string? message
function purse.refusal(player, sum)
  local gold, wood = sum.gold - player.purse.gold, sum.wood - player.purse.wood
  if gold > 0 then return "no_gold", ("Not enough gold: mine %d more."):format(gold) end
  if wood > 0 then return "no_wood", ("Not enough wood: cut %d more."):format(wood) end
end

--- Pays, and returns a receipt. A refund goes by the receipt, since a price may be edited in between.
---@param player Entity
---@param sum rts.Sum
---@return rts.Sum receipt
function purse.pay(player, sum)
  local held = player.purse
  held.gold, held.wood = held.gold - sum.gold, held.wood - sum.wood
  return { gold = sum.gold, wood = sum.wood }
end

---@param player Entity
---@param sum rts.Sum
function purse.receive(player, sum)
  local held = player.purse
  held.gold, held.wood = held.gold + sum.gold, held.wood + sum.wood
end

return purse
