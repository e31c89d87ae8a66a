-- The research window.

local figures = require "tower.view.figures"
local lists = require "core.rules.lists"
local research = require "tower.rules.research"
local run = require "tower.rules.run"

-- The turn in which it was opened, so that it closes with the phase.
locals { studying = false }

---@param me Me
local function close(me)
  me.studying = false
end

---@param subject Prototype
---@return Widget
local function row(subject)
  local unlocks = lists.map(prototypes.with "locked", function(thing)
    return thing.locked.by == subject
        and ui.image { sprite = thing, height = 32, tooltip = figures.card(thing) }
      or nil
  end)
  local known = research.known(subject)
  return ui.row {
    ui.button {
      known and subject.info.name .. ": known"
        or ("%s (%d lore)"):format(subject.info.name, research.price(subject)),
      command = "study",
      args = { subject = subject },
      selected = known,
      width = 190,
      height = 32,
    },
    unlocks,
  }
end

panel "studies" {
  dock = "centre",
  width = 500,
  view = function(me)
    if me.studying ~= run.turn() then return nil end
    return ui.column {
      ui.heading(("Research: %d lore"):format(research.lore())),
      ui.label {
        me.screen.touch
            and "Each wave brings lore, and scholars in a library bring more. Each subject makes the others dearer. Hold a finger on a picture to read about it."
          or "Each wave brings lore, and scholars in a library bring more. Each subject makes the others dearer. Point at a picture to read about it.",
        colour = "dim",
      },
      lists.map(prototypes.with "research", row),
      ui.button { "Close", on_click = close, key = "escape" },
    }
  end,
}
