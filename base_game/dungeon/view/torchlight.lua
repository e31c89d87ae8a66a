-- The party's torches and the braziers. Only the floor is lit, so the tiles that are marked for a move, and all that
-- stands on them, are as clear in a dark corner as anywhere.
local match = require "dungeon.rules.match"
local screen = require "dungeon.view.screen"
local tiles = require "dungeon.rules.tiles"

local CREATURES = query { with = "creature" }
local TORCH, FIRE = { brightness = 0.55, flicker = 0.12 }, { flicker = 0.25, glow = 0.15 }

lighting { ambient = "#7c7c98", shadows = tiles.EYES, z = 29, brightest = 1.5 }

overlay "torchlight" {
  draw = function(me, board)
    for _, who in ipairs(board:entities(CREATURES)) do
      if who.owner then
        board:anchor(who)
        board:light(0, 0, 6.5, "#ffb060", TORCH)
      end
    end
    board:anchor()
    local fog = screen.fog(me)
    for _, fixture in ipairs(match.fixtures) do
      local known = fixture.known[fog]
      if known and known:is "brazier" then board:light(fixture.x, fixture.y, 5, "#ff9040", FIRE) end
    end
  end,
}
