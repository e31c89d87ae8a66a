-- The first minute, and the keys that are on buttons.
local match = require "dungeon.rules.match"
local screen = require "dungeon.view.screen"
local tutorial = require "core.view.tutorial"

local options = preferences { tutorial = field.boolean { true, doc = "Show the first steps of a quest." } }

---@param me Me
---@return boolean
local function is_playing(me)
  return screen.actor(me) ~= nil and me.briefed == match.visits
end

---@return boolean
local function has_begun()
  return match.round > 1
end

---@return boolean
local function has_moved()
  return match.turn and (match.turn.steps > 0 or match.turn.acted) or has_begun()
end

panel "tutorial" {
  dock = "top_left",
  width = 220,
  view = tutorial(options, {
    {
      text = "The lit tiles are as far as this hero's dice allow. Click one of them, or a door, to plan a move.",
      when = is_playing,
      done = function(me)
        return me.order or has_moved()
      end,
    },
    {
      text = "The strip below says what will happen. Click the same place again to do it.",
      when = is_playing,
      done = has_moved,
    },
    {
      text = "A hero has one action a turn. Click an enemy twice to strike it, furniture to search it, or the hero to look for traps.",
      when = is_playing,
      done = function(me)
        return screen.actor(me) and match.turn.acted or has_begun()
      end,
    },
    {
      text = function(me)
        return ("Press End turn or %s for the next hero. When all have gone, the enemy moves."):format(
          me:key "space"
        )
      end,
      when = is_playing,
      done = has_begun,
    },
    {
      text = "Spells and the pack are on the right, and each spell works once a level. Your goal is on the left. Good luck!",
      when = is_playing,
    },
  }),
}

legend "buttons" { keys = { { "space", "End turn" }, { "enter", "Do what is planned, or close a dialog" } } }
