-- What the seed changes in a drawn level: its monsters, its traps, the gear in its chests and what its merchants have.
-- The draws are the level's own, so a seed gives the same dungeon however the dice have fallen.
local chance = require "core.rules.chance"
local lists = require "core.rules.lists"
local match = require "dungeon.rules.match"
local memory = require "dungeon.rules.memory"
local objects = require "dungeon.rules.objects"
local packs = require "dungeon.rules.packs"
local tiles = require "dungeon.rules.tiles"

local variety = {}
-- No monster is changed, and no trap is moved, within these many tiles of an arrival.
local FIRST_ROOM, DOORSTEP = 8, 3
local DRIFT = 2

---@alias dungeon.Draw fun(count: integer): integer

---@param level Prototype
---@param number integer
---@return { rumour: string, swaps: table[], perks: Prototype[] }?
function variety.twist(level, number)
  local twists = level.level.twists
  if #twists == 0 or not world.setup().varied then return nil end
  return twists[chance.stream(("twist/%s/%d"):format(level.name, number))(#twists)]
end

---@param x integer
---@param y integer
---@param radius number
---@return boolean
local function near_arrival(x, y, radius)
  return lists.find(world.all "trigger", function(thing)
    return lists.contains(thing.trigger.roles, "arrival") and thing:distance(x, y) <= radius
  end) ~= nil
end

---@param x integer
---@param y integer
---@return boolean
local function is_bare(x, y)
  return tiles.free(x, y) and not (tiles.get("trigger", x, y) or tiles.get("furniture", x, y))
end

---@return Entity[] # the monsters that a twist may change
local function lurkers()
  return lists.filter(world.all "creature", function(who)
    local x, y = who:cell()
    return who.team and not (who.owner or who:suspended() or near_arrival(x, y, FIRST_ROOM))
  end)
end

---@param swaps table[]
---@param draw dungeon.Draw
local function swap_monsters(swaps, draw)
  local natives = chance.shuffled(lurkers(), draw)
  for _, swap in ipairs(swaps) do
    local left = swap.most
    for _, who in ipairs(natives) do
      local team, x, y = who.team, who:cell()
      if who.prototype == swap.what and left > 0 and who:alive() then
        left = left - 1
        objects.remove(who)
        for _, kind in ipairs(swap.by) do
          local free_x, free_y = tiles.nearest_walk(x, y, is_bare)
          if free_x and free_y then objects.add { prototype = kind, x = free_x, y = free_y, team = team } end
        end
      end
    end
  end
end

---@param kinds Prototype[]
---@param draw dungeon.Draw
local function move_traps(kinds, draw)
  for _, trap in ipairs(world.all "trigger") do
    local x, y = trap:cell()
    if lists.contains(kinds, trap.prototype) and not tiles.get("furniture", x, y) then
      local places = lists.filter(grid.flood(tiles.WALK, x, y, { limit = DRIFT }), function(cell)
        return cell.cost == 0 or is_bare(cell.x, cell.y) and not near_arrival(cell.x, cell.y, DOORSTEP)
      end)
      local place = places[draw(math.max(#places, 1))]
      if place then trap:set_position(place.x, place.y) end
      trap:become(kinds[draw(#kinds)])
      objects.refit(memory.of(trap))
    end
  end
end

---@param finds Prototype[]
---@param draw dungeon.Draw
local function swap_finds(finds, draw)
  local deck, dealt = chance.shuffled(finds, draw), 0
  for _, piece in ipairs(world.all "furniture") do
    for _, stack in ipairs(packs.stacks(piece)) do
      if lists.contains(finds, stack.item) then
        stack.item, dealt = deck[dealt % #deck + 1], dealt + 1
      end
    end
  end
end

---@param draw dungeon.Draw
local function sell_out(draw)
  for _, who in ipairs(world.all "creature") do
    local scarce = chance.shuffled(who.creature.scarce, draw)
    who.creature.sold_out = { unpack(scarce, 1, math.floor(#scarce / 2)) }
  end
end

---Varies a level that has just been laid out from its map.
---@param level Prototype
function variety.apply(level)
  if not world.setup().varied then return end
  local draw, twist =
    chance.stream(("level/%s/%d"):format(level.name, match.number)), variety.twist(level, match.number)
  if twist then
    swap_monsters(twist.swaps, draw)
    for _, who in ipairs(lurkers()) do
      lists.extend(who.creature.perks, twist.perks)
    end
  end
  move_traps(level.level.traps, draw)
  swap_finds(level.level.finds, draw)
  sell_out(draw)
end

return variety
