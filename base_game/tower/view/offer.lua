-- The blueprints on offer after a wave.

local blueprints = require "tower.rules.blueprints"
local figures = require "tower.view.figures"
local lists = require "core.rules.lists"
local run = require "tower.rules.run"

-- The turn in which the offer was put aside.
locals { tower_offer_hidden = false }

local offer = {}

---@param me Me
---@return boolean
function offer.is_open(me)
  local _, picks = blueprints.offer()
  return picks > 0
    and run.phase() == "build"
    and me.tower_offer_hidden ~= run.turn()
    and me.studying ~= run.turn()
end

---@param me Me
function offer.toggle(me)
  me.tower_offer_hidden, me.studying = offer.is_open(me) and run.turn(), false
end

---@param kind Prototype
---@return string
local function sort_of(kind)
  if kind.tower_improvement then
    return ("Improvement %d of %d"):format(blueprints.taken(kind) + 1, kind.tower_improvement.most)
  end
  return kind.spell and "Spell" or kind.piece and ("Room, %d gold"):format(kind.piece.cost) or ""
end

---@param kind Prototype
---@return Widget
local function card(kind)
  local brought = lists.map(kind.locked and kind.locked.brings or {}, function(other)
    return ui.label {
      ("Comes with: %s"):format(other.info.name),
      colour = "lore",
      tooltip = figures.card(other),
    }
  end)
  return ui.column {
    ui.button {
      kind.info.name,
      sprite = kind.look and kind,
      command = "take_blueprint",
      args = { blueprint = kind },
      height = 52,
    },
    ui.label { sort_of(kind), colour = "accent", size = 12 },
    ui.label(kind.info.description),
    lists.map(figures.lines(kind), function(lines)
      return lists.map(lines, function(line)
        return line and ui.label { line, colour = "dim", size = 12 } or nil
      end)
    end),
    brought,
    width = 186,
  }
end

panel "offer" {
  dock = "top_centre",
  view = function(me)
    if not offer.is_open(me) then return nil end
    local kinds, picks = blueprints.offer()
    local columns = math.min(#kinds, math.max(math.floor(me.screen.width / 210), 1))
    return ui.column {
      ui.heading(picks == 1 and "Take a blueprint" or ("Take %d blueprints"):format(picks)),
      ui.grid { lists.map(kinds, card), columns = columns, gap = 12 },
      ui.separator(),
      ui.row {
        ui.button {
          ("Take %d gold instead"):format(picks * run.campaign().blueprint_gold),
          command = "sell_blueprints",
        },
        ui.button {
          "Decide later",
          on_click = offer.toggle,
          tooltip = "The offer stands until the wave starts.",
        },
      },
    }
  end,
}

return offer
