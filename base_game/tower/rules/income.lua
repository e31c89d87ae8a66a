-- Rooms that pay when a wave is cleared.

local budget = require "tower.rules.budget"
local lists = require "core.rules.lists"
local pieces = require "tower.rules.pieces"
local waves = require "tower.rules.waves"

local income = {}

trait "mine" {
  doc = "Pays gold for each wave cleared.",
  config = {
    gold = field.integer { 4, min = 0 },
    loses = field.integer { 0, min = 0, doc = "Gold less for each storey above the ground." },
  },
}

trait "market" {
  doc = "Pays for each wave cleared, by how many live in the tower.",
  config = {
    customers = field.integer { 2, min = 1, doc = "Residents for each gold." },
    most = field.integer { 8, min = 0 },
  },
}

trait "vault" {
  doc = "Pays interest on unspent gold for each wave cleared.",
  config = { interest = field.number { 0.2, min = 0 }, most = field.integer { 10, min = 0 } },
}

---@param room Entity
---@return boolean
function income.pays(room)
  return (room.mine or room.market or room.vault) ~= nil
end

---@param room Entity
---@return integer gold For the coming wave.
function income.of(room)
  local _, storey = room:cell()
  local gold = room.mine and math.max(room.mine.gold - room.mine.loses * storey, 0) or 0
  if room.market then
    local residents = lists.sum(pieces.all "barracks", function(home)
      return home.barracks.roster
    end)
    gold = gold + math.min(math.floor(residents / room.market.customers), room.market.most)
  end
  if room.vault then
    gold = gold + math.min(math.floor(budget.left() * room.vault.interest), room.vault.most)
  end
  return gold
end

---@return integer gold
function income.total()
  return lists.sum(pieces.all "room", income.of)
end

on(waves.CLEARED, { phase = "tally" }, function(wave)
  for _, room in ipairs(pieces.all "room") do
    local gold, x, y = income.of(room), room:position()
    wave.gold = wave.gold + gold
    if gold > 0 then cue("core:number", x, y, { text = "+" .. gold, colour = "gold" }) end
  end
end)

return income
