-- A campaign's missions as a widget.

local campaign = require "core.rules.campaign"
local info = require "core.rules.info"
local lists = require "core.rules.lists"

---@class core.CampaignStyle
---@field choose fun(me: Me, number: integer) Starts a mission.
---@field current? Prototype The mission that is being played.
---@field ranks? string[] What to say of a mission that was won at each rank.

--- A button for each mission, of which those that are locked are greyed.
---@param kept core.Victories
---@param style core.CampaignStyle
---@return Widget
return function(kept, style)
  return ui.column(lists.map(campaign.missions(), function(mission, number)
    local victory = campaign.victory(kept, mission)
    local is_open = victory ~= nil or campaign.is_unlocked(kept, mission)
    local won = victory and (style.ranks and style.ranks[victory.rank] or "Won")
    return ui.row {
      ui.button {
        ("%d. %s"):format(number, info.name(mission)),
        width = 220,
        enabled = is_open or mission == style.current,
        selected = mission == style.current,
        tooltip = is_open and info.description(mission) or "Win the missions before it.",
        on_click = function(me)
          style.choose(me, number)
        end,
      },
      ui.label { won or is_open and "Not yet won" or "Locked", colour = won and "green" or "dim", width = 140 },
    }
  end))
end
