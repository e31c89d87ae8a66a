-- The first minute, and the keys that are on buttons.

local hand = require "tower.view.hand"
local lists = require "core.rules.lists"
local offer = require "tower.view.offer"
local pieces = require "tower.rules.pieces"
local run = require "tower.rules.run"
local tutorial = require "core.view.tutorial"

local options = preferences { tutorial = field.boolean { true, doc = "Show the first steps of a run." } }

---@param me Me
---@return boolean
local function is_building(me)
  return run.phase() == "build" and me.studying ~= run.turn() and not offer.is_open(me)
end

---@return boolean
local function has_fought()
  return run.phase() == "attack" or run.waves_cleared() > 0
end

panel "tutorial" {
  dock = "top_left",
  width = 230,
  view = tutorial(options, {
    {
      text = "Enemies will climb to the wizard, so raise him up. Take the Spire from the left.",
      touch = "Enemies will climb to the wizard, so raise him up. Tap the Spire among the rooms.",
      when = is_building,
      done = function(me)
        return hand.blueprint(me) or #pieces.all "room" > 0
      end,
    },
    {
      text = "Drag upwards from the flagstones, to build three rooms high. A right-click takes one back.",
      touch = "Drag upwards from the flagstones, to build three rooms high. A long press takes one back.",
      done = function()
        return #pieces.all "room" >= 3 or has_fought()
      end,
    },
    {
      text = "Take the Turret, and click on top of your tower. It shoots whatever comes into its ring.",
      touch = "Take the Turret, and tap on top of your tower. It shoots whatever comes into its ring.",
      done = function()
        return has_fought()
          or lists.find(pieces.all "room", function(room)
            return room.weapon
          end)
      end,
    },
    {
      text = function(me)
        return ("The dots show how the enemies will come. When you are ready, press Start wave or %s."):format(
          me:key "space"
        )
      end,
      touch = "The dots show how the enemies will come. When you are ready, tap Start wave.",
      when = is_building,
      done = has_fought,
    },
    {
      text = "Help your turret: take a spell from the left, and click on an enemy. Both spend mana.",
      touch = "Help your turret: take a spell, and tap an enemy. Both spend mana.",
      done = function()
        return run.waves_cleared() > 0
      end,
    },
    {
      text = "Soldiers need no mana. Build a Barracks with a Slot beside it. Then press Select, click the barracks, and recruit.",
      touch = "Soldiers need no mana. Build a Barracks with a Slot beside it. Then tap Select, tap the barracks, and recruit.",
      when = is_building,
      done = function()
        return lists.find(pieces.all "barracks", function(room)
          return room.barracks.roster > 0
        end)
      end,
    },
    {
      text = "Slots hit harder the higher they are, but barracks stay near the ground. Join them with stairs or an elevator.",
      when = is_building,
    },
    {
      text = "Each wave pays gold to build with, and lore for Research. Point at anything to see its figures. Good luck!",
      touch = "Each wave pays gold to build with, and lore for Research. Hold a finger on a button to see its figures. Good luck!",
      when = is_building,
    },
  }),
}

legend "buttons" {
  keys = function()
    local keys = {
      { "space", "Start wave" },
      { "r", "Research" },
      { "b", "Blueprints" },
      { "ctrl+z", "Undo" },
      { "delete", "Demolish the selected room" },
      { "enter", "Begin" },
    }
    for number = 1, 9 do
      keys[#keys + 1] = { tostring(number), ("Take spell %d"):format(number) }
    end
    return keys
  end,
}
