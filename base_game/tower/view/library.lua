-- The library lists every prototype with the `piece` trait under its group, so a mod's rooms appear by themselves.

local budget = require "tower.rules.budget"
local figures = require "tower.view.figures"
local hand = require "tower.view.hand"
local icons = require "tower.view.icons"
local lists = require "core.rules.lists"
local offer = require "tower.view.offer"
local prices = require "tower.rules.prices"
local research = require "tower.rules.research"
local run = require "tower.rules.run"
local spellbook = require "tower.view.spellbook"

-- In pixels.
local ROW, HEADING = 44, 18

---@return { name: string, blueprints: Prototype[] }[] groups In the order of their first pieces.
local function groups()
  local found, named = {}, {}
  for _, blueprint in ipairs(lists.filter(prototypes.with "piece", research.allows)) do
    local name = blueprint.piece.group
    if not named[name] then
      named[name] = { name = name, blueprints = {} }
      found[#found + 1] = named[name]
    end
    table.insert(named[name].blueprints, blueprint)
  end
  return found
end

---@param me Me
---@param blueprint Prototype
---@param compact boolean
---@return Widget
local function entry(me, blueprint, compact)
  local cost = prices.piece(blueprint)
  return ui.row {
    ui.button {
      blueprint.info and blueprint.info.name or blueprint.short,
      sprite = blueprint,
      scale = compact and 1 / blueprint.body.height or nil,
      width = me.screen.compact and 148 or 164,
      selected = hand.held(me) == blueprint,
      tooltip = figures.card(blueprint),
      on_click = function(screen)
        hand.take(screen, blueprint)
      end,
    },
    ui.label {
      tostring(cost),
      width = me.screen.compact and 18 or nil,
      colour = cost <= budget.left() and "gold" or "dim",
    },
  }
end

panel "library" {
  dock = "left",
  width = 196,
  title = "Rooms and spells",
  open = function(me)
    return run.phase() == "attack" or not (hand.selected(me) or offer.is_open(me))
  end,
  view = function(me)
    if run.phase() ~= "build" and run.phase() ~= "attack" then return nil end
    local shown = groups()
    -- Small pictures keep a long library on the screen.
    local compact = me.screen.height
      < lists.sum(shown, function(group)
        return HEADING + ROW * #group.blueprints
      end) + ROW
    local shelves = lists.map(shown, function(group)
      local entries = lists.map(group.blueprints, function(blueprint)
        return entry(me, blueprint, compact)
      end)
      return ui.column {
        ui.label { group.name, colour = "dim", size = 12 },
        me.screen.compact and ui.row { entries, wrap = true, gap = 4 } or entries,
        gap = compact and 1 or 3,
      }
    end)
    return ui.column {
      ui.button {
        "Select",
        sprite = icons.select,
        selected = not hand.held(me),
        tooltip = me.screen.touch and "Puts the blueprint down. Then tap a room to look at it or modify it."
          or "Puts the blueprint down. Then click a room to look at it or modify it.",
        on_click = function(screen)
          hand.take(screen, nil)
        end,
      },
      run.phase() == "build" and shelves or spellbook(me),
      gap = 3,
    }
  end,
}
