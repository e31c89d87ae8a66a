-- A log as a widget, for a game to put in a panel of its own. A run of the same message is shown once.

local lists = require "core.rules.lists"
local log = require "core.rules.log"

---For this long, an urgent message stays below all that comes after it, where it cannot be scrolled away.
local URGENT_SECONDS = 30

---@class core.LogStyle
---@field messages? core.Message[] By default, what this screen's player may read of core's own log.
---@field line? fun(message: core.Message, times: string): Widget `times` is "", or such as " ×3".
---@field empty? Widget What stands in for no messages.
---@field frame? boolean
---@field gap? number

---@param messages core.Message[]
---@return core.Message[]
local function urgent_last(messages)
  local since, routine, urgent = world.tick() - world.ticks(URGENT_SECONDS), {}, {}
  for _, message in ipairs(messages) do
    table.insert(message.urgent and message.tick > since and urgent or routine, message)
  end
  lists.extend(routine, urgent)
  return routine
end

---@param message core.Message
---@param times string
---@return Widget
local function plain_line(message, times)
  return ui.label { message.text .. times, colour = message.colour }
end

---@param me Me
---@param height number In pixels.
---@param style core.LogStyle?
---@return Widget
return function(me, height, style)
  style = style or {}
  local messages, lines, repeats = urgent_last(style.messages or log.read(me.player)), {}, 1
  for index, message in ipairs(messages) do
    if messages[index + 1] and messages[index + 1].text == message.text then
      repeats = repeats + 1
    else
      lines[#lines + 1] = (style.line or plain_line)(message, repeats > 1 and " ×" .. repeats or "")
      repeats = 1
    end
  end
  lines[1] = lines[1] or style.empty
  return ui.scroll { lines, height = height, stick = true, frame = style.frame, gap = style.gap }
end
