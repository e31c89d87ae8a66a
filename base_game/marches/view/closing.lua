-- The end of a mission, and the way to the next.

local campaign = require "core.rules.campaign"
local icons = require "rts.view.icons"
local info = require "core.rules.info"
local lists = require "core.rules.lists"
local mission = require "marches.rules.mission"
local missions = require "marches.view.missions"
local objectives = require "core.rules.objectives"
local objectives_view = require "core.view.objectives"

---@param hero Entity
---@return Widget
local function summary(hero)
  local sprite, scale = icons.of(hero.prototype)
  return ui.row {
    ui.image { sprite = sprite, scale = scale },
    ui.column {
      ui.label(("%s, level %d"):format(info.name(hero), hero.rts_hero.level)),
      hero.rts_hero.items[1] and ui.label {
        table.concat(lists.map(hero.rts_hero.items, info.name), ", "),
        colour = "dim",
        size = 13,
      },
    },
  }
end

---@param text string
---@param number integer
---@param selected boolean
---@return Widget
local function play_button(text, number, selected)
  return ui.button {
    text,
    selected = selected,
    on_click = function(me)
      missions.play(me, number)
    end,
  }
end

patch.panel "rts:closing" {
  width = 480,
  view = function(me)
    local outcome = world.outcome()
    if not outcome or me.reviewing or me.help then return nil end
    local all = campaign.missions()
    local has_won, number = outcome.result == "won", mission.number()
    return ui.column {
      ui.image { sprite = has_won and icons.victory or icons.defeat, scale = 2 },
      ui.label { has_won and "Victory" or "Defeat", size = 30, colour = has_won and "accent" or "foe" },
      outcome.text and ui.label { outcome.text, size = 15 },
      ui.image { sprite = icons.strap, scale = 1 },
      missions.list(me) or (has_won or objectives.all()[1]) and ui.column {
        lists.map(objectives.all(), objectives_view.line),
        has_won and lists.map(world.all "marches_warden", summary),
        frame = true,
      },
      ui.row {
        has_won and all[number + 1] and play_button("Next mission", number + 1, true),
        play_button("Play again", number, not has_won),
        missions.button(me),
        ui.button {
          "Look at the map",
          on_click = function()
            me.reviewing = true
          end,
        },
        ui.button {
          "Quit",
          on_click = function()
            me:quit()
          end,
        },
      },
      align = "centre",
    }
  end,
}
