-- The sidebar: minimap, selection, command card and event log. Each part keeps its height, so buttons stay put.

local card = require "rts.view.card"
local details = require "rts.view.details"
local icons = require "rts.view.icons"
local minimap = require "rts.view.minimap"
local screen = require "rts.view.screen"

local FRESH_SECONDS = 10
--- The pixels that the rest of the sidebar takes.
local ABOVE_LOG = 490

--- The news, with a run of the same line shown once.
---@param me Me
---@return Widget
local function log(me)
  local since = world.tick() - world.ticks(FRESH_SECONDS)
  local entries, lines, repeats = me.player.journal.log, {}, 1
  for index, entry in ipairs(entries) do
    if entries[index + 1] and entries[index + 1].text == entry.text then
      repeats = repeats + 1
    else
      local text = ("%s  %s%s"):format(
        screen.clock(entry.tick),
        entry.text,
        repeats > 1 and " ×" .. repeats or ""
      )
      lines[#lines + 1] = ui.label { text, colour = entry.tick > since and "text" or "dim", size = 12 }
      repeats = 1
    end
  end
  if #lines == 0 then lines[1] = ui.label { "No news yet.", colour = "dim", size = 12 } end
  return ui.scroll {
    lines,
    height = math.max(me.screen.height - ABOVE_LOG, 80),
    stick = true,
    frame = true,
    gap = 2,
  }
end

panel "sidebar" {
  dock = "left",
  width = 242,
  view = function(me)
    local strap = ui.image { sprite = icons.strap, scale = 1 }
    return ui.column { minimap.view(me), strap, details.view(me), card.view(me), strap, log(me) }
  end,
}
