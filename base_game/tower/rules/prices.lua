-- What things cost. Every price is a question, so a change to one shows in the library, the ghost and the bot's sums alike.

local run = require "tower.rules.run"

local prices = {}

prices.PRICING = event "pricing" {
  doc = "A question: what does this piece, modification, recruit, relic or subject cost?",
  fields = {
    what = field.prototype { required = true },
    cost = field.integer { 0, doc = "In gold; for a subject, in lore." },
    hoisting = field.integer { 0, doc = "Gold on top of that, to lift a room to its storey." },
    x = field.integer { doc = "Where a piece would go, once that is known." },
    y = field.integer {},
  },
}

---@param y integer
---@return integer gold To lift a room to this storey.
local function hoisting(y)
  local campaign = run.campaign()
  return math.max(y + 1 - campaign.free_storeys, 0) * campaign.hoisting
end

---@param what Prototype
---@param cost integer As it is declared.
---@param x integer?
---@param y integer?
---@return integer price
---@return integer hoisting The part of it that pays for height.
function prices.of(what, cost, x, y)
  local lift = what.room and y and hoisting(y) or 0
  local answer = ask(prices.PRICING, { what = what, cost = cost, hoisting = lift, x = x, y = y })
  return math.max(math.floor(answer.cost + answer.hoisting), 0), answer.hoisting
end

---@param blueprint Prototype
---@param x integer?
---@param y integer?
---@return integer price
---@return integer hoisting
function prices.piece(blueprint, x, y)
  return prices.of(blueprint, blueprint.piece.cost, x, y)
end

---@param soldier Prototype
---@return integer
function prices.recruit(soldier)
  return (prices.of(soldier, soldier.soldier.price))
end

---@param relic Prototype
---@return integer
function prices.relic(relic)
  return (prices.of(relic, relic.relic.price))
end

---@param kind Prototype
---@param level integer
---@return integer? gold Nil if there is no such level.
function prices.modification(kind, level)
  local cost = kind.modification.costs[level]
  return cost and (prices.of(kind, cost))
end

return prices
