local board = require "dungeon.tests.lib.board"
local match = require "dungeon.rules.match"
local movement = require "dungeon.rules.movement"

test("a creature steps along sides, as far as its moves allow", function(t)
  local hero = board.draw(t, ". . . . . .\nB . . . . .")
  board.moves(4)
  board.order(t, 1, 0)
  t:equal(movement.left(), 2)
  board.order(t, 5, 0)
  t:equal(board.at(hero), { 3, 0 })
  t:refused("order", { x = 5, y = 0 }, "no_moves")
end)

test("one who moves and then acts cannot move again", function(t)
  board.draw(t, "B . . .")
  board.order(t, 1, 0)
  board.order(t, 1, 0)
  t:refused("order", { x = 2, y = 0 }, "no_moves")
  t:refused("order", { x = 1, y = 0 }, "acted")
end)

test("one who acts first may then move", function(t)
  local hero = board.draw(t, "B . . .")
  board.order(t, 0, 0)
  board.order(t, 3, 0)
  t:equal(board.at(hero), { 3, 0 })
end)

test("a creature passes a friend, but does not stop on one", function(t)
  local hero = board.draw(t, "B . D . .")
  board.moves(2)
  board.order(t, 4, 0)
  t:equal(board.at(hero), { 1, 0 })
  board.moves(4)
  board.order(t, 4, 0)
  t:equal(board.at(hero), { 4, 0 })
end)

test("an enemy bars the way", function(t)
  board.draw(t, "B d . .")
  t:refused("order", { x = 3, y = 0 }, "no_route")
end)

test("a walk stops at a newly seen enemy, and backs up off a friend", function(t)
  local text = [[
    B . D . .
    # # . # #
    # # . # #
    # # . # #
    # # d # #]]
  local hero, dwarf = board.draw(t, text, { setup = { sight = "creature" } })
  board.order(t, 4, 0)
  t:equal({ board.at(hero), board.at(dwarf) }, { { 1, 0 }, { 2, 0 } })
  t:equal(movement.left(), 11)
  t:ok(board.logged("spots an enemy", hero.creature.fog))
end)

test("with animation a walk takes a tick a step, and nothing else may be ordered meanwhile", function(t)
  local hero = board.draw(t, "B . . . .", { setup = { animated = true } })
  board.order(t, 4, 0)
  t:equal(board.at(hero), { 1, 0 })
  t:refused("end_turn", {}, "busy")
  t:ticks(4)
  t:equal(board.at(hero), { 4, 0 })
  t:command "end_turn"
end)

test("members take their turns in order, and one may go first before another has begun", function(t)
  local barbarian, dwarf, elf = board.draw(t, "B D E .")
  local rolled = barbarian.creature.rolled
  t:command("activate", { creature = elf })
  board.order(t, 3, 0)
  t:refused("activate", { creature = dwarf }, "begun")
  t:command "end_turn"
  t:equal({ match.turn.creature, match.turn.rolled }, { barbarian, rolled })
  t:refused("activate", { creature = elf }, "not_due")
  board.end_turn(t)
  board.end_turn(t)
  t:equal({ match.round, match.turn.creature }, { 2, barbarian })
end)

test("a door is free to open, and turns into an open one", function(t)
  local hero = board.draw(t, "B .+. .")
  t:refused("order", { x = 2, y = 0 }, "unexplored")
  board.order(t, 1, 0, { edge = "right" })
  t:equal({ board.name("right", 1, 0), match.turn.acted }, { "open_door_right", false })
  board.order(t, 3, 0)
  t:equal(board.at(hero), { 3, 0 })
end)

test("a locked door takes a key", function(t)
  local hero = board.draw(t, "BL.")
  board.order(t, 0, 0, { edge = "right" })
  t:equal(board.name("right", 0, 0), "locked_door_right")
  t:ok(board.logged "It is locked")
  board.give(hero, "iron_key")
  board.order(t, 0, 0, { edge = "right" })
  t:equal({ board.name("right", 0, 0), board.count(hero, "iron_key") }, { "open_door_right", 0 })
end)

test("a lever raises the portcullis", function(t)
  board.draw(t, "l . BH. .")
  t:refused("order", { x = 4, y = 0 }, "no_route")
  board.order(t, 0, 0)
  t:equal(
    { board.name("trigger", 0, 0), board.name("right", 2, 0) },
    { "pulled_lever", "raised_portcullis_right" }
  )
  board.order(t, 4, 0)
end)

test("a secret door is a wall until it is searched for, in sight and within 12 tiles", function(t)
  board.draw(t, ".:B . . . . . . . . . . . . .:.\n  - -\n# .:.")
  t:refused("order", { x = 0, y = 0, edge = "right" }, "nothing")
  board.order(t, 1, 0)
  t:refused("order", { x = 14, y = 0, edge = "right" }, "nothing")
  t:refused("order", { x = 1, y = 1, edge = "right" }, "nothing")
  board.order(t, 0, 0, { edge = "right" })
  t:equal(board.name("right", 0, 0), "passage_right")
end)

test("a refused order says why", function(t)
  board.draw(t, "B I|.")
  t:equal(t:refused("order", { x = 1, y = 0 }, "blocked"), "Pillar is in the way, and holds nothing.")
  t:equal(t:refused("order", { x = 2, y = 0 }, "unexplored"), "Nobody has seen that place.")
  t:refused("order", { x = -1e9, y = 1e9 }, "unexplored")
  t:refused("order", { x = 0, y = 0, how = "jump" }, "nothing")
  t:refused("order", { x = 0 }, "bad_argument")
end)

test("a creature can step through a curtain into the unknown, and feels an enemy behind one", function(t)
  local hero = board.draw(t, "B .). .)d")
  t:refused("order", { x = 3, y = 0 }, "unexplored")
  board.order(t, 2, 0)
  board.order(t, 3, 0)
  board.order(t, 4, 0)
  t:equal({ board.at(hero), match.turn.acted }, { { 3, 0 }, true })
end)
