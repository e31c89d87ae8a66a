local pieces = require "tower.rules.pieces"
local waves = require "tower.rules.waves"

trait "mine" {
  doc = "Pays gold for each wave cleared.",
  config = { gold = field.integer { 4, min = 0 } },
}

on(waves.CLEARED, { phase = "tally" }, function(wave)
  for _, room in ipairs(pieces.all "mine") do
    wave.gold = wave.gold + room.mine.gold
    local x, y = room:position()
    cue("core:number", x, y, { text = "+" .. room.mine.gold, colour = "gold" })
  end
end)
