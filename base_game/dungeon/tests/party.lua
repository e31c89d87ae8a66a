-- With no enemy about the party goes together, and in a fight a spent turn ends by itself.
local board = require "dungeon.tests.lib.board"
local match = require "dungeon.rules.match"
local tiles = require "dungeon.rules.tiles"

local function columns(...)
  local all = {}
  for i, who in ipairs { ... } do
    all[i] = who:cell()
  end
  return all
end

local function lead(t, who)
  t:command("activate", { creature = who, lead = true }, who.owner)
end

test("one click leads the party any distance, even after the leader has acted", function(t)
  local hero, dwarf, elf = board.draw(t, "B D E" .. (" ."):rep(16))
  board.order(t, 0, 0)
  t:click(18, 0)
  t:equal({ columns(hero, elf, dwarf)[1], math.min(elf:cell(), (dwarf:cell())) }, { 18, 16 })
  t:equal({ match.turn.creature, match.turn.acted, match.round }, { hero, false, 2 })
end)

test(
  "the party closes up before a far door is opened, and every hero has a turn for what is behind it",
  function(t)
    local dwarf, hero = board.draw(t, "D B . . . . .+. d")
    lead(t, hero)
    board.moves(2)
    t:click(6.5, 0)
    t:shows "Lead the party 5, then open the door"
    t:click(6.5, 0)
    t:equal({ columns(dwarf, hero), board.name("right", 6, 0) }, { { 5, 6 }, "open_door_right" })
    t:refused("march", { x = 2, y = 0 }, "enemy_about")
    board.end_turn(t)
    t:equal({ match.turn.creature, match.round }, { dwarf, 1 })
  end
)

test("a march stops at a new enemy, and at a trap", function(t)
  local hero = board.draw(t, "B . . . . .\nD # # # . #\n# # # # . #\n# # # # . #\n# # # # d #")
  t:command("march", { x = 5, y = 0 })
  t:equal(board.at(hero), { 4, 0 })
  hero = board.draw(t, "B . . s . . .\nD # # # # # #")
  t:command("march", { x = 6, y = 0 })
  t:equal(board.at(hero), { 3, 0 })
end)

test("nobody is led across a known trap, and another hero can take the lead", function(t)
  local dwarf, hero = board.draw(t, "D . O B . . .")
  lead(t, hero)
  t:command("march", { x = 6, y = 0 })
  t:equal({ columns(dwarf, hero), dwarf.health.left }, { { 0, 6 }, 7 })
  lead(t, dwarf)
  t:equal({ match.turn.creature, match.turn.steps }, { dwarf, 0 })
end)

test("a monster that can neither come nor shoot does not hold the party up", function(t)
  board.draw(t, "B . .!g")
  t:command("march", { x = 1, y = 0 })
  board.draw(t, "B . .!a")
  t:refused("march", { x = 1, y = 0 }, "enemy_about")
end)

test("a move under a spell is made alone", function(t)
  local elf = board.draw(t, "E .|. .")
  board.use(t, "rock_walk", elf)
  t:refused("march", { x = 1, y = 0 }, "own_move")
end)

test("with other players, a march takes only one's own heroes, and starts no new round", function(t)
  local hero, dwarf = board.draw(t, "B . . . . .\nD . . . . .", { setup = { players = 2 } })
  dwarf.owner = world.players()[2]
  t:command("march", { x = 4, y = 0 })
  board.order(t, 4, 0)
  t:equal({ columns(hero, dwarf), match.round }, { { 4, 0 }, 1 })
  t:refused("march", { x = 1, y = 0 }, "no_moves")
end)

test("the party takes an exit together, but for one who is cut off", function(t)
  local hero, dwarf, elf = board.draw(t, "B D . . >|E")
  t:click(4, 0)
  t:click(4, 0)
  t:equal({ hero:suspended(), dwarf:suspended(), elf:suspended() }, { true, true, false })
end)

test("a spent turn ends by itself only when asked to, and not while a potion would help", function(t)
  for _, case in ipairs {
    { "never", 8, true },
    { "spent", 8, false },
    { "spent", 3, true },
    { "always", 3, false },
  } do
    local hero = board.draw(t, "B . d\nD . .")
    board.give(hero, "healing_potion")
    hero.health.left = case[2]
    t:command("order", { x = 2, y = 0, finish = case[1] })
    t:equal(match.turn.creature == hero, case[3], case[1])
  end
  local hero = board.draw(t, "B d\nD .")
  t:command("order", { x = 1, y = 0, finish = "spent" })
  t:equal(match.turn.creature, hero, "one who has not moved still may")
end)

test("after the tutorial, a click that spends a turn ends it", function(t)
  local _, _, dwarf = board.draw(t, "B . d\nD . .")
  t:click(2, 0)
  t:press "Skip all"
  t:click(2, 0)
  t:equal(match.turn.creature, dwarf)
end)

test("after the tutorial, a door or a chest takes one click while no enemy is about", function(t)
  local hero = board.draw(t, "b B .+. d\n# . # # .+.")
  t:click(0, 0)
  t:press "Skip all"
  t:press "Cancel"
  t:click(2.5, 0)
  t:equal(board.name("right", 2, 0), "open_door_right")
  t:click(4.5, 1)
  t:equal(board.at(hero), { 2, 0 })
  board.redraw "b B"
  t:click(0, 0)
  t:equal(world.all("furniture")[1].furniture.searched, true)
end)

test("End all passes the round", function(t)
  local hero = board.draw(t, "B D E . d")
  t:press "End all"
  t:equal({ match.turn.creature, match.round }, { hero, 2 })
end)

test("a locked door opens from inside, and only from there", function(t)
  local function try(text, x)
    board.draw(t, text)
    board.order(t, x, 0, { edge = "right" })
    return board.name("right", x, 0) == "open_door_right"
  end
  t:equal({ try("< BL.", 1), try("< .LB", 1), try("BL.+.:<", 0) }, { false, true, true })
  t:equal({ try("<LBL.", 0), try("<LBL.", 1) }, { true, false })
  t:equal(tiles.wall("right", 1, 0).prototype.short, "locked_door_right")
end)

test("giving up asks first, and loses only those who are still on the board", function(t)
  local hero, elf = board.draw(t, "B >|E", { level = "any_level" })
  board.order(t, 1, 0)
  t:press "Give up"
  t:shows "These will be lost for good: Elf."
  t:press "Play on"
  t:ok(elf:alive())
  t:press "Give up"
  t:press "Yes, give up"
  t:equal({ match.level.short, match.teams[1].members }, { "town", { hero } })
  t:command("abandon", {})
  t:equal(world.outcome().result, "lost")
end)

test("one player cannot give up another's heroes", function(t)
  t:start { setup = { players = 2 } }
  local guest = world.players()[2]
  t:command("abandon", {}, guest)
  t:equal({ world.outcome() == nil, match.turn.creature.owner }, { true, world.players()[1] })
  t:refused("abandon", {}, "nobody_left", guest)
end)
