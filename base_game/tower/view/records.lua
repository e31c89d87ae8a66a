-- For the title and closing screens: the choice of a rank, and the best runs.

local lists = require "core.rules.lists"
local records = require "tower.rules.records"

locals { tower_rank = false }

local widgets = {}

---@param me Me
---@return integer rank The one that Begin asks for: by default the setup's, or else the highest that is open.
function widgets.chosen_rank(me)
  local given = math.min(world.setup().rank, #prototypes.with "tower_rank")
  return me.tower_rank and math.min(me.tower_rank, math.max(records.open_rank(), given))
    or given > 0 and given
    or records.open_rank()
end

---@param me Me
---@return Widget|false
function widgets.ranks(me)
  local all, chosen = prototypes.with "tower_rank", widgets.chosen_rank(me)
  local open = math.max(records.open_rank(), world.setup().rank)
  if open == 0 then return false end
  local buttons, hardships = { ui.label "Rank" }, {}
  for rank = 0, #all do
    buttons[#buttons + 1] = ui.button {
      tostring(rank),
      width = 32,
      selected = rank == chosen,
      enabled = rank <= open,
      tooltip = rank > open and ("Win at rank %d to open it."):format(rank - 1) or nil,
      on_click = function()
        me.tower_rank = rank
      end,
    }
    if rank > 0 and rank <= chosen then
      hardships[rank] = ui.label { all[rank].info.description, colour = "warning", size = 13 }
    end
  end
  return ui.column { ui.row { buttons, align = "centre" }, hardships, ui.space(6), align = "centre", gap = 2 }
end

---@return Widget|false
function widgets.best()
  local rows = lists.map(records.best(), function(record)
    local colour = record.seed == world.seed() and "accent" or "dim"
    return ui.row {
      record.boss ~= nil and ui.image { sprite = record.boss, height = 18, tooltip = record.boss.info.name },
      ui.label { record.won and "Victory" or "Defeat", colour = colour, width = 70 },
      ui.label { ("Rank %d"):format(record.rank), colour = colour, width = 64 },
      ui.label { ("Waves: %d"):format(record.waves), colour = colour, width = 90 },
      ui.label { record.tactic and record.tactic.info.name or "", colour = colour, width = 90 },
      tooltip = ("Seed %d"):format(record.seed),
    }
  end)
  return #rows > 0 and ui.column { ui.separator(), ui.label "Your best runs", rows, gap = 2 }
end

return widgets
