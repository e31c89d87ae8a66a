-- The first minute, and the keys that are on buttons.
local lists = require "core.rules.lists"
local match = require "dungeon.rules.match"
local party = require "dungeon.rules.party"
local screen = require "dungeon.view.screen"
local tutorial = require "core.view.tutorial"

---@param me Me
---@return boolean
local function is_playing(me)
  return screen.actor(me) ~= nil and me.briefed == match.visits
end

---@param me Me
---@return boolean
local function in_a_fight(me)
  return is_playing(me) and not party.is_calm(match.turn.creature)
end

---@return boolean
local function has_played()
  return lists.find(world.all "creature", function(who)
    return who.owner and who.creature.played == match.round
  end) ~= nil
end

---@return boolean
local function has_moved()
  return match.turn and (match.turn.steps > 0 or match.turn.acted) or has_played()
end

panel "tutorial" {
  dock = "top_left",
  width = 220,
  view = tutorial(screen.options, {
    {
      text = "With no enemy about, one click on the floor moves the whole party. Click a door to plan opening it.",
      touch = "With no enemy about, one tap on the floor moves the whole party. Tap a door to plan opening it.",
      when = function(me)
        return is_playing(me) and screen.leads(match.turn.creature)
      end,
      done = function(me)
        return me.order or in_a_fight(me)
      end,
    },
    {
      text = "The strip below says what will happen. Click the same place again to do it.",
      touch = "The strip below says what will happen. Tap the same place again to do it.",
      when = function(me)
        return is_playing(me) and me.order
      end,
      done = function(me)
        return has_moved() and not me.order
      end,
    },
    {
      text = "In a fight, each hero moves as far as the blue tiles, and has one action. Click an enemy twice to strike it.",
      touch = "In a fight, each hero moves as far as the blue tiles, and has one action. Tap an enemy twice to strike it.",
      when = in_a_fight,
      done = function()
        return match.turn and match.turn.acted or has_played()
      end,
    },
    {
      text = function(me)
        return ("Press End turn or %s for the next hero. When all have gone, the enemy moves."):format(
          me:key "space"
        )
      end,
      touch = "Tap End turn for the next hero. When all have gone, the enemy moves.",
      when = in_a_fight,
      done = function(me)
        return is_playing(me) and (not in_a_fight(me) or match.turn.steps == 0 and not match.turn.acted)
      end,
    },
    {
      text = "Click furniture to search it, or the hero to look for traps. Spells are on the right, and your goal on the left. From now on, a spent turn ends by itself. Good luck!",
      touch = "Tap furniture to search it, or the hero to look for traps. From now on, a spent turn ends by itself. Good luck!",
      when = is_playing,
    },
  }),
}

legend "buttons" {
  keys = {
    { "space", "End turn" },
    { "shift+space", "End all" },
    { "shift+enter", "Do what is planned, and end the turn" },
    { "enter", "Do what is planned, or close a dialog" },
  },
}
