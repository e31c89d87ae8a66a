-- Maps from the editor: terrain on any of their layers, a "start" for each player, mines, and any other things.

local places = require "core.rules.places"
local terrain = require "rts.rules.terrain"

local drawn_maps = {}

trait "start" { doc = "Marks where a player's hall stands on a drawn map." }

--- The starts, by seat. One with a `team` is that seat's, and the others go to the remaining seats in order.
---@param map { things: table[] }
---@param seats integer
---@return Cell[]
function drawn_maps.starts(map, seats)
  local starts, open, spare = {}, {}, {}
  for _, thing in ipairs(map.things) do
    if thing.prototype.start and not thing.prototype.terrain then
      local cell, seat = { x = thing.x, y = thing.y }, thing.team or 0
      if seat >= 1 and seat <= seats and not starts[seat] then
        starts[seat] = cell
      else
        table.insert(thing.team and spare or open, cell)
      end
    end
  end
  table.move(spare, 1, #spare, #open + 1, open)
  local all = {}
  for seat = 1, seats do
    all[#all + 1] = starts[seat] or table.remove(open, 1)
  end
  return table.move(open, 1, #open, #all + 1, all)
end

--- Lays the ground and spawns everything but the starts. A thing's `team` is the seat that owns it; units and
--- buildings with none are the first seat's.
---@param map { name: string, width: integer, height: integer, things: table[] }
---@param players Entity[]
---@return Cell[] starts
function drawn_maps.lay(map, players)
  local starts = drawn_maps.starts(map, #players)
  terrain.level(map.width, map.height, prototypes.get "grass")
  for _, thing in ipairs(map.things) do
    local prototype = thing.prototype
    local seat = thing.team or (prototype.unit or prototype.building) and 1
    local owner = seat and players[seat]
    if prototype.terrain then
      terrain.set(thing.x, thing.y, prototype)
    elseif not prototype.start and (owner or not (prototype.unit or prototype.building)) then
      local values = { x = thing.x, y = thing.y, owner = owner }
      for name, given in pairs(thing.traits or {}) do
        values[name] = given
      end
      places.name(world.spawn(prototype, values), thing.name)
    end
  end
  places.open(map)
  if #starts < #players then
    error(
      ("That map has %d starts for %d players. Set fewer players, or choose another map."):format(
        #starts,
        #players
      ),
      0
    )
  end
  return starts
end

return drawn_maps
