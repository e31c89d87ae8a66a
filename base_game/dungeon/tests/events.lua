local board = require "dungeon.tests.lib.board"
local figures = require "dungeon.rules.figures"
local lists = require "core.rules.lists"
local match = require "dungeon.rules.match"

prototype "test_lever" { extends = "any_trigger", info = { name = "Test lever" }, look = { cell = { 0, 1 } } }

prototype "test_double" {
  info = { name = "Double" },
  effect = {
    needs = "health",
    run = function(target, values)
      target.health.left = target.health.left * values.options.factor
    end,
  },
}

local function pull(t, x, y, event)
  board.put("test_lever", x, y, { trigger = { on_use = event } })
  board.order(t, x, y, { how = "underfoot" })
end

local function hurt(creatures)
  return lists.map(creatures, function(who, index)
    return who.health.left < who.health.max and index or nil
  end)
end

for _, case in ipairs {
  { "the user", { target = "user" }, { 2 } },
  { "its own tile", { target = "tile" }, { 2 } },
  { "all adjacent", { target = "adjacent", pick = "all" }, { 1, 3 } },
  { "adjacent foes", { target = "adjacent", pick = "all", relation = "foe" }, { 3 } },
  { "foes at range, who shield those behind", { target = "range", pick = "all", relation = "foe" }, { 3 } },
  { "foes in sight", { target = "sight", pick = "all", relation = "foe" }, { 3, 4 } },
  { "the nearest foe", { target = "map", relation = "foe" }, { 3 } },
  { "friends in sight", { target = "sight", pick = "all", relation = "friend" }, { 1, 2 } },
  { "a keyword", { target = "map", pick = "all", keyword = "undead" }, { 5 } },
  { "all but a keyword", { target = "map", pick = "all", without = "undead" }, { 1, 2, 3, 4 } },
} do
  test("an event can target " .. case[1], function(t)
    local creatures = { board.draw(t, "D B d d|M", { legend = { M = "mummy" } }) }
    board.end_turn(t)
    case[2].effects = { { effect = "damage", amount = 1 } }
    pull(t, 1, 0, { case[2] })
    t:equal(hurt(creatures), case[3])
  end)
end

test("events change figures for good, and give and take items", function(t)
  local hero = board.draw(t, "B .")
  pull(t, 0, 0, {
    {
      effects = {
        { effect = "change_figure", figure = "mind", amount = 2 },
        { effect = "change_figure", figure = "body", amount = 1 },
        { effect = "give_item", what = "coin", amount = 150 },
        { effect = "take_item", what = "coin", amount = 20 },
        { effect = "take_item", what = "helmet", text = "No helmet." },
        { effect = "give_item", what = "shield" },
      },
    },
  })
  t:equal({ figures.get(hero, "mind"), hero.health.max, hero.health.left }, { 4, 9, 9 })
  t:equal({ board.count(hero, "coin"), board.count(hero, "shield") }, { 130, 0 })
  t:ok(board.logged "No helmet.")
end)

test("a push stops at a wall, and can end in a trap", function(t)
  local _, dwarf = board.draw(t, "B D . .|.")
  local shove = { { target = "adjacent", effects = { { effect = "push", amount = 5 } } } }
  pull(t, 0, 0, shove)
  t:equal(board.at(dwarf), { 3, 0 })
  _, dwarf = board.redraw "B D p . ."
  pull(t, 0, 0, shove)
  t:equal({ board.at(dwarf), dwarf.health.left }, { { 2, 0 }, 6 })
end)

test("a teleport lands on the nearest free tile", function(t)
  local hero = board.draw(t, "B|. D")
  pull(t, 0, 0, { { effects = { { effect = "teleport", x = 2, y = 0 } } } })
  t:equal(board.at(hero), { 1, 0 })
end)

test("a creature can turn into another type, and keeps its place and team", function(t)
  local _, goblin = board.draw(t, "B . g")
  pull(t, 0, 0, { { target = "sight", relation = "foe", effects = { { effect = "become", what = "orc" } } } })
  t:equal({ board.name("creature", 2, 0), goblin.team, figures.get(goblin, "attack") }, { "orc", 2, 3 })
end)

test("events spawn, reveal and end the turn", function(t)
  board.draw(t, "B . .|. . . .")
  local effects = { { effect = "spawn", what = "test_dummy", amount = 2 }, { effect = "reveal", amount = 4 } }
  pull(t, 0, 0, { { effects = effects }, { effects = { { effect = "finish_turn" } } } })
  t:equal({ #world.all "creature", match.round }, { 3, 2 })
  t:equal({ grid.explored(1, 4, 0), grid.explored(1, 5, 0) }, { true, false })
end)

test("leaving the map takes a hero off as an exit does, and removes a monster", function(t)
  local hero, _, goblin = board.draw(t, "B D|g")
  local leave = { { effect = "leave_map" } }
  pull(t, 0, 0, { { target = "map", relation = "foe", effects = leave }, { effects = leave } })
  t:equal({ hero:alive(), hero:suspended(), goblin:alive() }, { true, true, false })
end)

test("a flag lets an event happen once", function(t)
  board.draw(t, "B S . . .\n# . . . .", { legend = { S = "kings_seal" } })
  match.turn.creature:configure("creature", { passes_creatures = 1 })
  board.order(t, 1, 0)
  board.order(t, 4, 0)
  board.order(t, 1, 0)
  t:equal({ #world.all "creature", match.flags.seal_broken }, { 3, 1 })
end)

test("a trigger answers being left", function(t)
  board.draw(t, "B . .")
  board.put(
    "test_lever",
    1,
    0,
    { trigger = { on_leave = { { effects = { { effect = "show_text", text = "Click." } } } } } }
  )
  board.order(t, 1, 0)
  t:equal(board.logged "Click.", nil)
  board.order(t, 2, 0)
  t:ok(board.logged "Click.")
end)

test("a mod can add an effect", function(t)
  local hero = board.draw(t, "B .")
  hero.health.left = 2
  pull(t, 0, 0, { { effects = { { effect = "test_double", options = { factor = 3 } } } } })
  t:equal(hero.health.left, 6)
end)

test("events that set each other off for ever are stopped, with the chain named", function(t)
  board.draw(t, "B . . . .")
  for from, to in pairs { [1] = 3, [3] = 1 } do
    board.put(
      "test_lever",
      from,
      0,
      { trigger = { on_enter = { { effects = { { effect = "teleport", x = to, y = 0 } } } } } }
    )
  end
  board.order(t, 1, 0)
  local link = "dungeon:test_lever at (%d, 0)"
  t:ok(board.logged(string.format("for ever: " .. link .. " -> " .. link .. " -> " .. link, 1, 3, 1)))
  t:equal({ match.chain, match.runaway }, { {}, false })
  t:command "end_turn"
end)
