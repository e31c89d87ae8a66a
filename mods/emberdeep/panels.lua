-- The heroes' health, the map, the choice of a boon, and the end.
local couch = require "core.view.couch"
local crypt = require "emberdeep.crypt"
local health_bar = require "core.view.health_bar"
local lists = require "core.rules.lists"

local KEYS =
  "Walk: %s%s%s%s or left stick\nSwing: %s, click or X\nThrow fire: %s, right click or Y\nDash: %s or A"
local saved = crypt.saved

theme { panel = "#15111c", border = "#4d3a30", button = "#33283a", accent = "#f0a848", text = "#eee4d0" }

panel "heroes" {
  dock = "left",
  width = 200,
  view = function(me)
    local rows, marks, keys = {}, {}, {}
    for index, hero in ipairs(world.all "hero") do
      local fuel = hero.hero.fuel / hero.hero.torch
      local torch = ui.bar { fuel, text = fuel > 0 and "Torch" or "Shades come!", colour = "#b2701f" }
      local bars = ui.column { health_bar.widget(hero), torch, grow = true }
      rows[index] = ui.row { ui.image { sprite = hero, scale = 2 }, bars }
    end
    for index, thing in ipairs(world.all(saved.unlit > 0 and "brazier" or "stairs")) do
      local x, y = thing:position()
      marks[index] = { x = x, y = y, size = 2, colour = thing.prototype:is "fire" and "gold" or "blue" }
    end
    for index, key in ipairs { "w", "a", "s", "d", "j", "k", "space" } do
      keys[index] = me:key(key)
    end
    local task = saved.guardian and "Slay the lich." or "The stairs are open."
    return ui.column {
      ui.heading(("Floor %d of %d"):format(saved.floor, crypt.FLOORS)),
      saved.unlit > 0 and ("Braziers to light: %d"):format(saved.unlit) or task,
      ui.minimap { layer = "ground", size = 200, marks = marks },
      rows,
      ui.label { KEYS:format(unpack(keys)), colour = "dim" },
    }
  end,
}

panel "choice" {
  dock = "centre",
  modal = true,
  view = function(me)
    local outcome, rows = world.outcome(), {}
    if outcome then
      local again = ui.button { "Go down again", key = "enter", on_click = me.restart }
      local title = outcome.result == "won" and "The deep is alight" or "Your torch goes out"
      return ui.column {
        ui.heading(title),
        ("Floor %d, and %d slain."):format(saved.floor, saved.slain),
        again,
      }
    end
    local player = lists.find(couch.players(me), function(each)
      return each.delver.hero.hero.offer and not each.seat.bot
    end)
    if not player then return nil end
    me.player = player
    for place, offered in ipairs(player.delver.hero.hero.offer) do
      rows[place] =
        ui.button { offered.boon.text, key = tostring(place), command = "choose", args = { place = place } }
    end
    local hero = ui.image { sprite = player.delver.hero, scale = 2 }
    return ui.column { ui.row { hero, ui.heading "Choose a boon" }, rows }
  end,
}
