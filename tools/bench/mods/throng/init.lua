-- One army on open grass, all of it in sight. Some units pace about, and some are wounded and so have bars.

local match = require "rts.rules.match"
local terrain = require "rts.rules.terrain"

local KINDS = { "footman", "archer", "footman", "knight", "archer", "cleric" }
local SIDE = 192
--- How far the army reaches across the screen and down it, in the diagonals of cells.
local ACROSS, DOWN = 44, 54
--- One unit in so many paces, and one in so many is wounded.
local PACING, WOUNDED = 4, 10

---@param player Entity
---@param number integer
local function raise(player, number)
  local across, down = (2 * math.random() - 1) * ACROSS, (2 * math.random() - 1) * DOWN
  local x, y = (SIDE + down + across) / 2, (SIDE + down - across) / 2
  local unit = world.spawn("rts:" .. KINDS[math.random(#KINDS)], { x = x, y = y, owner = player })
  if number % WOUNDED == 0 then unit.health.left = math.random(unit.health.max - 1) end
  if number % PACING == 0 then player:command("rts:patrol", { units = { unit }, x = x + 2, y = y + 2 }) end
end

game {
  title = "Throng",
  tick_rate = 10,
  setup = { units = field.integer { 10000, min = 1, doc = "How many there are." } },
  start = function(setup)
    match.start {
      size = SIDE,
      players = 2,
      people = 2,
      team_1 = 1,
      team_2 = 2,
      faction_1 = prototypes.get "rts:kingdom",
    }
    terrain.level(SIDE, SIDE, prototypes.get "rts:grass")
    for number = 1, setup.units do
      raise(world.players()[1], number)
    end
  end,
}
