-- The left panel: the quest, the team, and the log.
local cards = require "dungeon.view.cards"
local growth = require "dungeon.rules.growth"
local info = require "core.rules.info"
local lists = require "core.rules.lists"
local log = require "dungeon.rules.log"
local match = require "dungeon.rules.match"
local message_log = require "core.view.log"
local screen = require "dungeon.view.screen"
local tooltips = require "dungeon.view.tooltips"
local trade = require "dungeon.rules.trade"
local turns = require "dungeon.rules.turns"
local victory = require "dungeon.rules.victory"

---@param me Me
---@param who Entity
---@return Widget?
local function member(me, who)
  if not who:alive() then return ui.label { info.name(who) .. " has fallen", colour = "dim" } end
  if who:suspended() or not who.creature then
    return ui.label { info.name(who) .. " has left", colour = "dim" }
  end
  local active = match.turn and match.turn.creature == who
  local waits = who.team == match.team and not turns.is_due(who)
  local owner = cards.owner(me, who)
  return ui.row {
    ui.button {
      info.name(who),
      sprite = cards.sprite(who.prototype),
      scale = 1,
      width = me.screen.compact and 112 or 124,
      selected = active,
      tooltip = tooltips.creature(who),
      tint = waits and "#707080" or nil,
      on_click = function()
        local args = { creature = who, lead = true }
        if screen.actor(me) and not active and (turns.is_due(who) or me:can("activate", args)) then
          me:command("activate", args)
        else
          local x, y = who:cell()
          me.glide_to = who:visible_to(screen.fog(me)) and { x = x, y = y }
        end
      end,
    },
    ui.column {
      cards.body(who, 76),
      owner and ui.label { owner, colour = who.owner == me.player and "accent" or "dim", size = 12 },
      gap = 0,
      width = 76,
    },
  }
end

---@param me Me
---@return Widget
local function quest_buttons(me)
  return ui.row {
    ui.button {
      "Story",
      tooltip = "Read the introduction again.",
      enabled = screen.actor(me) ~= nil,
      on_click = function()
        me.briefed = 0
      end,
    },
    ui.button {
      "Give up",
      tooltip = "For when a hero has no way on. It asks first.",
      enabled = not (world.outcome() or me.player.seat.bot) and me:can("abandon", {}) == true,
      on_click = function()
        me.dungeon_giving_up = match.visits
      end,
    },
  }
end

---@param entry core.Message
---@param times string
---@return Widget
local function log_line(entry, times)
  return ui.label { entry.text .. times, colour = entry.tone, size = 13 }
end

panel "quest" {
  dock = "left",
  width = 210,
  title = "Quest",
  view = function(me)
    local fog, number = screen.fog(me), (me.viewer or me.player).team
    local team, level = not screen.follow(me) and match.teams[number], match.level
    local vacancies = growth.vacancies(number)
    local bank = team and string.format("Bank %d", team.bank)
    local stage = string.format("Level %d   Round %d", match.number, match.round)
    return ui.column {
      ui.heading(level.info.name),
      team
        and {
          lists.map(level.level.goals, function(goal)
            local met = victory.met(goal, number)
            return ui.label { (met and "Done: " or "• ") .. goal.text, colour = met and "good" or "text" }
          end),
          level.level.need == "any" and ui.label { "Any one of these wins.", colour = "dim" },
          ui.label { match.interlude and bank or stage .. "   " .. bank, colour = "dim", size = 13 },
          quest_buttons(me),
          ui.separator(),
          lists.map(team.members, function(who)
            return member(me, who)
          end),
          lists.map(vacancies, function(kind)
            return ui.button {
              ("Hire a new %s: %d"):format(info.name(kind), trade.wage(kind)),
              command = "hire",
              args = { member = kind },
              tooltip = "A recruit has only its first gear, and no perks.",
            }
          end),
          ui.separator(),
          message_log(
            me,
            math.max(60, me.screen.height - 160 - 45 * (#team.members + #vacancies) - 22 * #level.level.goals),
            { messages = log.read(fog), line = log_line }
          ),
        },
    }
  end,
}

-- Long enough to read, in ticks.
local DICE_SHOWN = 45

-- Toasts take the top of the board's middle, and the plan its bottom.
panel "dice" {
  dock = "top_right",
  view = function(me)
    local rolls = lists.filter(log.read(screen.fog(me)), function(entry)
      return entry.roll and world.tick() - entry.tick < DICE_SHOWN
    end)
    local entry = rolls[#rolls]
    local roll = entry and entry.roll
    if not roll or world.outcome() then return nil end
    return ui.column {
      ui.row {
        cards.dice(roll.attack, nil, 2),
        #roll.attack > 0 and #roll.defence > 0 and ui.label { " against ", colour = "dim" },
        cards.dice(roll.defence, roll.blocking, 2),
      },
      ui.label { entry.text, colour = entry.tone },
    }
  end,
}
