-- Objectives, timers and the hint in a corner, the objectives' marks on the board, and the camera's moves.

local countdowns = require "core.rules.countdowns"
local lists = require "core.rules.lists"
local objectives = require "core.rules.objectives"
local places = require "core.rules.places"

local view = {}

--- For how long an objective that has ended stays in the list, and one that is new stands out.
local LINGER_SECONDS, FRESH_SECONDS = 12, 4
local HURRY_SECONDS, GLANCE_SECONDS = 30, 0.3

local SIGNS = { open = "•", done = "✔", failed = "×" }
local COLOURS = { open = "text", done = "green", failed = "red" }

--- One objective as a line of a list.
---@param objective core.Objective
---@return Widget
function view.line(objective)
  local is_fresh = objective.status == "open" and world.tick() - objective.tick < world.ticks(FRESH_SECONDS)
  local text = objective.optional and ("%s (optional)"):format(objective.text) or objective.text
  local colour = is_fresh and "accent" or COLOURS[objective.status]
  return ui.label { SIGNS[objective.status] .. " " .. text, colour = colour, size = 14 }
end

---@param objective core.Objective
---@return Widget?
local function entry(objective)
  if objective.status ~= "open" then
    return world.tick() - objective.tick < world.ticks(LINGER_SECONDS) and view.line(objective) or nil
  end
  local x, y = nil, 0
  if objective.at then
    x, y = places.centre(objective.at)
  end
  if not x then return view.line(objective) end
  return ui.row {
    ui.column { view.line(objective), width = 196 },
    ui.button {
      "Look",
      on_click = function(me)
        me:look_at(x, y, GLANCE_SECONDS)
      end,
    },
  }
end

---@param countdown core.Countdown
---@return Widget
local function clock(countdown)
  local seconds = math.ceil((countdown.ends - world.tick()) / world.ticks(1))
  return ui.label {
    ("%s  %d:%02d"):format(countdown.text, math.floor(seconds / 60), seconds % 60),
    colour = seconds <= HURRY_SECONDS and "red" or "accent",
    size = 16,
  }
end

panel "objectives" {
  dock = "top_right",
  width = 260,
  view = function()
    local entries, hint = lists.map(objectives.all(), entry), objectives.hint()
    local clocks = lists.map(countdowns.all(), clock)
    if not (entries[1] or clocks[1] or hint) or world.outcome() then return nil end
    return ui.column {
      clocks,
      entries[1] and ui.label { "Objectives", colour = "dim", size = 12 },
      entries,
      hint
        and { (entries[1] or clocks[1]) and ui.separator(), ui.label { hint, colour = "accent", size = 14 } },
    }
  end,
}

--- Where the open objectives are marked, as `ui.minimap` takes its marks.
---@return { x: number, y: number, colour: string, size: number }[]
function view.marks()
  return lists.map(objectives.all(), function(objective)
    if not (objective.status == "open" and objective.at) then return nil end
    local x, y = places.centre(objective.at)
    return x and { x = x, y = y, colour = objective.optional and "white" or "gold", size = 3 }
  end)
end

overlay "objectives" {
  z = 60,
  draw = function(me, board)
    local spread = me.time * 0.7 % 1
    for _, mark in ipairs(not world.outcome() and view.marks() or {}) do
      board:circle(mark.x, mark.y, 1.3, mark.colour, 2)
      board:circle(mark.x, mark.y, 0.3 + spread, mark.colour, 1)
    end
  end,
}

visual "objective" {
  doc = "An objective's `status` has changed.",
  seconds = 0,
  in_fog = true,
  start = function(me, cue)
    me:play(cue.data.status == "failed" and "refusal" or "chime")
  end,
}

visual "camera_move" {
  doc = "Takes the camera to the cue's place, in `seconds`.",
  seconds = 0,
  in_fog = true,
  start = function(me, cue)
    me:look_at(cue.x, cue.y, cue.data.seconds)
  end,
}

visual "camera_shake" {
  doc = "Shakes the board by `pixels`, for `seconds`.",
  seconds = 0,
  in_fog = true,
  start = function(me, cue)
    me:shake(cue.data.pixels, cue.data.seconds)
  end,
}

return view
