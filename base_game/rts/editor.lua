-- What the editor offers for this game, and how it starts a playtest.

local footprint = require "rts.rules.footprint"
local lists = require "core.rules.lists"
local match = require "rts.rules.match"
local memory = require "rts.rules.memory"
local placement = require "rts.rules.placement"
local supply = require "rts.rules.supply"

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
    { name = "Faction", with = "faction", from = "kingdom", doc = "Players choose it in the setup." },
    { name = "Terrain", with = "terrain", from = "grass", doc = "Paint it on a map." },
    { name = "Personality", with = "personality", from = "balanced", doc = "Bots draw one at the start." },
  },
  layers = {
    { name = "terrain", with = "terrain" },
    { name = "site", with = { "start", "mine", "building" }, teams = true },
    { name = "unit", with = "unit", teams = true },
  },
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

-- The first player's base moves to the cell. It was spawned after all that the map gave them.
on("engine:playtest", function(test)
  local player = world.all("commander")[1]
  local function own(trait)
    return lists.filter(world.all(trait), function(entity)
      return entity.owner == player
    end)
  end
  local hall = table.remove(own "building")
  local site = test.x and free_site(player, hall.prototype, { x = test.x, y = test.y })
  if not site then return end
  for _, unit in ipairs(own "unit") do
    if unit.id > hall.id then unit:despawn() end
  end
  hall:despawn()
  match.found_base(player, site)
  grid.look()
  memory.refresh()
  supply.count()
end)
