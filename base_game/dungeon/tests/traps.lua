local board = require "dungeon.tests.lib.board"
local figures = require "dungeon.rules.figures"
local match = require "dungeon.rules.match"
local plans = require "dungeon.rules.plans"
local tiles = require "dungeon.rules.tiles"

test("a pit deals 1, ends the turn, costs a die while inside and stays open", function(t)
  local hero, dwarf = board.draw(t, "B p . . D")
  board.order(t, 3, 0)
  t:equal({ board.at(hero), hero.health.left, match.turn.creature }, { { 1, 0 }, 7, dwarf })
  t:equal({ figures.get(hero, "attack"), figures.get(hero, "defence") }, { 2, 1 })
  board.end_turn(t)
  board.order(t, 3, 0)
  t:equal({ figures.get(hero, "attack"), board.name("trigger", 1, 0) }, { 3, "open_pit" })
end)

test("a spear stops the walk, deals 1 on a hit, and is spent", function(t)
  board.draw(t, "B")
  local hurt = board.share(200, function()
    local hero = board.redraw "B s . ."
    board.order(t, 3, 0)
    t:equal({ board.at(hero), board.name("trigger", 1, 0) }, { { 1, 0 }, "spent_spear" })
    t:ok(hero.health.left >= 7)
    return hero.health.left == 7
  end)
  t:near(hurt, 0.5, 0.1)
end)

test("a falling block rolls 3 dice with no defence, and blocks its tile for good", function(t)
  local hero = board.draw(t, "B . f .\n# . . .")
  board.order(t, 3, 0)
  local roll = board.logged("Falling block ").roll
  t:equal({ #roll.attack, #roll.defence }, { 3, 0 })
  t:equal({ board.at(hero), board.name("furniture", 2, 0), match.round }, { { 1, 0 }, "rubble", 2 })
  t:equal({ tiles.standable(2, 0), board.name("trigger", 2, 0) }, { false })
end)

test("an alarm calls the wandering monster", function(t)
  board.draw(t, "B A . . .", { legend = { A = "alarm" } })
  board.order(t, 4, 0)
  t:equal(board.name("creature", 2, 0), "goblin")
end)

test("a trapped chest stings whoever opens it", function(t)
  local hero = board.draw(t, "B c")
  board.put("needle", 1, 0)
  board.order(t, 1, 0)
  t:equal({ hero.health.left, board.conditions(hero), board.count(hero, "coin") }, { 7, { "poisoned" }, 60 })
end)

test("a chest's trap, once found, is disarmed before the chest is opened", function(t)
  board.draw(t, "D c")
  board.put("needle", 1, 0)
  board.order(t, 0, 0)
  board.end_turn(t)
  t:equal(plans.make({ x = 1, y = 0 }).verb, "disarm")
  board.order(t, 1, 0)
  board.end_turn(t)
  t:equal(plans.make({ x = 1, y = 0 }).verb, "loot")
end)

test("routes go round a trap once it is found", function(t)
  local hero = board.draw(t, "B p .\n. . .")
  board.order(t, 0, 0)
  board.order(t, 2, 0)
  t:equal({ board.at(hero), hero.health.left, match.turn.steps }, { { 2, 0 }, 8, 4 })
end)

test("with no way round, a walk ends before the trap and says so", function(t)
  local hero = board.draw(t, "B . O .")
  board.order(t, 3, 0)
  t:equal(board.at(hero), { 1, 0 })
  t:refused("order", { x = 3, y = 0 }, "trap_in_way")
end)

test("a jump succeeds 1 time in 2, and a failure lands in the trap", function(t)
  board.draw(t, "B")
  local cleared = board.share(300, function()
    local hero = board.redraw "B O ."
    board.order(t, 1, 0)
    t:equal(hero.health.left, hero:cell() == 2 and 8 or 7)
    return hero:cell() == 2
  end)
  t:near(cleared, 0.5, 0.08)
  board.redraw "B O"
  t:refused("order", { x = 1, y = 0 }, "no_landing")
end)

test("the dwarf disarms 5 times in 6, and others need tools, for 1 in 2", function(t)
  board.draw(t, "B")
  local function disarms(who, tool)
    return board.share(300, function()
      local hero = board.redraw(who .. " s .")
      board.order(t, 0, 0)
      board.end_turn(t)
      if tool then
        t:refused("order", { x = 1, y = 0, how = "disarm" }, "cannot_disarm")
        board.give(hero, tool)
      end
      board.order(t, 1, 0)
      return board.name("trigger", 1, 0) == nil
    end)
  end
  t:near(disarms "D", 5 / 6, 0.06)
  t:near(disarms("E", "tools"), 1 / 2, 0.08)
end)

test("the dungeon's own creatures do not set off its traps", function(t)
  local _, goblin = board.draw(t, "B . p . g")
  board.end_turn(t)
  t:equal({ board.at(goblin), board.name("trigger", 2, 0) }, { { 1, 0 }, "pit" })
end)

test("a trigger for one team lets another pass", function(t)
  local options = { setup = { campaign = "rivals" }, legend = { D = { "dwarf", team = 2 } } }
  local lion, raven = board.draw(t, "B . . . D", options)
  board.put("pit", 2, 0, { trigger = { teams = { 2 } } })
  board.order(t, 3, 0)
  board.order(t, 0, 0)
  board.end_turn(t)
  board.order(t, 1, 0)
  t:equal({ lion.health.left, board.at(raven), raven.health.left }, { 8, { 2, 0 }, 6 })
end)

test("a scrying rune reveals the map, but not its secrets", function(t)
  board.draw(t, "B R|. p", { legend = { R = "scrying_rune" } })
  t:equal(grid.explored(1, 3, 0), false)
  board.order(t, 1, 0)
  t:equal(grid.explored(1, 3, 0), true)
  t:refused("order", { x = 3, y = 0, how = "jump" }, "nothing")
end)

test("a search finds a hidden lever, but not a trigger that only tells a story", function(t)
  board.draw(t, "B . w", { legend = { w = "whisper" } })
  board.put("lever", 1, 0, { trigger = { hidden = true } })
  t:equal(plans.make({ x = 1, y = 0 }).verb, "walk")
  board.order(t, 0, 0)
  t:equal({ plans.make({ x = 1, y = 0 }).verb, board.logged "Whisper" }, { "work" })
end)

prototype "test_ward" {
  extends = "any_trap",
  info = { name = "Ward" },
  trigger = { on_enter = { { effects = { { effect = "push", amount = 1 } } } } },
}

test("one who is turned back goes past the friends that it came through", function(t)
  for text, back in pairs {
    ["B . x . ."] = { 1, 0 },
    ["B D x . ."] = { 0, 0 },
    ["B . D E W x ."] = { 1, 0 },
    ["B # # #\nD E x ."] = { 0, 0 },
  } do
    local hero = board.draw(t, text, { legend = { x = "test_ward" } })
    local x, y = world.all("trigger")[1]:cell()
    board.order(t, x + 1, y)
    t:equal(board.at(hero), back, text)
  end
end)

test("a falling block leaves its victim on the near side, however long the queue behind", function(t)
  local hero = board.draw(t, "B D E W f . .")
  board.order(t, 6, 0)
  t:equal({ board.name("furniture", 4, 0), board.at(hero) }, { "rubble", { 0, 0 } })
end)
