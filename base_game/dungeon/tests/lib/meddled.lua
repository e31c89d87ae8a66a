-- A bot's campaign under the meddler, with the checks that must hold however it is meddled with.
local match = require "dungeon.rules.match"
local meddler = require "core.tests.lib.meddler"
local memory = require "dungeon.rules.memory"
local presence = require "core.rules.presence"
local tiles = require "dungeon.rules.tiles"
local turns = require "dungeon.rules.turns"

local KINDS = { "creature", "creature", "creature", "furniture", "trigger", "wall" }
local SETUPS = {
  { level = 1 },
  { level = 2, players = 2, sight = "player" },
  { level = 3, sight = "creature" },
  { level = 4, gear = "spares" },
  { level = 5 },
  { campaign = "dungeon:rivals", players = 3 },
  { campaign = "dungeon:endless", level = 2 },
}

meddler.hear { "dungeon:turn_started", "dungeon:level_started" }

local function check_board(t)
  for _, who in ipairs(world.all "creature") do
    if not who:suspended() then
      local x, y = who:cell()
      t:ok(tiles.standable(x, y) and tiles.get("creature", x, y) == who, "each creature has a tile to itself")
      t:ok(not who.owner or who.creature.fog > 0, "a player's creature has a fog")
    end
  end
  for _, piece in ipairs(world.all "furniture") do
    local x, y = piece:cell()
    if memory.stands(piece) and piece.furniture.blocks_walking and tiles.get("furniture", x, y) == piece then
      t:ok(not tiles.standable(x, y), "furniture blocks its tile")
    end
  end
  for number, team in ipairs(match.teams) do
    for _, who in ipairs(team.members) do
      t:ok(not presence.on_board(who, "creature") or who.team == number, "members are on their team")
    end
  end
end

local function look(t)
  local x, y = meddler.somewhere()
  t:click(x, y)
  t:hides "\0"
end

return function(t, seed, ticks)
  local setup = table.clone(SETUPS[seed % #SETUPS + 1])
  setup.animated = seed % 4 == 0
  t:start { seed = seed, setup = setup }
  t:bots()
  local options = { kinds = KINDS, one_event_in = 12 }
  meddler.begin(options)
  while world.tick() < ticks and not world.outcome() do
    meddler.act(math.random(12) == 1 and match.turn and match.turn.creature or nil)
    if math.random(6) == 1 then
      -- Only a person's screen shows plans.
      local seat = world.players()[1].seat
      local bot = seat.bot
      seat.bot = nil
      look(t)
      seat.bot = bot
    end
    t:ticks(math.random(8))
    if math.random(6) == 1 and not world.outcome() then
      meddler.stop()
      turns.advance()
      if match.turn and not match.turn.walk then check_board(t) end
      meddler.go_on()
    end
  end
  meddler.stop()
end
