-- Choosing a mission and a difficulty: from a briefing and from the closing screen, where no play is lost by it.

local campaign_list = require "core.view.campaign"
local info = require "core.rules.info"
local lists = require "core.rules.lists"
local mission = require "marches.rules.mission"

local missions = {}

local RANKS = { "Won on Easy", "Won on Normal", "Won on Hard" }

locals {
  marches_choosing = false, -- whether the list is open
  marches_difficulty = false, -- for the next start, if it is not this match's
}

--- Starts a mission afresh.
---@param me Me
---@param number integer
function missions.play(me, number)
  local difficulty = me.marches_difficulty or world.setup().difficulty
  me.marches_choosing, me.marches_difficulty = false, false
  me:restart { setup = { mission = number, difficulty = difficulty } }
end

---@param me Me
---@return Widget
local function difficulties(me)
  return ui.row(lists.map(prototypes.with "marches_odds", function(difficulty)
    return ui.button {
      info.name(difficulty),
      selected = difficulty == (me.marches_difficulty or world.setup().difficulty),
      tooltip = world.outcome() and "For the mission that you choose below.",
      on_click = function()
        me.marches_difficulty = difficulty
        -- On a briefing, Begin must go by it too.
        if not world.outcome() then missions.play(me, mission.number()) end
      end,
    }
  end))
end

--- The list, if it is open.
---@param me Me
---@return Widget?
function missions.list(me)
  if not me.marches_choosing then return nil end
  local list =
    campaign_list(mission.kept, { choose = missions.play, current = mission.current(), ranks = RANKS })
  return ui.column { difficulties(me), list, frame = true }
end

---@param me Me
---@return Widget
function missions.button(me)
  return ui.button {
    "Missions",
    selected = me.marches_choosing,
    on_click = function()
      me.marches_choosing = not me.marches_choosing
    end,
  }
end

panel "missions" {
  into = "core:briefing",
  view = function(me)
    if me.fixed then return nil end
    local difficulty = ui.label { info.name(world.setup().difficulty), colour = "dim" }
    return ui.column { ui.row { missions.button(me), difficulty }, missions.list(me) }
  end,
}

return missions
