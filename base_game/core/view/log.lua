-- The message log as a widget, for a game to put in a panel of its own.

local lists = require "core.rules.lists"
local log = require "core.rules.log"

---@param me Me
---@param height number In pixels.
---@return Widget
return function(me, height)
  local lines = lists.map(log.read(me.player), function(message)
    return ui.label { message.text, colour = message.colour }
  end)
  return ui.scroll { lines, height = height, stick = true }
end
