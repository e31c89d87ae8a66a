-- A mod may change an entity's owner, make it become something else, suspend it or take a trait away at any moment.
local board = require "dungeon.tests.lib.board"
local match = require "dungeon.rules.match"
local meddled = require "dungeon.tests.lib.meddled"
local tiles = require "dungeon.rules.tiles"

test("a monster that is given to a player joins the team, and takes orders", function(t)
  local hero, goblin = board.draw(t, "B g . .")
  goblin.owner = hero.owner
  board.end_turn(t)
  t:equal({ goblin.team, match.turn.creature, hero.health.left }, { 1, goblin, 8 })
  board.order(t, 2, 0)
  t:equal(board.at(goblin), { 2, 0 })
end)

test("a hero who goes over to the dungeon leaves the party, and fights it", function(t)
  local hero, dwarf = board.draw(t, "B D")
  hero.owner, hero.team = nil, 2
  t:ticks(1)
  t:equal({ match.teams[1].members, match.turn.creature }, { { dwarf }, dwarf })
  board.end_turn(t)
  t:ok(board.logged "Barbarian")
end)

test("the quest is lost when no player has a creature left to play", function(t)
  local hero = board.draw(t, "B . >")
  hero.owner = nil
  t:ticks(1)
  t:equal(world.outcome().result, "lost")
end)

test("the way opens and closes as doors and furniture come and go", function(t)
  local _, goblin = board.draw(t, "B .+. c .:. g")
  local door, secret, chest =
    tiles.wall("right", 1, 0), tiles.wall("right", 4, 0), tiles.get("furniture", 3, 0)
  door:become "open_door_right"
  secret:despawn()
  chest:suspend()
  t:ticks(1)
  t:ok(grid.reachable(tiles.WALK, 0, 0, 6, 0))
  chest:resume()
  goblin:become "barrel"
  t:ticks(1)
  t:equal({ tiles.standable(3, 0), tiles.standable(6, 0), tiles.crowd(6, 0) }, { false, false, 0 })
  chest:become "orc"
  t:ticks(1)
  t:equal({ tiles.standable(3, 0), tiles.crowd(3, 0), chest.team }, { true, 1, 2 })
end)

test("one who is resumed on a taken tile steps aside", function(t)
  local hero, dwarf = board.draw(t, "B D . .")
  dwarf:suspend()
  board.order(t, 1, 0)
  dwarf:resume()
  t:ticks(1)
  t:ok(hero:distance(dwarf) == 1)
end)

test("a hero with no pack, health or name still takes a turn", function(t)
  local hero, dummy = board.draw(t, "B . d")
  for _, name in ipairs { "pack", "health", "info" } do
    hero:remove(name)
  end
  board.order(t, 2, 0)
  t:shows "Barbarian"
  t:ok(dummy.health.left >= 99 and match.turn.acted)
end)

test("bots' campaigns stand up to a meddler", function(t)
  for seed = 1, 14 do
    meddled(t, seed, 400)
  end
end)
