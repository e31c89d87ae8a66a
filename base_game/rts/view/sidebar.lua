-- The sidebar: minimap, selection, command card and event log. Each part keeps its height, so buttons stay put.

local card = require "rts.view.card"
local details = require "rts.view.details"
local icons = require "rts.view.icons"
local message_log = require "core.view.log"
local minimap = require "rts.view.minimap"
local screen = require "rts.view.screen"

local FRESH_SECONDS = 10
--- The pixels that the rest of the sidebar takes.
local ABOVE_LOG = 541

---@param entry core.Message
---@param times string
---@return Widget
local function line(entry, times)
  local fresh = entry.tick > world.tick() - world.ticks(FRESH_SECONDS)
  return ui.label {
    ("%s  %s%s"):format(screen.clock(entry.tick), entry.text, times),
    colour = entry.urgent and "foe" or fresh and "text" or "dim",
    size = 12,
  }
end

---@param me Me
---@return Widget
local function log(me)
  return message_log(me, math.max(me.screen.height - ABOVE_LOG, 80), {
    messages = me.player.journal.log,
    line = line,
    empty = ui.label { "No news yet.", colour = "dim", size = 12 },
    frame = true,
    gap = 2,
  })
end

panel "sidebar" {
  dock = "left",
  width = 242,
  view = function(me)
    local strap = ui.image { sprite = icons.strap, scale = 1 }
    return ui.column { minimap.view(me), strap, details.view(me), card.view(me), strap, log(me) }
  end,
}
