-- Pipes, each drawn joined to those beside it.

local pieces = require "tower.rules.pieces"
local site = require "tower.rules.site"

local JOINED = {}
for joins = 0, 15 do
  JOINED[joins] = { sheet = "art/fittings.png", cell = { joins, 1 } }
end

overlay "pipes" {
  z = 4,
  draw = function(me, board)
    if me.hidden_layers.infrastructure then return end
    for _, fitting in ipairs(pieces.all "fitting") do
      local x, y = fitting:cell()
      if grid.get(site.PIPES, x, y) ~= 0 then
        local joins, bit = 0, 1
        for _, side in ipairs(site.SIDES) do
          if grid.get(site.PIPES, x + side[1], y + side[2]) ~= 0 then joins = joins + bit end
          bit = bit * 2
        end
        board:sprite(JOINED[joins], x, y, { tint = "#e3a060" })
      end
    end
  end,
}
