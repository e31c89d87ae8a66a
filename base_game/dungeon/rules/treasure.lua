-- The treasure deck, and searching furniture.
local events = require "dungeon.rules.events"
local info = require "core.rules.info"
local log = require "dungeon.rules.log"
local match = require "dungeon.rules.match"
local packs = require "dungeon.rules.packs"

local treasure = {}

local SEARCHED = event "searched" {
  doc = "A creature has searched furniture for treasure; addressed to it. Change the `card`, or take it away.",
  fields = { furniture = field.entity {}, card = field.prototype { with = "treasure" } },
}

function treasure.shuffle()
  match.deck = {}
  for _, card in ipairs(prototypes.with "treasure") do
    for _ = 1, card.treasure.weight do
      table.insert(match.deck, card)
    end
  end
end

---Good cards leave the deck and bad ones go back in, so each search is riskier than the last.
---@return Prototype?
function treasure.draw()
  if #match.deck == 0 then return nil end
  local index = math.random(#match.deck)
  local card = match.deck[index]
  if not card.treasure.returns then table.remove(match.deck, index) end
  return card
end

---Turns up a piece's treasure. What is found lies in the furniture until it is taken.
---@param piece Entity
---@param who Entity
function treasure.search(piece, who)
  piece.furniture.searched = true
  local drawn = piece.furniture.treasure or piece.furniture.draws and treasure.draw() or nil
  local card = who:emit(SEARCHED, { furniture = piece, card = drawn }).card
  if not card then
    if #packs.stacks(piece) == 0 then log.add(info.name(who) .. " finds nothing.", who) end
    return
  end
  local x, y = piece:cell()
  cue("card", x, y, { card = card })
  log.add(card.info.description, who, card.treasure.returns and "bad" or "story")
  for _, some in ipairs(card.treasure.gives) do
    packs.add(piece, some.item, some.count)
  end
  events.run(card.treasure.event, { source = piece, user = who, cause = card })
end

return treasure
