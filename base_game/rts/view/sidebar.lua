-- The sidebar: minimap, selection, command card and event log. Each part keeps its height, so buttons stay put.

local card = require "rts.view.card"
local details = require "rts.view.details"
local icons = require "rts.view.icons"
local lists = require "core.rules.lists"
local minimap = require "rts.view.minimap"
local screen = require "rts.view.screen"

local FRESH_SECONDS = 10

---@param me Me
---@return Widget
local function log(me)
  local since = world.tick() - world.ticks(FRESH_SECONDS)
  local lines = lists.map(me.player.journal.log, function(entry)
    local text = ("%s  %s"):format(screen.clock(entry.tick), entry.text)
    return ui.label { text, colour = entry.tick > since and "text" or "dim", size = 12 }
  end)
  return ui.scroll { lines, height = 150, stick = true, frame = true, gap = 2 }
end

panel "sidebar" {
  dock = "left",
  width = 242,
  view = function(me)
    local strap = ui.image { sprite = icons.strap, scale = 1 }
    return ui.column { minimap.view(me), strap, details.view(me), card.view(me), strap, log(me) }
  end,
}
