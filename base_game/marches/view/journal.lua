-- The journal: every objective so far, and all that has been said.

local dialogue = require "core.view.dialogue"
local info = require "core.rules.info"
local lists = require "core.rules.lists"
local mission = require "marches.rules.mission"
local objectives = require "core.rules.objectives"
local objectives_view = require "core.view.objectives"

locals { marches_reading = false }

---@param me Me
local function toggle(me)
  me.marches_reading = not me.marches_reading
end

panel "journal_button" {
  into = "core:objectives",
  view = function(me)
    local button = ui.button { "Journal", key = "j", selected = me.marches_reading, on_click = toggle }
    return ui.row { button, align = "right" }
  end,
}

panel "journal" {
  dock = "centre",
  width = 520,
  view = function(me)
    if not me.marches_reading or world.outcome() then return nil end
    return ui.column {
      ui.heading(info.name(mission.current())),
      lists.map(objectives.all(), objectives_view.line),
      ui.separator(),
      dialogue.history(260),
      ui.row { ui.button { "Close", on_click = toggle }, align = "right" },
    }
  end,
}
