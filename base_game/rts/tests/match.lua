local arena = require "rts.tests.lib.arena"
local health = require "core.rules.health"
local memory = require "rts.rules.memory"

test("each player starts with a hall, 3 workers, 2 infantry, 2,000 gold and 1,000 wood", function(t)
  t:start { seed = 3, setup = { faction_1 = "horde", faction_2 = "kingdom", personality_2 = "turtle" } }
  local blue, red = unpack(world.players())
  t:equal(
    { #arena.owned(blue, "great_hall"), #arena.owned(blue, "peon"), #arena.owned(blue, "grunt") },
    { 1, 3, 2 }
  )
  t:equal(
    { #arena.owned(red, "town_hall"), #arena.owned(red, "worker"), #arena.owned(red, "footman") },
    { 1, 3, 2 }
  )
  t:equal({ arena.funds(blue), blue.supply.used, blue.supply.most }, { { 2000, 1000 }, 5, 10 })
  t:equal(
    { blue.seat.bot == nil, red.seat.bot.short, red.commander.personality.short },
    { true, "general", "turtle" }
  )
end)

test("a player with no buildings is out, and the last team wins", function(t)
  local blue, red, green = arena.open(t, { players = 3, team_3 = 1, faction_3 = "horde" })
  local footman = arena.put(blue, "footman", 20, 20)
  health.hit(arena.hall(blue), { damage = 1200 })
  t:ticks(1)
  t:equal({ blue.commander.out, footman:alive(), world.outcome() == nil }, { true, false, true })
  t:ok(arena.told(green, "Blue is out"))
  arena.refused(t, "resign", {}, "out")
  t:command("resign", {}, red)
  t:ticks(1)
  t:equal(world.outcome(), {
    team = 1,
    seat = 3,
    winner = "Green",
    faction = "horde",
    personality = "person",
    seats = { 1, 3 },
    score = { faction = { kingdom = 100 }, personality = {} },
  })
end)

test("the outcome scores the faction and the personality of each bot", function(t)
  local _, red = arena.open(t, { people = 0, personality_1 = "turtle", personality_2 = "rusher" })
  t:command("resign", {}, red)
  t:ticks(1)
  t:equal(
    world.outcome().score,
    { faction = { kingdom = 100, horde = 0 }, personality = { turtle = 100, rusher = 0 } }
  )
end)

test("when the last buildings fall together it is a draw", function(t)
  local blue, red = arena.open(t)
  health.hit(arena.hall(blue), { damage = 1200 })
  health.hit(arena.hall(red), { damage = 1200 })
  t:ticks(1)
  t:equal(world.outcome(), { draw = true })
end)

test("allies share their sight", function(t)
  local blue, red, green = arena.open(t, { players = 3, team_3 = 1 })
  local args = { units = { arena.put(blue, "footman", 10, 10) }, target = arena.put(red, "grunt", 30, 30) }
  arena.refused(t, "attack", args, "unseen")
  arena.put(green, "worker", 30, 27)
  t:command("attack", args)
end)

test("an enemy building is remembered as it was last seen, until someone looks again", function(t)
  local blue, red = arena.open(t)
  local farm, scout = arena.put(red, "pig_farm", 20, 20), arena.dummy(blue, "worker", 10, 20)
  local function remembered(x)
    scout:set_position(x, 20)
    t:ticks(3)
    return memory.of(blue.team)[farm.id]
  end
  t:equal(remembered(10), nil)
  t:equal(remembered(17).owner, red)
  remembered(10)
  farm:despawn()
  t:equal(remembered(10).prototype.short, "pig_farm")
  t:equal(remembered(17), nil)
end)

test("the history is sampled every ten seconds", function(t)
  local blue = arena.open(t)
  arena.put(blue, "knight", 20, 20)
  t:ticks(200)
  t:equal(
    { blue.history.army, blue.history.workers, blue.history.buildings },
    { { 2, 1, 1 }, { 3, 0, 0 }, { 1, 1, 1 } }
  )
end)

test("a setup that cannot be played is refused in a sentence", function(t)
  for sentence, setup in pairs {
    ["Everyone is on the same team"] = { players = 3, team_2 = 1, team_3 = 1 },
    ["it must be at most 4"] = { players = 5 },
  } do
    t:fails(function()
      t:start { setup = setup }
    end, sentence)
  end
end)
