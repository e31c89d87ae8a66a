local pieces = require "tower.rules.pieces"
local site = require "tower.rules.site"

local saved = state { bonuses = 0 }
local outpost = map "outpost" { file = "maps/outpost.json" }

prototype "long_turret" { extends = "tower:turret", info = { name = "Long turret" }, weapon = { range = 5 } }
patch "tower:goblin" { health = { max = scale(2) } }

on("tower:wave_cleared", { phase = "tally" }, function(wave)
  wave.gold, saved.bonuses = wave.gold + 2, saved.bonuses + 1
end)

command "raise" {
  apply = function()
    for _, thing in ipairs(outpost.things) do
      pieces.spawn(thing.prototype, site.LEFT + thing.x, thing.y)
    end
  end,
}

panel "bonuses" {
  dock = "right",
  view = function()
    return ui.label("Bonuses: " .. saved.bonuses)
  end,
}
