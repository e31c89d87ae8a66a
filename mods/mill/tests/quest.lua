local board = require "dungeon.tests.lib.board"
local match = require "dungeon.rules.match"

local function begin(t, level)
  t:start { setup = { campaign = "mill:under_the_mill", level = level, animated = false } }
  board.moves(12)
  return match.turn.creature
end

local function order(t, x, y, edge)
  t:command("dungeon:order", { x = x, y = y, edge = edge })
end

test("the cellar's door stays locked until the chest has given up its key", function(t)
  begin(t, 1)
  order(t, 5, 3, "right")
  t:equal(board.name("right", 5, 3), "locked_door_right")
  order(t, 4, 1)
  t:command "dungeon:end_turn"
  t:equal(board.count(match.teams[1].members[1], "iron_key"), 1)
end)

test("the sack swings at a hero, once", function(t)
  local hero = begin(t, 1)
  board.give(hero, "iron_key")
  order(t, 5, 3, "right")
  order(t, 6, 3)
  t:equal({ hero.health.left, board.name("trigger", 6, 3) }, { hero.health.max - 1, "spent_spear" })
end)

test("a chaff storm fells the miller's goblins, and wounds him", function(t)
  begin(t, 2)
  order(t, 4, 3, "right")
  order(t, 6, 3)
  t:command "dungeon:end_turn"
  local wizard = match.teams[1].members[4]
  t:command("dungeon:activate", { creature = wizard })
  board.moves(12)
  order(t, 5, 3)
  t:command("dungeon:use", { power = "mill:chaff_storm" })
  t:equal({ board.name("creature", 7, 1) or false, board.name("creature", 7, 5) or false }, { false, false })
  t:ok(board.logged "Chaff storm wounds The Old Miller for 1")
end)

test("the bot wins the quest", function(t)
  begin(t, 1)
  t:bots()
  t:wait(5000, world.outcome)
  t:equal({ world.outcome().result, world.outcome().level }, { "won", 2 })
end)
