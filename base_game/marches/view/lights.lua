-- The sky, the beacons' fire, and the lanterns of a night.

local places = require "core.rules.places"
local sky = require "marches.rules.sky"

local BEACONS = query { with = "marches_beacon" }
local LANTERNS = query { with = "weapon" }

lighting { ambient = sky.light, brightest = 1.2 }

overlay "fires" {
  draw = function(_, board)
    for _, beacon in ipairs(board:entities(BEACONS)) do
      local x, y = places.centre(beacon)
      if x and beacon.look.animation == "lit" then board:light(x, y, 8, "#ffb060", { flicker = 0.2 }) end
    end
    for _, bearer in ipairs(sky.light() ~= "white" and board:entities(LANTERNS) or {}) do
      local x, y = board:where(bearer)
      if not bearer.rts_wild then board:light(x, y, bearer.unit and 4 or 6, "#a08050", { flicker = 0.1 }) end
    end
  end,
}
