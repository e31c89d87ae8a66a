-- The deposits under the site, and what each room gains from where it stands.

local boosts = require "tower.rules.boosts"
local hand = require "tower.view.hand"
local run = require "tower.rules.run"

overlay "deposits" {
  z = -80,
  draw = function(me, board)
    if run.phase() == "menu" then return end
    local blueprint, _, _, _, top = hand.blueprint(me), me:bounds()
    for x, kind in pairs(boosts.deposits()) do
      if kind.look then board:sprite(kind, x, -1, { offset = { 0, 5 } }) end
      if blueprint and blueprint[kind.tower_boosts.with] then board:rect(x, 0, 1, top + 2, "#f7c64622") end
    end
  end,
}

overlay "deposit_names" {
  z = 61,
  draw = function(me, board)
    local pointer = me.pointer
    local kind = pointer
      and pointer.cell_y < 0
      and run.phase() == "build"
      and boosts.deposits()[pointer.cell_x]
    if not (pointer and kind) then return end
    local text = ("%s: %s"):format(kind.info.name, kind.info.description)
    board:text(text, pointer.cell_x, -2.1, { colour = "accent", size = 15, plate = true })
  end,
}
