-- The sidebar: minimap, selection, command card and event log. Each part keeps its height, so buttons stay put.

local card = require "rts.view.card"
local details = require "rts.view.details"
local icons = require "rts.view.icons"
local lists = require "core.rules.lists"
local minimap = require "rts.view.minimap"
local screen = require "rts.view.screen"

local FRESH_SECONDS = 10
--- For this long, news of an attack stays below all that comes after it.
local URGENT_SECONDS = 30
--- The pixels that the rest of the sidebar takes.
local ABOVE_LOG = 490

--- The log in order, but with the latest news of attacks last, where it cannot be scrolled away.
---@param me Me
---@return table[]
local function sorted_news(me)
  local since, news, urgent = world.tick() - world.ticks(URGENT_SECONDS), {}, {}
  for _, entry in ipairs(me.player.journal.log) do
    table.insert(entry.urgent and entry.tick > since and urgent or news, entry)
  end
  lists.extend(news, urgent)
  return news
end

--- The news, with a run of the same line shown once.
---@param me Me
---@return Widget
local function log(me)
  local since = world.tick() - world.ticks(FRESH_SECONDS)
  local entries, lines, repeats = sorted_news(me), {}, 1
  for index, entry in ipairs(entries) do
    if entries[index + 1] and entries[index + 1].text == entry.text then
      repeats = repeats + 1
    else
      local text = ("%s  %s%s"):format(
        screen.clock(entry.tick),
        entry.text,
        repeats > 1 and " ×" .. repeats or ""
      )
      lines[#lines + 1] = ui.label {
        text,
        colour = entry.urgent and "foe" or entry.tick > since and "text" or "dim",
        size = 12,
      }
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
