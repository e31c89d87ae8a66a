-- Dialogue at the foot of the screen, and briefings in its middle.

local dialogue = require "core.rules.dialogue"
local info = require "core.rules.info"
local lists = require "core.rules.lists"

local view = {}

local FACE_PIXELS = 96

--- A speaker's portrait, or else its sprite.
---@param who Prototype?
---@return Widget?
function view.face(who)
  local portrait = who and who.core_portrait
  if portrait then
    local sprite = { sheet = portrait.sheet, size = portrait.size, cell = portrait.cell }
    return ui.image { sprite = sprite, scale = FACE_PIXELS / portrait.size[2] }
  end
  return who
    and who.look
    and ui.image { sprite = who, scale = FACE_PIXELS / (who.look.size[2] or FACE_PIXELS / 4) }
end

--- What has been said so far, for a game's own panel.
---@param height number
---@return Widget
function view.history(height)
  local lines = lists.map(dialogue.history(), function(line)
    return {
      ui.label { line.title or line.who and info.name(line.who) or "", colour = "accent", size = 13 },
      ui.label(line.text),
      line.answer and ui.label { line.choices[line.answer], colour = "dim" },
    }
  end)
  return ui.scroll { lines, height = height, stick = true, gap = 2 }
end

--- The line that this screen's player has yet to pass.
---@param me Me
---@return core.Line?
local function unread(me)
  local line = dialogue.current()
  if not line or line.answer or world.outcome() then return nil end
  return (line.title or not line.passed[me.player.seat.number]) and line or nil
end

---@param line core.Line
---@return Widget
local function time_left(line)
  return ui.bar { (line.ends - world.tick()) / (line.ends - line.began), height = 3, colour = "dim" }
end

---@param line core.Line
---@return Widget|Widget[]
local function replies(line)
  if not line.choices then
    local button = ui.button { "Go on", command = "reply", args = { line = line.number }, key = "enter" }
    return ui.row { button, align = "right" }
  end
  return lists.map(line.choices, function(choice, index)
    return ui.button { choice, command = "reply", args = { line = line.number, answer = index } }
  end)
end

panel "dialogue" {
  dock = "bottom_centre",
  width = 560,
  view = function(me)
    local line = unread(me)
    if not line or line.title then return nil end
    local face = view.face(line.who)
    return ui.row {
      face,
      ui.column {
        line.who and ui.heading(info.name(line.who)),
        ui.label { line.text, size = 16 },
        replies(line),
        time_left(line),
        width = face and 560 - FACE_PIXELS - 12 or 560,
      },
      gap = 12,
    }
  end,
}

--- Pauses a match on one machine when a briefing comes, and lets it go on once the briefing has been passed.
---@param me Me
---@param line core.Line?
local function pause_for(me, line)
  local waits = line and not me.fixed and not line.passed[me.player.seat.number] and not me.player.seat.bot
  local number = waits and line and line.number or nil
  if number == me.core_briefing then return end
  me.core_briefing, me.paused = number, number ~= nil
end

panel "briefing" {
  dock = "centre",
  width = 580,
  view = function(me)
    local line = unread(me)
    line = line and line.title and line or nil
    pause_for(me, line)
    if not line then return nil end
    local face = view.face(line.who)
    local begin = ui.button {
      "Begin",
      command = "reply",
      args = { line = line.number },
      key = "enter",
      selected = true,
      width = 160,
    }
    return ui.column {
      ui.label { line.title, colour = "accent", size = 26 },
      ui.separator(),
      ui.row {
        face and ui.column {
          face,
          ui.label { info.name(line.who), colour = "dim", size = 12 },
          width = FACE_PIXELS,
        },
        ui.column { ui.label { line.text, size = 16 }, width = face and 580 - FACE_PIXELS - 16 or 580 },
        gap = 16,
      },
      ui.separator(),
      line.passed[me.player.seat.number] and ui.label { "Waiting for the others…", colour = "dim" }
        or ui.row { begin, align = "centre" },
      not me.paused and time_left(line),
      align = "centre",
      gap = 10,
    }
  end,
}

return view
