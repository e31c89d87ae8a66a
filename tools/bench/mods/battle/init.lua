-- Two mixed armies meet along a front down the middle of a generated map, under fog and with the RTS's own rules.
-- The fallen are replaced from the rear, so the battle stays the size that was asked for.

local match = require "rts.rules.match"
local terrain = require "rts.rules.terrain"

local ARMIES = {
  { "footman", "archer", "footman", "knight", "archer", "footman", "knight", "archer", "ballista", "cleric" },
  {
    "grunt",
    "axethrower",
    "grunt",
    "raider",
    "axethrower",
    "grunt",
    "raider",
    "axethrower",
    "catapult",
    "shaman",
  },
}

--- The width of the strip that one company advances along, and the empty ground on each side of the front.
local LANE, NO_MANS_LAND = 8, 5

local saved = state { depth = 0, lanes = 0 }

---@param seat integer
---@param behind number Cells back from the front; less than 0 is in the enemy's half.
---@return integer
local function column(seat, behind)
  local width = grid.size()
  return math.floor(width / 2 + (seat == 1 and -behind or behind))
end

---@param player Entity
---@param behind number
local function raise(player, behind)
  local seat, width, height = player.seat.number, grid.size()
  local row = math.floor((height - saved.lanes * LANE) / 2) + math.random(0, saved.lanes * LANE - 1)
  local x, y = grid.nearest_open(terrain.WAYS, column(seat, behind), row, width / 2, height / 2)
  world.spawn("rts:" .. ARMIES[seat][math.random(#ARMIES[seat])], { x = x, y = y, owner = player })
end

--- Makes up an army's numbers, and sends its idle units, lane by lane, to the other end of the field.
---@param player Entity
---@param strength integer
local function muster(player, strength)
  local seat, width = player.seat.number, grid.size()
  local companies, alive = {}, 0
  for _, unit in ipairs(world.all "soldier") do
    if unit.owner == player then
      alive = alive + 1
      if not unit.unit.order then
        local x, y = unit:cell()
        local key = math.floor(y / LANE) * 2 + ((x < width / 2) == (seat == 1) and 0 or 1)
        companies[key] = companies[key] or {}
        table.insert(companies[key], unit)
      end
    end
  end
  for key, units in pairs(companies) do
    local x = column(seat, key % 2 == 0 and -saved.depth or saved.depth)
    player:command("rts:attack_move", { units = units, x = x, y = (math.floor(key / 2) + 0.5) * LANE })
  end
  for _ = alive + 1, strength do
    raise(
      player,
      world.tick() == 0 and NO_MANS_LAND + math.random() * (saved.depth - NO_MANS_LAND) or saved.depth
    )
  end
end

---@param seat integer
local function reinforce(seat)
  muster(world.players()[seat], math.floor((world.setup().units + seat - 1) / 2))
end

system "reinforcements" {
  run = function()
    if world.tick() % 5 == 1 then reinforce(world.tick() % 2 + 1) end
  end,
}

system "report" {
  every = 200,
  run = function()
    local units, fighting = world.all "soldier", 0
    for _, unit in ipairs(units) do
      if unit.weapon.target then fighting = fighting + 1 end
    end
    local fallen = world.players()[1].tally.lost + world.players()[2].tally.lost
    print(("tick %d: %d units, %d with a target, %d fallen"):format(world.tick(), #units, fighting, fallen))
  end,
}

game {
  title = "Battle",
  tick_rate = 10,
  setup = {
    units = field.integer { 2000, min = 2, doc = "How many fight, on both sides together." },
    size = field.integer { 192, min = 48, max = 192, doc = "The length of the map's side." },
  },
  start = function(setup)
    local kingdom, horde = prototypes.get "rts:kingdom", prototypes.get "rts:horde"
    match.start {
      size = setup.size,
      players = 2,
      people = 2,
      team_1 = 1,
      team_2 = 2,
      faction_1 = kingdom,
      faction_2 = horde,
    }
    for _, unit in ipairs(world.all "unit") do
      unit:despawn()
    end
    saved.lanes = math.max(math.min(math.floor(setup.size / LANE) - 1, math.ceil(setup.units / 80)), 1)
    saved.depth =
      math.min(NO_MANS_LAND + math.ceil(setup.units / saved.lanes / LANE * 0.75), setup.size / 2 - 1)
    reinforce(1)
    reinforce(2)
  end,
}
