-- A panel in the game's inspector, lines in its tooltips, and bubbles over the poisoned.
local figures = require "tower.view.figures"
local hand = require "tower.view.hand"
local lists = require "core.rules.lists"

local POISONED = query { with = "venom_poisoned" }

figures.describe("venom_strain", "{damage} damage a second for {seconds} s, at {speed%} speed")

panel "brew" {
  into = "tower:inspector",
  view = function(me)
    local room = hand.selected(me)
    if not (room and room.venom_brews) then return nil end
    local strains = lists.map(prototypes.with "venom_strain", function(strain)
      return ui.button {
        strain.info.name,
        command = "brew",
        args = { room = room, strain = strain },
        selected = strain == room.venom_brews.strain,
        tooltip = figures.card(strain),
      }
    end)
    return ui.column {
      ui.separator(),
      ui.label { "Brew", colour = "accent" },
      ui.row { strains, wrap = true },
      figures.lines(room.venom_brews.strain),
      ui.label { ("Damage so far: %d"):format(room.venom_brews.dealt), colour = "dim" },
    }
  end,
}

overlay "bubbles" {
  z = 30,
  draw = function(me, board)
    for _, victim in ipairs(board:entities(POISONED)) do
      local x, y = board:where(victim)
      for bubble = -1, 1 do
        local rise = (me.time * 1.5 + bubble * 0.37) % 1
        board:disc(x + bubble * 0.22, y + 0.3 + rise * 0.5, 0.11 * (1 - rise) + 0.02, "#bddb74e0")
      end
    end
  end,
}
