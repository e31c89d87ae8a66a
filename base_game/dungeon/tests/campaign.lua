local board = require "dungeon.tests.lib.board"
local combat = require "dungeon.rules.combat"
local generator = require "dungeon.rules.generator"
local levels = require "dungeon.rules.levels"
local lists = require "core.rules.lists"
local map_check = require "dungeon.rules.map_check"
local match = require "dungeon.rules.match"
local turns = require "dungeon.rules.turns"
local wandering = require "dungeon.tests.lib.wandering"

local function level(name, need, goals)
  prototype(name) { info = { name = name }, level = { need = need, goals = goals, reward = 10 } }
end
level("test_leave", "all", { { goal = "leave" } })
level("test_hold", "all", { { goal = "hold", item = "jade_idol", text = "Hold it" }, { goal = "leave" } })
level("test_any", "any", {
  { goal = "kill", keyword = "undead" },
  { goal = "reach", x = 3, y = 0 },
  { goal = "survive", rounds = 2 },
})

test(
  "a level is won when the last survivor leaves; they recover, keep their things and bank their coins",
  function(t)
    local hero, wizard, dwarf = board.draw(t, "B W . > D", { level = "test_leave" })
    combat.wound(dwarf, 99)
    board.give(hero, "coin", 70)
    board.give(hero, "helmet")
    hero.health.left = 1
    board.order(t, 3, 0)
    t:equal({ match.teams[1].bank, match.level.short }, { 70, "test_leave" })
    board.use(t, "courage", wizard)
    board.order(t, 3, 0)
    t:equal(
      { match.level.short, match.teams[1].bank, match.teams[1].members },
      { "town", 80, { hero, wizard } }
    )
    t:equal(
      { hero.health.left, board.count(hero, "helmet"), wizard.creature.spent, wizard.creature.borne },
      { 8, 1, {}, {} }
    )
  end
)

test("the town is walked freely, and its road takes the whole party to the next level", function(t)
  t:start { setup = { animated = false } }
  levels.conclude(1)
  turns.advance()
  board.order(t, 17, 6)
  t:equal({ match.level.short, match.number, #match.teams[1].members }, { "gaol", 2, 4 })
end)

test("an exit stays shut until the rest of the quest is done", function(t)
  local hero = board.draw(t, "B >", { level = "test_hold" })
  t:equal(t:refused("order", { x = 1, y = 0 }, "quest_unfinished"), "Not yet. First: Hold it.")
  board.give(hero, "jade_idol")
  board.order(t, 1, 0)
  t:equal({ match.level.short, board.count(hero, "jade_idol") }, { "town", 0 })
end)

test("any one goal can win: a kill, a tile, or surviving", function(t)
  for _, way in ipairs { "kill", "reach", "survive" } do
    local _, skeleton = board.draw(t, "B . . .|k", { level = "test_any" })
    board.end_turn(t)
    t:equal(match.level.short, "test_any")
    if way == "kill" then combat.wound(skeleton, 1) end
    t:ticks(1)
    if way == "reach" then board.order(t, 3, 0) end
    if way == "survive" then board.end_turn(t) end
    t:equal(match.level.short, "town", way)
  end
end)

test("the game is lost with the last hero, and won with the last level", function(t)
  combat.wound(board.draw(t, "B ."), 99)
  t:ticks(1)
  t:equal(world.outcome(), { result = "lost", level = 1 })
  t:start { setup = { level = 5 } }
  combat.wound(
    lists.find(world.all "creature", function(who)
      return who.prototype.short == "morvane"
    end),
    99
  )
  t:ticks(1)
  t:equal(world.outcome(), { result = "won", team = "The heroes", level = 5 })
end)

test("heroes are dealt round the seats, up to the campaign's limit, and each plays only its own", function(t)
  t:start { setup = { players = 3 } }
  t:equal(
    lists.map(match.teams[1].members, function(who)
      return who.owner.seat.number
    end),
    { 1, 2, 3, 1 }
  )
  t:refused("end_turn", {}, "not_your_turn", world.players()[2])
  t:start { setup = { players = 8 } }
  t:equal(#world.players(), 4)
end)

test("rival teams arrive apart, play in order, fight, and leave only by their own stairs", function(t)
  t:start { setup = { campaign = "rivals", animated = false } }
  t:equal({ grid.explored(1, 2, 9), grid.explored(1, 24, 9), grid.explored(2, 24, 9) }, { true, false, true })
  local legend = { D = { "dwarf", team = 2 }, L = "lions_stairs", R = "ravens_stairs" }
  local lion, raven = board.redraw("L . B . D . R", { level = "idol_shrine", legend = legend })
  board.give(lion, "jade_idol")
  board.end_turn(t)
  t:equal(match.turn.creature, raven)
  lion.health.left = 1
  raven:configure("creature", { attack = 40 })
  board.order(t, 2, 0)
  board.order(t, 2, 0)
  board.end_turn(t)
  board.order(t, 0, 0)
  t:equal({ board.count(raven, "jade_idol"), raven:suspended() }, { 1, false })
  board.order(t, 6, 0)
  t:equal(world.outcome().team, "The Ravens")
end)

test("endless levels go on, with a town after every second", function(t)
  t:start { setup = { campaign = "endless" } }
  local names = {}
  for i = 1, 6 do
    levels.conclude(1)
    names[i] = match.level.short .. match.number
  end
  t:equal(names, { "depths2", "town2", "depths3", "depths4", "town4", "depths5" })
end)

test("the same seed makes the same level, and another seed another", function(t)
  local function made(seed)
    t:start { seed = seed }
    return generator.make(prototypes.get "chambers", 3)
  end
  t:equal(made(1), made(1))
  t:ok(#made(1).things ~= #made(2).things)
end)

test("every generated level passes the checks for a designed one", function(t)
  for number = 1, 120 do
    local layout = generator.make(prototypes.get "chambers", number % 12 + 1)
    map_check.run(
      layout,
      { { goal = "leave" }, { goal = "kill", keyword = "", text = "all" } },
      { 1 },
      function(message, x, y)
        t:ok(false, string.format("level %d at (%d, %d): %s", number, x, y, message))
      end
    )
  end
end)

test("the bot explores, loots, fights, heals and leaves, and then hires and shops", function(t)
  local hero = board.draw(t, "c B .+. . g .\n            =\n# # # # > . .", { level = "test_leave" })
  hero.health.left, match.teams[1].bank = 3, 1250
  board.give(hero, "healing_potion")
  t:bots()
  t:wait(300, function()
    return match.interlude
  end)
  t:equal({ board.count(hero, "healing_potion"), match.teams[1].bank }, { 0, 1320 })
  t:wait(300, function()
    return not match.interlude
  end)
  t:ok(match.teams[1].bank < 200 and #hero.pack.stacks > 1)
  t:equal({ #match.teams[1].members, #hero.creature.perks }, { 4, 1 })
end)

test("the bot finds a secret door when there is no other way", function(t)
  board.draw(t, "B . .\n# # .\n> .:.", { level = "test_leave" })
  t:bots()
  t:wait(200, function()
    return match.interlude
  end)
end)

test("games of half-random play come to an end", function(t)
  wandering(t, 1, { level = 2 })
  wandering(t, 2, { campaign = "dungeon:rivals" })
end)

test("the bot lets itself out of a vault, and gives up in a sealed room", function(t)
  for text, result in pairs { ["< >L. E"] = "town", ["< >|. E"] = "lost" } do
    board.draw(t, text, { level = "test_leave" })
    t:bots()
    t:wait(600, function()
      return world.outcome() or match.interlude
    end)
    t:equal(world.outcome() and world.outcome().result or match.level.short, result)
  end
end)

prototype "test_bare" { extends = "any_campaign", campaign = { levels = { "test_leave" } } }
prototype "test_empty" { campaign = { levels = { "cellars" } } }

test("a campaign that cannot be played is refused in a sentence", function(t)
  for campaign, sentence in pairs {
    any_campaign = "That campaign has no levels yet.",
    test_empty = "That campaign has no teams yet.",
    test_bare = "That level has no map yet.",
  } do
    t:fails(function()
      t:start { setup = { campaign = campaign } }
    end, sentence)
  end
end)
