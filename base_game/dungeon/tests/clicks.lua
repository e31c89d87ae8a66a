local board = require "dungeon.tests.lib.board"
local match = require "dungeon.rules.match"

-- The first click shows the plan and changes nothing; the second carries it out.
local function twice(t, x, y, plan)
  local who = match.turn.creature
  local before = { board.at(who), #match.log }
  t:click(x, y)
  t:shows(plan)
  t:equal({ board.at(who), #match.log }, before)
  t:click(x, y)
end

test("in a fight, clicking floor walks, as far as the moves allow", function(t)
  local hero = board.draw(t, "B . . . . . d")
  board.moves(4)
  twice(t, 2, 0, "Walk 2")
  twice(t, 5, 0, "Walk 2 of the way")
  t:equal(board.at(hero), { 4, 0 })
end)

test("a click somewhere else changes the plan, and Cancel drops it", function(t)
  local hero = board.draw(t, "B . . . d")
  t:click(3, 0)
  t:click(2, 0)
  t:shows "Walk 2"
  t:press "Cancel"
  t:click(2, 0)
  t:equal(board.at(hero), { 0, 0 })
  t:press "Do it"
  t:equal(board.at(hero), { 2, 0 })
end)

test("clicking an enemy walks up and strikes it, and shows the dice", function(t)
  local hero = board.draw(t, "B . . d")
  twice(t, 3, 0, "Walk 2, then strike Dummy: 3 dice against 0, 88% to wound")
  t:equal(board.at(hero), { 2, 0 })
  t:shows(board.logged("Dummy").text)
end)

test("clicking an enemy shoots it with no walk, if the weapon reaches", function(t)
  local hero = board.draw(t, "B . . d")
  hero.pack.stacks = {}
  board.give(hero, "crossbow")
  twice(t, 3, 0, "Shoot Dummy")
  t:equal({ board.at(hero), match.turn.acted }, { { 0, 0 }, true })
end)

test("clicking near a door opens it, on either edge", function(t)
  board.draw(t, "B .+.\n=    \n. # #")
  twice(t, 1.25, 0.3, "Walk 1, then open the door")
  twice(t, 0.2, 0.75, "open the door")
  t:equal(
    { board.name("right", 1, 0), board.name("bottom", 0, 0) },
    { "open_door_right", "open_door_bottom" }
  )
end)

test("clicking a lever works it", function(t)
  board.draw(t, "B . l")
  twice(t, 2, 0, "use the lever")
  t:equal(board.name("trigger", 2, 0), "pulled_lever")
end)

test("clicking furniture searches it, on any of its tiles", function(t)
  board.draw(t, "B . T .\n. . . .")
  twice(t, 3, 1, "search the table for treasure")
  t:equal(world.all("furniture")[1].furniture.searched, true)
end)

test("clicking the active creature looks for traps; clicking a trap offers each way past", function(t)
  local dwarf = board.draw(t, "D s .")
  twice(t, 0, 0, "Look for traps and secret doors")
  t:shows "Dwarf finds: Spear trap."
  t:press "End turn"
  t:click(1, 0)
  t:shows "Disarm the spear trap: works 5 times in 6"
  t:press "Jump"
  t:shows "Jump the spear trap"
  t:press "Step on it"
  t:click(1, 0)
  t:equal({ board.at(dwarf), board.name("trigger", 1, 0) }, { { 1, 0 }, "spent_spear" })
end)

test("clicking a team-mate swaps items", function(t)
  local hero = board.draw(t, "B . D")
  twice(t, 2, 0, "swap items with Dwarf")
  t:press "Short sword"
  t:equal(board.count(hero, "short_sword"), 1)
  t:press "Close"
  t:hides "Take from Dwarf"
end)

test("clicking a merchant opens the shop, where a refusal says why", function(t)
  local hero = board.draw(t, "B . m")
  match.teams[1].bank = 250
  twice(t, 2, 0, "trade with Brenna")
  t:press "Battle axe"
  t:shows "The team cannot afford that."
  t:press "Long sword"
  t:equal(board.count(hero, "long_sword"), 1)
end)

test("a shop names each thing that a two-handed weapon replaces, with its own price", function(t)
  board.give(board.draw(t, "B . m"), "shield", 1)
  twice(t, 2, 0, "trade with Brenna")
  t:shows "Replaces your broadsword, sold for 125. Replaces your shield, sold for 75."
end)

test("clicking an exit takes it, and one underfoot is a button", function(t)
  local hero, dwarf, elf = board.draw(t, "B . > D E d")
  twice(t, 2, 0, "leave by the stairs")
  dwarf:set_position(2, 0)
  t:press "Leave by the stairs"
  t:equal({ hero:suspended(), dwarf:suspended(), elf:suspended() }, { true, true, false })
end)

test("a spell is a button, and then two clicks on its target", function(t)
  local _, dummy = board.draw(t, "W . d")
  t:press "Ember"
  t:shows "Click a marked target."
  t:click(1, 0)
  t:shows "Pick one of the marked targets"
  twice(t, 2, 0, "At Dummy")
  t:equal(dummy.health.left, 99)
end)

test("an item is a button that says what it does, and can be used or dropped", function(t)
  local hero = board.draw(t, "B .")
  board.give(hero, "haste_potion")
  t:press "Haste potion"
  t:shows "Doubles one move."
  t:press "Use"
  t:press "Broadsword"
  t:press "Drop"
  t:equal({ board.conditions(hero), hero.pack.stacks }, { { "hasted" }, {} })
end)

test("a refused click says why", function(t)
  board.draw(t, "c B . d")
  t:click(0, 0)
  t:shows "No searching with an enemy in sight."
end)

test("a level opens with its introduction", function(t)
  t:ticks(5)
  t:shows "The town will pay for their chief"
  t:press "Begin"
  t:hides "The town will pay for their chief"
  t:press "Story"
  t:shows "The town will pay for their chief"
end)

test("a game that is opened in mid-level does not begin with the introduction", function(t)
  t:ticks(60)
  t:hides "The town will pay for their chief"
  t:start()
  t:command("end_turn", {})
  t:hides "The town will pay for their chief"
end)

test("with several players, the list says whose each hero is", function(t)
  t:start { setup = { players = 2 } }
  t:seat(2, { name = "Bo" })
  t:shows "Bo"
end)

test("the first fight goes as the tutorial says", function(t)
  local function twice_and_wait(x, y, plan)
    twice(t, x, y, plan)
    t:ticks(20)
  end
  t:start { seed = 1 }
  t:press "Begin"
  twice_and_wait(4.4, 7, "open the door")
  twice_and_wait(7, 7, "strike Goblin: 3 dice against 1")
  t:press "End turn"
  t:press "Wizard"
  twice_and_wait(4, 7, "Walk 3")
  t:press "Ember"
  twice_and_wait(9, 9, "At Goblin")
  t:shows "No enemy is about."
end)

test("team-mates share the screen, and rivals pass it", function(t)
  t:start { setup = { campaign = "rivals", players = 4, animated = false } }
  t:press "Begin"
  t:press "End turn"
  t:shows "Wizard"
  t:equal(t.me.player.seat.number, 3)
  t:press "End turn"
  t:shows "Pass the screen to Player 2."
  t:hides "Dwarf"
  t:press "Ready"
  t:shows "Dwarf"
  t:hides "Barbarian"
end)

test("the closing screen takes an outcome that a mod has made up", function(t)
  world.finish "called off"
  t:shows "Play again"
end)

-- In a fight the tutorial shows itself once something is planned.
local function skip_tutorial(t)
  t:click(1, 0)
  t:press "Skip all"
  t:press "Cancel"
end

test("after the tutorial, a blue tile takes one click, and anything further still takes two", function(t)
  local hero = board.draw(t, "B . . . . . . g")
  skip_tutorial(t)
  board.moves(3)
  t:click(5, 0)
  t:equal(board.at(hero), { 0, 0 })
  t:click(2, 0)
  t:equal(board.at(hero), { 2, 0 })
end)

test("after the tutorial, a power with one possible target is aimed at it", function(t)
  board.draw(t, "W . . d")
  skip_tutorial(t)
  t:press "Fire bolt"
  t:press "Cast"
  t:ok(board.logged "casts Fire bolt")
end)
