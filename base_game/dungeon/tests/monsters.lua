local board = require "dungeon.tests.lib.board"
local combat = require "dungeon.rules.combat"
local lists = require "core.rules.lists"

test("monsters sleep until they are seen or hurt", function(t)
  local hero, seen, unseen, stung = board.draw(t, "B . . g|d|d")
  combat.wound(stung, 1, hero)
  t:equal({ seen.creature.awake, unseen.creature.awake, stung.creature.awake }, { true, false, true })
end)

test("a monster closes in and strikes", function(t)
  local _, goblin = board.draw(t, "B . . . . . . . . . . . . . . g")
  board.end_turn(t)
  t:equal({ board.at(goblin), board.logged "Goblin" }, { { 5, 0 } })
  board.end_turn(t)
  t:equal({ board.at(goblin), #board.logged("Goblin").roll.attack }, { { 1, 0 }, 2 })
end)

test("a monster follows round a corner to where it last saw its enemy", function(t)
  local _, goblin = board.draw(t, "B . . . g\n. # # # #\n. # # # #\n. . . . .")
  board.order(t, 0, 3)
  board.end_turn(t)
  t:equal(board.at(goblin), { 0, 2 })
end)

test("a monster does not know where an enemy that it never saw has gone", function(t)
  local _, goblin = board.draw(t, "B . . g\n. # # #\n. . . .\n# # # .\n. . . .")
  board.order(t, 0, 2)
  board.order(t, 3, 2)
  board.order(t, 3, 4)
  board.moves(20)
  board.order(t, 0, 4)
  goblin:configure("creature", { move = 30 })
  board.end_turn(t)
  t:equal(board.logged "Goblin", nil)
end)

test("monsters flank", function(t)
  local _, first, second = board.draw(t, ". . . . . .\n. B . . g g\n. . . . . .")
  board.end_turn(t)
  t:equal({ board.at(first), board.at(second) }, { { 0, 1 }, { 2, 1 } })
end)

test("a monster strikes the weakest enemy that it can reach", function(t)
  board.draw(t, "B . . g . . W")
  board.end_turn(t)
  board.end_turn(t)
  t:ok(board.logged "Wizard" and not board.logged "Barbarian")
end)

test("an archer shoots through bars, and moves to get a line of fire", function(t)
  local _, archer = board.draw(t, "B . .!. . a")
  board.end_turn(t)
  t:ok(board.logged "Goblin archer")
  t:equal(board.at(archer), { 5, 0 })
  _, _, archer = board.redraw "B . . d . a\n. . . . . ."
  board.end_turn(t)
  t:ok(board.logged "Goblin archer")
  t:equal(select(2, archer:cell()), 1)
end)

test("a shaman casts at its enemy, and heals a wounded friend", function(t)
  local hero, _, dummy = board.draw(t, "B!. S d", { legend = { S = "orc_shaman" } })
  board.end_turn(t)
  board.end_turn(t)
  t:equal({ hero.health.left, dummy.health.left }, { 7, 100 })
  dummy.health.left = 50
  board.end_turn(t)
  t:equal(dummy.health.left, 54)
end)

test("an orc opens a door to get at its enemy, and a goblin cannot", function(t)
  for monster, door in pairs { o = "open_door_right", g = "door_right" } do
    board.draw(t, "B!" .. monster .. "\n.+.")
    board.end_turn(t)
    t:equal(board.name("right", 0, 1), door)
  end
end)

test("the gaoler hurls a hero away", function(t)
  local hero = board.draw(t, ". . . B G", { legend = { G = "gaoler" } })
  board.end_turn(t)
  t:equal({ board.at(hero), hero.health.left }, { { 0, 0 }, 7 })
end)

test("the boss raises the dead and drains life, and his dead fall with him", function(t)
  local hero, king = board.draw(t, "B!K . .", { legend = { K = "morvane" } })
  king.health.left = 3
  board.end_turn(t)
  t:equal(#lists.filter(world.all "creature", function(who)
    return who.prototype.short == "skeleton" and who.team == king.team
  end), 2)
  board.end_turn(t)
  t:equal({ board.logged "casts Drain life" ~= nil, king.health.left }, { true, 4 })
  combat.wound(king, 99, hero)
  t:equal(world.all "creature", { hero })
end)
