-- Pipes, each joined to those beside it and tinted by what it carries; and the water of moats.

local pieces = require "tower.rules.pieces"
local plumbing = require "tower.rules.plumbing"
local site = require "tower.rules.site"

local TINTS = { nothing = "#c08858", water = "#50a8f0", steam = "#ffe8e0" }
local WATER = { sheet = "art/fittings.png", cell = { 3, 0 }, frames = 4, fps = 4 }
local JOINED = {}
for joins = 0, 15 do
  JOINED[joins] = { sheet = "art/fittings.png", cell = { joins, 1 } }
end

overlay "pipes" {
  z = 4,
  draw = function(me, board)
    if me.hidden_layers.infrastructure then return end
    for _, pipe in ipairs(pieces.all "pipe") do
      local x, y = pipe:cell()
      local joins, bit = 0, 1
      for _, side in ipairs(site.SIDES) do
        if y + side[2] < 0 or plumbing.has_pipe(x + side[1], y + side[2]) then joins = joins + bit end
        bit = bit * 2
      end
      board:sprite(JOINED[joins], x, y, { tint = TINTS[pipe.pipe.carries] })
    end
  end,
}

overlay "moats" {
  z = 24,
  draw = function(_, board)
    for _, room in ipairs(pieces.all "hinders") do
      for x = 0, site.WIDTH - 1 do
        local flooded = room.hinders.whom == "walking" and room:distance(x, 0) <= room.hinders.reach
        if flooded and not site.solid(x, 0) then board:sprite(WATER, x, 0, { offset = { 0, 6 } }) end
      end
    end
  end,
}
