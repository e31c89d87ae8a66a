local board = require "dungeon.tests.lib.board"
local health = require "core.rules.health"
local levels = require "dungeon.rules.levels"
local lists = require "core.rules.lists"
local match = require "dungeon.rules.match"
local places = require "core.rules.places"
local tiles = require "dungeon.rules.tiles"

local function brothers_in(region)
  return #lists.filter(places.inside(region), function(thing)
    return places.is(thing, "brothers")
  end)
end

local function begin(t)
  t:start { seed = 1, setup = { campaign = "wake", animated = false } }
  t:ticks(2)
  return match.turn.creature
end

local function answer(t, choice)
  begin(t):set_position(5, 9)
  t:ticks(2)
  t:press(choice)
  t:ticks(2)
end

test("the supper bell brings the brothers up to the nave", function(t)
  answer(t, "Ring the bell")
  t:equal({ brothers_in "nave", brothers_in "crypt" }, { 3, 0 })
  for _, brother in ipairs(places.things "brothers") do
    t:equal(tiles.crowd(brother:cell()), 1)
  end
end)

test("those who go quietly get potions, and meet the brothers in the crypt", function(t)
  answer(t, "We go quietly")
  t:equal({ brothers_in "nave", brothers_in "crypt" }, { 0, 3 })
  t:equal(board.count(tiles.get("furniture", places.cell "nave"), "healing_potion"), 2)
end)

test("the abbot calls for help once he is hurt, and his dead go with him", function(t)
  begin(t):set_position(8, 3)
  t:ticks(2)
  local abbot = places.things("abbot")[1]
  health.hit(abbot, { damage = 1 })
  t:equal(#places.things "brothers", 3)
  abbot:emit("turn_started", {})
  t:equal(#places.things "brothers", 5)
  t:equal(places.things("brothers")[5].team, abbot.team)
  health.hit(abbot, { damage = 9 })
  t:ticks(2)
  t:equal(#places.things "brothers", 0)
end)

test("a level's triggers end with it", function(t)
  begin(t)
  t:ok(places.region "nave")
  levels.begin(prototypes.get "cellars")
  t:equal(places.region "nave", nil)
  t:equal(#prototypes.get("chapel").level.map.scripts[1]:running(), 0)
end)
