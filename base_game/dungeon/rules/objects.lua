-- Putting objects on the board, changing them and taking them off, with the layers and memories kept true.
local match = require "dungeon.rules.match"
local memory = require "dungeon.rules.memory"
local packs = require "dungeon.rules.packs"
local sight = require "dungeon.rules.sight"
local tiles = require "dungeon.rules.tiles"

local objects = {}

---An object as a map lists it.
---@class dungeon.Thing
---@field prototype Prototype
---@field x integer
---@field y integer
---@field team integer?
---@field traits table?

---@return integer?
function objects.native_team()
  for number, team in ipairs(match.teams) do
    if team.side.side.native then return number end
  end
end

---@param team integer?
---@return Entity?
local function first_seat(team)
  for _, player in ipairs(world.players()) do
    if player.team == team then return player end
  end
end

---Gives a creature its team, seat and eyes, as its attributes say.
---@param who Entity
---@param team integer?
function objects.enlist(who, team)
  local controller = who.creature.controller
  who.team = controller ~= "nobody" and (match.teams[team or 0] and team or objects.native_team()) or nil
  who.owner = controller == "player" and (who.owner or first_seat(who.team)) or nil
  if who.owner then who.creature.awake = true end
  if not who.health then who:add("health", {}) end
  if not who.body then who:add("body", {}) end
  who:configure("body", { blocks = { "crowd" } })
  sight.open_eyes(who)
end

---Adds an object without baking the layers, for one who adds many.
---@param thing dungeon.Thing
---@param owner Entity?
---@return Entity? # nil for a floor or a wall that never changes
function objects.add(thing, owner)
  local prototype, x, y = thing.prototype, thing.x, thing.y
  if prototype.floor then return grid.set(tiles.FLOOR, x, y, prototype) end
  local wall, traits = prototype.wall, thing.traits or {}
  if wall and #wall.on_use == 0 and not (wall.hidden or prototype.tags or next(traits)) then
    return grid.set(tiles.WALLS[wall.edge], x, y, prototype)
  end
  local values = { x = x, y = y, owner = owner }
  for name, given in pairs(traits) do
    values[name] = given
  end
  local made = world.spawn(prototype, values)
  if made.wall and made.wall.hidden then grid.set(tiles.WALLS[made.wall.edge], x, y, made.wall.disguise) end
  if made.creature or made.furniture then
    if not made.pack then made:add("pack", {}) end
    packs.stock(made)
  end
  if made.creature then
    objects.enlist(made, thing.team)
  else
    memory.track(made)
  end
  return made
end

---@param thing dungeon.Thing
---@return Entity?
function objects.place(thing)
  local made = objects.add(thing)
  tiles.bake(tiles.touched(made or thing.prototype, thing.x, thing.y))
  sight.look_all()
  return made
end

---@param thing Entity
---@param prototype Prototype
function objects.become(thing, prototype)
  local before = tiles.touched(thing, thing:cell())
  thing:become(prototype)
  local after = tiles.touched(thing, thing:cell())
  if (thing.creature or thing.furniture) and not thing.pack then thing:add("pack", {}) end
  if thing.creature then
    objects.enlist(thing, thing.team)
  else
    memory.of(thing).cells = after
    tiles.bake(before)
    tiles.bake(after)
  end
  sight.look_all()
end

---@param thing Entity
function objects.remove(thing)
  local x, y = thing:cell()
  local cells = tiles.touched(thing, x, y)
  if thing.wall then grid.set(tiles.WALLS[thing.wall.edge], x, y, nil) end
  thing:despawn()
  if thing.creature then return end
  tiles.bake(cells)
  sight.look_all()
end

---@param x integer
---@param y integer
---@return boolean
local function takes_sack(x, y)
  local piece = tiles.get("furniture", x, y)
  if piece then return piece.furniture.loose end
  return tiles.standable(x, y) and not tiles.get("trigger", x, y)
end

---Leaves items in a sack on the nearest free tile.
---@param item Prototype
---@param count integer
---@param x integer
---@param y integer
function objects.drop(item, count, x, y)
  local sack_x, sack_y = tiles.nearest(x, y, takes_sack)
  x, y = sack_x or x, sack_y or y
  local sack = tiles.get("furniture", x, y)
    or objects.place { prototype = match.campaign.campaign.sack, x = x, y = y }
  ---@cast sack Entity
  packs.add(sack, item, count)
end

---Gives items, and drops what does not fit.
---@param holder Entity
---@param item Prototype
---@param count integer
function objects.give(holder, item, count)
  local left = packs.add(holder, item, count)
  if left > 0 then objects.drop(item, left, holder:cell()) end
end

---Takes an object off the board, and leaves what it held.
---@param thing Entity
function objects.destroy(thing)
  local stacks, x, y = thing.pack and thing.pack.stacks or {}, thing:cell()
  if thing.pack then thing.pack.stacks = {} end
  objects.remove(thing)
  for _, stack in ipairs(stacks) do
    objects.drop(stack.item, stack.count, x, y)
  end
end

return objects
