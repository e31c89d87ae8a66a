-- Timers that the players can see. `core.view.objectives` shows them.

local lists = require "core.rules.lists"

local countdowns = {}

---@class core.Countdown
---@field name string
---@field text string
---@field ends integer The tick on which it runs out.
---@field timer table

local NONE = {}

local RAN_OUT = event "ran_out" {
  doc = "A timer on the screen has run out.",
  fields = { timer = field.text { doc = "Its name." } },
}

local saved = state { countdowns = field.any { doc = "The timers on the screen, oldest first." } }

---@return core.Countdown[] running
function countdowns.all()
  local now = world.tick()
  return lists.filter(saved.countdowns or NONE, function(countdown)
    return countdown.ends > now
  end)
end

--- Takes a timer off the screen, so that it never runs out.
---@param name string
function countdowns.stop(name)
  for index, countdown in ipairs(saved.countdowns or NONE) do
    if countdown.name == name then
      world.cancel(countdown.timer)
      table.remove(saved.countdowns, index)
      return
    end
  end
end

--- Starts a timer, in place of any that has its name.
---@param name string
---@param text string
---@param seconds number
function countdowns.start(name, text, seconds)
  countdowns.stop(name)
  local ticks = math.max(world.ticks(seconds), 1)
  local timer = world.after(ticks, RAN_OUT, { timer = name })
  saved.countdowns = saved.countdowns or {}
  table.insert(saved.countdowns, { name = name, text = text, ends = world.tick() + ticks, timer = timer })
end

return countdowns
