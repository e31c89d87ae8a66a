-- Maps from the editor: terrain on any of their layers, a "start" for each player with a base, mines, and any other things.

local places = require "core.rules.places"
local terrain = require "rts.rules.terrain"

local drawn_maps = {}

trait "start" { doc = "Marks where a player's hall stands on a drawn map." }

---@param map { things: table[] }
---@param seats integer
---@return table<integer, Cell|false> pinned Those with a `team`, by seat.
---@return Cell[] open The others, in order.
local function pinned_starts(map, seats)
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
  return starts, table.move(spare, 1, #spare, #open + 1, open)
end

--- The starts, by seat. One with a `team` is that seat's, and the others go to the remaining seats in order.
---@param map { things: table[] }
---@param seats integer
---@return Cell[]
function drawn_maps.starts(map, seats)
  local all, pinned, open = {}, pinned_starts(map, seats)
  for seat = 1, seats do
    all[#all + 1] = pinned[seat] or table.remove(open, 1)
  end
  return table.move(open, 1, #open, #all + 1, all)
end

--- The seat that owns a thing of a map: that of its `team`, or for a unit or a building with none, the first.
---@param thing table
---@return integer?
function drawn_maps.seat(thing)
  local prototype = thing.prototype
  return thing.team or (prototype.building or prototype.unit and not prototype.rts_wild) and 1 or nil
end

--- The seats that a map gives something to stay in the match with.
---@param map { things: table[] }
---@return table<integer, boolean>
function drawn_maps.settled(map)
  local settled = {}
  for _, thing in ipairs(map.things) do
    local prototype = thing.prototype
    local seat = (prototype.unit or prototype.building and not prototype.rts_wall) and drawn_maps.seat(thing)
    if seat then settled[seat] = true end
  end
  return settled
end

--- Each seat's start, or false. When there are too few, the last seats that own something do without.
---@param map { things: table[] }
---@param seats integer
---@return (Cell|false)[]
local function share_starts(map, seats)
  local starts = drawn_maps.starts(map, seats)
  if #starts >= seats then return starts end
  local shared, open = pinned_starts(map, seats)
  local short, settled = seats - #starts, drawn_maps.settled(map)
  for seat = seats, 1, -1 do
    if short > 0 and settled[seat] and not shared[seat] then
      shared[seat], short = false, short - 1
    end
  end
  for seat = 1, seats do
    if shared[seat] == nil then shared[seat] = table.remove(open, 1) or false end
  end
  return shared
end

--- Lays the ground and spawns everything but the starts, and but for what belongs to an empty seat.
---@param map { width: integer, height: integer, things: table[] }
---@param players Entity[]
---@return (Cell|false)[] starts By seat.
function drawn_maps.spread(map, players)
  terrain.level(map.width, map.height, prototypes.get "grass")
  for _, thing in ipairs(map.things) do
    if thing.prototype.terrain then terrain.set(thing.x, thing.y, thing.prototype) end
  end
  for _, thing in ipairs(map.things) do
    local prototype = thing.prototype
    if not (prototype.terrain or prototype.start) then
      local seat = drawn_maps.seat(thing)
      local values = { x = thing.x, y = thing.y, owner = seat and players[seat] }
      for name, given in pairs(thing.traits or {}) do
        values[name] = given
      end
      if values.owner or not (seat and (prototype.unit or prototype.building)) then
        places.name(world.spawn(prototype, values), thing.name)
      end
    end
  end
  places.open(map)
  return share_starts(map, #players)
end

--- Whether a map has triggers. They may bring all that a seat after the first is to have.
---@param map any
---@return boolean
function drawn_maps.is_mission(map)
  return map ~= nil and map.scripts ~= nil and map.scripts[1] ~= nil
end

--- As `spread`, but refuses a map that leaves a player with neither a start nor anything else.
---@param map { name: string, width: integer, height: integer, things: table[] }
---@param players Entity[]
---@return (Cell|false)[] starts By seat.
function drawn_maps.lay(map, players)
  local starts = drawn_maps.spread(map, players)
  for seat = 1, drawn_maps.is_mission(map) and 1 or #players do
    if not (starts[seat] or drawn_maps.settled(map)[seat]) then
      local count = #drawn_maps.starts(map, #players)
      error(
        ("That map has %d starts for %d players. Set fewer players, or choose another map."):format(
          count,
          #players
        ),
        0
      )
    end
  end
  return starts
end

-- A seat that has only what triggers bring is not beaten between one ambush and the next.
on("eliminating", function(question, player)
  local map = world.setup().map
  if drawn_maps.is_mission(map) and player.commander.baseless then
    question.cancelled = question.cancelled or not drawn_maps.settled(map)[player.seat.number]
  end
end)

return drawn_maps
