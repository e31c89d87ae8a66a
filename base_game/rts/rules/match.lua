-- Seats the players and gives each a base.

local chance = require "core.rules.chance"
local drawn_maps = require "rts.rules.drawn_maps"
local exits = require "rts.rules.exits"
local journal = require "rts.rules.journal"
local landscape = require "rts.rules.landscape"
local lists = require "core.rules.lists"
local memory = require "rts.rules.memory"
local supply = require "rts.rules.supply"

local match = {}

local COLOURS = { "Blue", "Red", "Green", "Yellow" }

trait "faction" {
  doc = "A side that can be played. Its tech tree is whatever its workers build and those buildings make.",
  config = {
    hall = field.prototype { with = "building", required = true, doc = "The building that it starts with." },
    units = field.list { of = field.prototype { with = "unit" }, doc = "The units that it starts with." },
  },
}

trait "commander" {
  doc = "A player of this game.",
  state = {
    faction = field.prototype { with = "faction", doc = "The side that they play." },
    personality = field.prototype { with = "personality", doc = "How a bot plays this seat." },
    out = field.boolean { false, doc = "Whether they have lost their last building." },
    resigned = field.boolean { doc = "Whether they have given up." },
    baseless = field.boolean { doc = "Whether they began with no base, and so stay in while they have units." },
    stood = field.integer { doc = "When a building of theirs was last seen on the board, as a tick." },
  },
}

---@param setup table
---@return Entity[]
local function seat_players(setup)
  local factions, personalities = prototypes.with "faction", chance.shuffled(prototypes.with "personality")
  local players, contested = {}, false
  for seat = 1, setup.players do
    -- The draw is made even when it is not used, so that choosing a faction does not change the map.
    local drawn = factions[math.random(#factions)]
    players[seat] = world.add_player("player", {
      name = COLOURS[seat],
      team = setup["team_" .. seat],
      bot = seat > setup.people and "general" or nil,
      commander = {
        faction = setup["faction_" .. seat] or drawn,
        personality = setup["personality_" .. seat] or personalities[(seat - 1) % #personalities + 1],
      },
    })
    contested = contested or players[seat].team ~= players[1].team
  end
  if not contested then
    error("Everyone is on the same team, so there is nobody to fight. Put a player on another team.", 0)
  end
  return players
end

---@param player Entity
---@param start Cell|false With none, the player makes do with what the map gave them.
function match.found_base(player, start)
  player.commander.stood, player.commander.baseless = world.tick(), not start or nil
  if not start then return end
  local faction = player.commander.faction.faction
  local hall = world.spawn(faction.hall, { x = start.x, y = start.y, owner = player })
  local width, height = grid.size()
  local places = exits.around(hall, 2)
  for _, unit in ipairs(faction.units) do
    local place = lists.least(places, function(cell)
      local dx, dy = cell.x - (width - 1) / 2, cell.y - (height - 1) / 2
      return dx * dx + dy * dy
    end) or start
    lists.remove(places, place)
    world.spawn(unit, { x = place.x, y = place.y, owner = player })
  end
end

---@param setup table
function match.start(setup)
  local players = seat_players(setup)
  local starts = setup.map and drawn_maps.lay(setup.map, players)
    or chance.shuffled(landscape.generate(setup.size, setup.players, setup.camps))
  for seat, player in ipairs(players) do
    match.found_base(player, starts[seat])
  end
  grid.look()
  memory.refresh()
  supply.count()
  journal.sample()
end

return match
