-- The bar along the top, and the message log.

local blueprints = require "tower.rules.blueprints"
local budget = require "tower.rules.budget"
local health = require "core.rules.health"
local icons = require "tower.view.icons"
local message_log = require "core.view.log"
local offer = require "tower.view.offer"
local research = require "tower.rules.research"
local run = require "tower.rules.run"
local waves = require "tower.rules.waves"
local wizard = require "tower.rules.wizard"

---@return Widget
local function ledger()
  local lines = { ui.label(("In the chest: %d"):format(budget.opening())) }
  for purpose, amount in pairs(budget.claims()) do
    lines[#lines + 1] = ui.label(("%s: %+d"):format(purpose, -amount))
  end
  return ui.column { lines, ui.label { "Nothing is spent until the wave starts.", colour = "dim" } }
end

---@param me Me
---@param icon table
---@param left number
---@param most number
---@param colour string
---@param tooltip string
---@return Widget[]
local function gauge(me, icon, left, most, colour, tooltip)
  local text = ("%d / %d"):format(math.floor(left), most)
  local width = me.screen.compact and 60 or 110
  local bar =
    ui.bar { most > 0 and left / most or 0, text = text, colour = colour, width = width, tooltip = tooltip }
  if me.screen.compact then return { bar } end
  return { ui.space(10), ui.image { sprite = icon, scale = 2, tooltip = tooltip }, bar }
end

---@param roomy boolean
---@return (Widget|false)[]
local function draft_buttons(roomy)
  local _, picks = blueprints.offer()
  return {
    picks > 0 and ui.button { "Blueprints", key = "b", selected = true, on_click = offer.toggle },
    ui.button {
      "Research",
      key = "r",
      tooltip = "Spend lore on new rooms and spells.",
      on_click = function(me)
        me.studying = me.studying ~= run.turn() and run.turn()
      end,
    },
    ui.button { "Undo", command = "undo", key = "ctrl+z", tooltip = "Takes back the last edit." },
    ui.button { "Revert", command = "revert", tooltip = "Takes back every edit since the last wave." },
    ui.button {
      "Start wave",
      command = "start_wave",
      key = "space",
      width = roomy and 150 or nil,
      tooltip = "Pays for the draft.",
    },
  }
end

panel "status" {
  dock = "top",
  view = function(me)
    if run.phase() == "menu" or run.phase() == "victory" or world.outcome() then return nil end
    local mage, last = wizard.get(), run.campaign().waves
    local mana, most_mana = wizard.mana()
    local wave = run.wave() <= last and ("Wave %d of %d"):format(run.wave(), last)
      or ("Wave %d"):format(run.wave())
    local roomy = not me.screen.compact
    local size = roomy and 18 or 14
    return ui.row {
      roomy and ui.heading { wave, width = 150 } or ui.heading { wave, size = size },
      roomy and ui.image { sprite = icons.gold, scale = 2, tooltip = ledger() },
      ui.label {
        ("%d gold"):format(budget.left()),
        colour = "gold",
        size = size,
        tooltip = ledger(),
        width = roomy and 90 or nil,
      },
      roomy and ui.image { sprite = icons.lore, scale = 2, tooltip = "Lore pays for research." },
      ui.label { ("%d lore"):format(research.lore()), colour = "lore", size = size },
      gauge(
        me,
        icons.health,
        health.left(mage),
        health.max(mage),
        "#c23a36",
        "The wizard's health. It mends between waves."
      ),
      gauge(me, icons.mana, mana, most_mana, "#2f7fb8", "Mana: one pool, full at the start of each wave."),
      ui.row {
        me.developer and {
          ui.button { "+50 gold", command = "add_gold", args = { amount = 50 } },
          ui.button { "Skip wave", command = "skip_wave" },
        },
        run.phase() == "build" and draft_buttons(roomy),
        run.phase() == "attack" and ui.label(("Enemies left: %d"):format(waves.remaining())),
        grow = true,
        align = "right",
      },
      wrap = true,
      gap = 7,
    }
  end,
}

panel "log" {
  into = "sidebar",
  view = function(me)
    return ui.column { ui.separator(), message_log(me, 110) }
  end,
}
