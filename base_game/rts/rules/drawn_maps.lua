-- Maps from the editor: terrain on any of their layers, a "start" for each player, mines, and any other things.

local terrain = require "rts.rules.terrain"

local drawn_maps = {}

trait "start" { doc = "Marks where a player's hall stands on a drawn map." }

--- Lays the ground and spawns everything but the starts. A thing's `team` is the seat that owns it; units and
--- buildings with none are the first seat's.
---@param map { name: string, width: integer, height: integer, things: table[] }
---@param players Entity[]
---@return Cell[] starts
function drawn_maps.lay(map, players)
  local starts = {}
  terrain.level(map.width, map.height, prototypes.get "grass")
  for _, thing in ipairs(map.things) do
    local prototype = thing.prototype
    local seat = thing.team or (prototype.unit or prototype.building) and 1
    local owner = seat and players[seat]
    if prototype.terrain then
      terrain.set(thing.x, thing.y, prototype)
    elseif prototype.start then
      starts[#starts + 1] = { x = thing.x, y = thing.y }
    elseif owner or not (prototype.unit or prototype.building) then
      local values = { x = thing.x, y = thing.y, owner = owner }
      for name, given in pairs(thing.traits or {}) do
        values[name] = given
      end
      world.spawn(prototype, values)
    end
  end
  if #starts < #players then
    error(
      ('map "%s" has %d starts for %d players: draw more, or set fewer players'):format(
        map.name,
        #starts,
        #players
      )
    )
  end
  return starts
end

return drawn_maps
