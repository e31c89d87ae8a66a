local health = require "core.rules.health"
local heroes = require "rts.rules.heroes"
local items = require "rts.rules.items"
local lists = require "core.rules.lists"
local mission = require "marches.rules.mission"
local places = require "core.rules.places"
local play = require "marches.tests.lib.play"

local function slay(entity)
  health.hit(entity, { damage = 10000 })
end

test("a win unlocks the next mission, and the hero goes into it as she came out", function(t)
  local maren = play.begin(t, {})
  t:equal(mission.current().short, "dark_beacon")
  heroes.set_level(maren, 3)
  items.give(maren, prototypes.get "rts:swift_boots")
  act "core:win" {}
  t:press "Missions"
  t:shows "Won on Normal"
  t:fails(function()
    t:press "3. Stonebridge"
  end)
  maren = play.begin(t, {}, t:progress())
  t:equal(mission.current().short, "long_road")
  t:equal({ maren.rts_hero.level, maren.rts_hero.items }, { 3, { prototypes.get "rts:swift_boots" } })
  t:equal(play.begin(t, { mission = 1 }, t:progress()).rts_hero.level, 1, "played again, it starts as it did")
end)

test("neither a loss nor the bot's win is kept", function(t)
  play.begin(t, {})
  t:command "rts:resign"
  t:equal(world.outcome().result, "lost")
  play.begin(t, {}, t:progress())
  t:bots()
  act "core:win" {}
  t:equal(t:progress().marches.victories, {})
end)

test("a mission that is started alone has a fitting hero", function(t)
  local maren = play.begin(t, { mission = 5 })
  t:equal({ maren.rts_hero.level, #maren.rts_hero.items, health.fraction(maren) }, { 5, 2, 1 })
end)

test("Sir Odo keeps what he had through the raid, and its deed is felt at the siege", function(t)
  heroes.set_level(play.begin(t, { mission = 3 }) and places.things("odo")[1], 6)
  act "core:win" {}
  play.begin(t, { mission = 4 }, t:progress())
  t:equal(places.things "odo", {})
  act "remember" { deed = "granary_burnt" }
  act "core:win" {}
  play.begin(t, { mission = 5 }, t:progress())
  t:equal(places.things("odo")[1].rts_hero.level, 6)
  act "core:win" {}
  play.begin(t, { mission = 6 }, t:progress())
  t:equal(places.things "reserve", {})
  play.begin(t, { mission = 6 })
  t:equal(#places.things "reserve", 8)
end)

test("the harder it is, the more of the enemy come, and the tougher", function(t)
  local found = lists.map({ "easy", "normal", "hard" }, function(difficulty)
    play.begin(t, { mission = 2, difficulty = difficulty })
    local foes = act "core:spawn" { what = "guard", count = 10, at = "fork", seat = 3 }
    local friends = act "core:spawn" { what = "guard", count = 10, at = "spring", seat = 1 }
    return { #foes, health.left(foes[1]), #friends, health.left(friends[1]) }
  end)
  t:equal(found, { { 7, 52, 10, 70 }, { 10, 70, 10, 70 }, { 15, 98, 10, 70 } })
end)

test("a second player leads Sir Odo and every second recruit, and goes on the raid too", function(t)
  play.begin(t, { mission = 3, players = 2 })
  local first, second = unpack(world.players())
  t:equal({ places.things("maren")[1].owner, places.things("odo")[1].owner }, { first, second })
  local barracks = lists.find(world.all "producer", function(building)
    return building.prototype.short == "barracks"
  end)
  local before = { first.supply.used, second.supply.used }
  for _ = 1, 2 do
    t:command("rts:train", { building = barracks, unit = "rts:footman" })
  end
  t:ticks(world.ticks(25))
  t:equal({ first.supply.used, second.supply.used }, { before[1] + 1, before[2] + 1 })
  play.begin(t, { mission = 4, players = 2 })
  t:equal(#places.things "odo", 1)
end)

test("a fallen hero recovers where there is a refuge, and Maren's fall elsewhere is the end", function(t)
  local maren = play.begin(t, { mission = 1 })
  slay(maren)
  t:shows "Maren Ashby recovers"
  t:ticks(world.ticks(31))
  t:ok(holds "core:inside" { who = "maren", region = "refuge" } and health.fraction(maren) >= 0.5)
  maren = play.begin(t, { mission = 5 })
  slay(places.things("odo")[1])
  t:ticks(world.ticks(31))
  t:ok(places.things("odo")[1]:distance(maren) < 3)
  slay(maren)
  t:equal(world.outcome(), { result = "lost", text = "Maren Ashby has fallen.", mission = 5 })
end)

test("the lesson allows only what it teaches, and no mission has a second hero trained", function(t)
  play.begin(t, { mission = 3 })
  t:refused("rts:train", { building = places.things("hall")[1], unit = "rts:marshal" }, "forbidden")
  play.begin(t, { mission = 1 })
  act "core:give" { who = "villagers", seat = 1 }
  t:refused(
    "rts:build",
    { units = places.things "villagers", building = "rts:lumber_mill", x = 24, y = 20 },
    "forbidden"
  )
end)

test("the raid begins in the dark, and it grows lighter", function(t)
  play.begin(t, { mission = 4 })
  t:equal(t:ambient(), "#505c94")
  t:ticks(200)
  t:ok(t:ambient() > "#505c94")
end)

test("with both ferries sunk, the landing is lost", function(t)
  play.begin(t, { mission = 5 })
  act "core:damage" { who = "ferries", amount = 10000 }
  t:ok(t:wait(5, world.outcome).text:find "ferries")
end)

test("the editor's playtest starts the heroes where it is asked to, on any map", function(t)
  t:start { setup = { mission = 1 } }
  emit("engine:playtest", { map = prototypes.get("stonebridge").core_mission.map, x = 32, y = 15 })
  t:ticks(1)
  t:equal({ #world.all "marches_warden", places.things("maren")[1]:cell() }, { 2, 32, 15 })
  t:shows "Ravensgate can see it"
  t:equal(places.region "village", nil)
end)
