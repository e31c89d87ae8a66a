-- What the editor offers for this game, and how it starts a playtest.

local drawn_maps = require "rts.rules.drawn_maps"
local footprint = require "rts.rules.footprint"
local lists = require "core.rules.lists"
local match = require "rts.rules.match"
local memory = require "rts.rules.memory"
local placement = require "rts.rules.placement"
local supply = require "rts.rules.supply"
local terrain = require "rts.rules.terrain"

editor {
  title = "info.name",
  kinds = {
    {
      name = "Unit",
      with = "unit",
      from = "footman",
      doc = "Add it to what a building makes, or paint it on a map with a team.",
    },
    { name = "Building", with = "building", from = "barracks", doc = "Add it to what a worker builds." },
    { name = "Upgrade", with = "upgrade", from = "weapons_1", doc = "Add it to what a building makes." },
    { name = "Spell", with = "spell", from = "lightning", doc = "Add it to the spells of a caster." },
    {
      name = "Item",
      with = "rts_item",
      from = "war_blade",
      doc = "Add it to a camp's loot, or paint it on a map.",
    },
    { name = "Camp", with = "rts_camp", from = "wolf_den", doc = "Paint it on a map." },
    { name = "Faction", with = "faction", from = "kingdom", doc = "Players choose it in the setup." },
    { name = "Terrain", with = "terrain", from = "grass", doc = "Paint it on a map." },
    { name = "Personality", with = "personality", from = "balanced", doc = "Bots draw one at the start." },
  },
  layers = {
    { name = "terrain", with = "terrain" },
    { name = "site", with = { "start", "mine", "rts_camp", "building", "body", "rts_item" }, teams = true },
    { name = "unit", with = "unit", teams = true },
  },
  background = "grass",
  distinct = { "price.key", "spell.key" },
  playtest = function(map, open)
    return { map = map, faction_1 = open and open.faction and not open.abstract and open or nil }
  end,
}

---@param player Entity
---@param hall Prototype
---@param near Cell
---@return Cell?
local function free_site(player, hall, near)
  for gap = 0, math.max(grid.size()) do
    local site = lists.find(gap == 0 and { near } or footprint.ring(near.x, near.y, 1, 1, gap), function(cell)
      return placement.free(player.team, hall, cell.x, cell.y)
    end)
    if site then return site end
  end
end

---@param map Map
---@return boolean
local function is_laid(map)
  local width, height = grid.size()
  if width ~= map.width or height ~= map.height then return false end
  local drawn = {}
  for _, thing in ipairs(map.things) do
    if thing.prototype.terrain then drawn[thing.y * width + thing.x] = thing.prototype end
  end
  for index = 0, width * height - 1 do
    local ground = grid.get(terrain.GROUND, index % width, math.floor(index / width))
    if ground ~= (drawn[index] or prototypes.get "grass") then return false end
  end
  return true
end

---@param map Map
---@param players Entity[]
local function start_again_on(map, players)
  world.reset()
  local starts = drawn_maps.lay(map, players)
  for seat, player in ipairs(players) do
    table.clear(memory.of(player.team))
    match.found_base(player, starts[seat])
  end
end

--- The base was spawned after all that the map gave the player.
---@param player Entity
---@param near Cell
local function move_base(player, near)
  local function own(trait)
    return lists.filter(world.all(trait), function(entity)
      return entity.owner == player
    end)
  end
  local hall = not player.commander.baseless and table.remove(own "building")
  local site = hall and free_site(player, hall.prototype, near)
  if not (hall and site) then return end
  for _, unit in ipairs(own "unit") do
    if unit.id > hall.id then unit:despawn() end
  end
  hall:despawn()
  match.found_base(player, site)
end

on("engine:playtest", function(test)
  local players, map = world.all "commander", test.map
  if #players == 0 then return end
  -- A game that is built on this one may have no `map` in its setup, and so have begun on another.
  local is_elsewhere = not world.setup().map and #drawn_maps.starts(map, #players) > 0 and not is_laid(map)
  if is_elsewhere then start_again_on(map, players) end
  if test.x then move_base(players[1], { x = test.x, y = test.y }) end
  grid.look()
  memory.refresh()
  supply.count()
end)
