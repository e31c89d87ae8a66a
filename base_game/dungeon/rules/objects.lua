-- Putting objects on the board, changing them and taking them off, with the layers and memories kept true.
local lists = require "core.rules.lists"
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
---@field name string? what triggers call it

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

---Lists a creature among the members of its own team only.
---@param who Entity
local function change_sides(who)
  for number, team in ipairs(match.teams) do
    local joins = number == who.team and who.owner and who.creature.can_leave
    if number ~= who.team then lists.remove(team.members, who) end
    if joins and not lists.contains(team.members, who) then table.insert(team.members, who) end
  end
end

---Gives a creature its place in the crowd and its eyes, and notes what it was when it got them.
---@param who Entity
local function equip(who)
  local creature, before = who.creature, who.creature.enlisted
  if who.owner then creature.awake = true end
  if not who.body then who:add("body", {}) end
  who:configure("body", { blocks = { "crowd" } })
  sight.open_eyes(who, true)
  if before and (before.team ~= who.team or before.owner ~= who.owner) then change_sides(who) end
  creature.enlisted =
    { prototype = who.prototype, team = who.team, owner = who.owner, away = who:suspended() }
end

---Gives a creature its team, seat and eyes, as its attributes say.
---@param who Entity
---@param team integer?
function objects.enlist(who, team)
  local controller = who.creature.controller
  who.team = controller ~= "nobody" and (match.teams[team or 0] and team or objects.native_team()) or nil
  who.owner = controller == "player" and (who.owner or first_seat(who.team)) or nil
  if not who.health then who:add("health", {}) end
  equip(who)
end

---Accepts the owner, team and prototype that a mod has given a creature. A team that was left as it was follows the owner.
---@param who Entity
function objects.reenlist(who)
  local before, owner = who.creature.enlisted, who.owner
  if owner and (not who.team or before and before.owner ~= owner and before.team == who.team) then
    who.team = owner.team
  end
  local stray = not who.team and not before and who.creature.controller ~= "nobody"
  if stray or who.team and not match.teams[who.team] then who.team = objects.native_team() end
  if not who.team then who.owner = nil end
  equip(who)
end

---Works a fixture's tiles out again, after it has changed, gone or come back.
---@param fixture dungeon.Fixture
function objects.refit(fixture)
  local thing, was, before = fixture.thing, fixture.baked, fixture.cells
  local stands = memory.stands(thing)
  local wall = stands and thing.wall
  -- The layer holds a secret door's disguise, which must go when the door does.
  if was and was.wall and not (wall and wall.edge == was.wall.edge) then
    grid.set(tiles.WALLS[was.wall.edge], fixture.x, fixture.y, nil)
  end
  if stands then
    fixture.x, fixture.y = thing:cell()
    fixture.cells = tiles.touched(thing, fixture.x, fixture.y)
    if wall and wall.hidden then grid.set(tiles.WALLS[wall.edge], fixture.x, fixture.y, wall.disguise) end
    -- It was a creature once.
    if thing.body and not thing.creature and lists.contains(thing.body.blocks, tiles.CROWD) then
      thing:configure("body", { blocks = {} })
    end
  end
  fixture.baked = stands and thing.prototype
  tiles.bake(before)
  tiles.bake(fixture.cells)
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
  if not made:alive() then return made end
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
  thing:become(prototype)
  if (thing.creature or thing.furniture) and not thing.pack then thing:add("pack", {}) end
  local fixture = thing.creature and memory.find(thing) or not thing.creature and memory.of(thing)
  if thing.creature then objects.enlist(thing, thing.team) end
  if fixture then objects.refit(fixture) end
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
  local stacks, x, y = packs.stacks(thing), thing:cell()
  if thing.pack then thing.pack.stacks = {} end
  objects.remove(thing)
  for _, stack in ipairs(stacks) do
    objects.drop(stack.item, stack.count, x, y)
  end
end

return objects
