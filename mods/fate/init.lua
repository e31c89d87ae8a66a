local cards = require "dungeon.view.cards"
local chance = require "core.rules.chance"
local dice = require "dungeon.rules.dice"

local chosen =
  settings { copies = field.integer { 3, min = 1, max = 6, doc = "How often each face is in a deck." } }
local saved = state { decks = {} }

---@return integer[]
local function new_deck()
  local deck = {}
  for card = 1, 6 * chosen.copies do
    deck[card] = math.ceil(card / chosen.copies)
  end
  return deck
end

---@param team integer
---@return integer face
local function draw(team)
  local deck = saved.decks[team] or chance.shuffled(new_deck())
  local face = table.remove(deck)
  saved.decks[team] = deck[1] and deck
  return face
end

-- The game throws only the dice that have no face yet.
patch.handler "dungeon:rules.dice.rolling" {
  run = wrap(function(inner, roll, who)
    if roll.purpose == "attack" and who and who.team then
      for die = #roll.faces + 1, roll.count do
        roll.faces[die] = draw(who.team)
      end
    end
    inner(roll, who)
  end),
}

panel "deck" {
  dock = "bottom_left",
  view = function(me)
    local left = table.clone(saved.decks[me.player.team] or new_deck())
    -- Their order would give the next blow away.
    table.sort(left)
    return {
      ui.label(("Fate: %d hits in %d dice"):format(dice.hits(left), #left)),
      ui.grid { cards.dice(left, nil, 1), columns = 9, gap = 2 },
    }
  end,
}
