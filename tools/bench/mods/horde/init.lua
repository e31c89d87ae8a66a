-- Fifty awake monsters on a 100×100 map, whose whole turn is played in each tick:
-- moonkeep-bench ticks dungeon --mod tools/bench/mods/horde --set animated=false --ticks 200
local levels = require "dungeon.rules.levels"
local match = require "dungeon.rules.match"
local sight = require "dungeon.rules.sight"
local tiles = require "dungeon.rules.tiles"
local turns = require "dungeon.rules.turns"

local SIDE, ROOM, MONSTERS = 100, 10, 50
-- Long enough for the far ones to cross the map and join the fight.
local ROUNDS_BETWEEN_SCATTERS = 20
local KINDS = { "goblin", "orc", "skeleton", "goblin_archer", "orc_shaman", "bog_fiend", "black_knight" }

patch_all("creature", function()
  return { health = { max = 1000000 } }
end)

prototype "halls" { info = { name = "Halls" }, level = { generator = "dungeon:chambers" } }

---A hundred rooms, each with a gap in every wall.
---@return dungeon.Layout
local function halls()
  local things = {}
  ---@param name string
  ---@param x integer
  ---@param y integer
  local function put(name, x, y)
    table.insert(things, { prototype = prototypes.get("dungeon:" .. name), x = x, y = y })
  end
  for y = 0, SIDE - 1 do
    for x = 0, SIDE - 1 do
      put("flagstones", x, y)
      if x % ROOM == ROOM - 1 and math.abs(y % ROOM - 4.5) > 1 then put("wall_right", x, y) end
      if y % ROOM == ROOM - 1 and math.abs(x % ROOM - 4.5) > 1 then put("wall_bottom", x, y) end
    end
  end
  put("arrival", 54, 54)
  for i = 1, MONSTERS do
    put(KINDS[i % #KINDS + 1], i, 0)
  end
  return { width = SIDE, height = SIDE, things = things }
end

local function scatter()
  for _, who in ipairs(sight.creatures()) do
    if not who.owner then
      local x, y = tiles.nearest(math.random(0, SIDE - 1), math.random(0, SIDE - 1), tiles.free)
      who:set_position(x, y)
      who.creature.awake = true
    end
  end
end

on("dungeon:level_started", function(started)
  if started.level.mod ~= "horde" then levels.begin(prototypes.get "halls", halls()) end
end)

system "pass" {
  run = function()
    if match.round % ROUNDS_BETWEEN_SCATTERS == 1 then scatter() end
    for _, hero in ipairs(match.teams[1].members) do
      sight.report(2, hero)
      hero.creature.played = match.round
    end
    match.turn = false
    turns.advance()
  end,
}
