-- In the editor's playtests, the map's regions are outlined and named, since nothing else on the board shows them.
-- translate: no

local places = require "core.rules.places"

local COLOUR = "#6ec8ffb0"
local NONE = {}

local saved = state { playtested = field.any { doc = "The map that the editor has started this match on." } }

on("engine:playtest", function(test)
  saved.playtested = test.map
end)

overlay "regions" {
  z = 60,
  draw = function(_, board)
    for _, part in ipairs(saved.playtested and saved.playtested.regions or NONE) do
      -- The game may have gone on to another map.
      if table.find(places.region(part.name) or NONE, part) then
        board:outline(part.x, part.y, part.width, part.height, COLOUR, 1)
        board:text(part.name, part.x + (part.width - 1) / 2, part.y, { colour = COLOUR, size = 12 })
      end
    end
  end,
}
