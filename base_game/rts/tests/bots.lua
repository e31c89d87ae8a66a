local arena = require "rts.tests.lib.arena"
local lists = require "core.rules.lists"

-- A third faction, made of content alone.
prototype "guild" {
  info = { name = "The Guild" },
  faction = { hall = "guildhall", units = { "porter", "porter" } },
}
prototype "porter" {
  extends = "any_worker",
  info = { name = "Porter" },
  worker = { builds = { "inn", "range" } },
}
prototype "slinger" { extends = "any_archer", info = { name = "Slinger" }, weapon = { missile = "boulder" } }
prototype "guildhall" {
  extends = "any_hall",
  info = { name = "Guildhall" },
  producer = { makes = { "porter" } },
}
prototype "inn" { extends = "any_farm", info = { name = "Inn" } }
prototype "range" { extends = "any_barracks", info = { name = "Range" }, producer = { makes = { "slinger" } } }

local function play(t, ticks, setup)
  setup.size, setup.difficulty = 48, setup.difficulty or "hard"
  t:start { seed = 2, setup = setup }
  t:ticks(ticks)
  return unpack(world.players())
end

test("a bot finds and beats a player who does nothing, with a faction that it has never met", function(t)
  play(t, 6000, { faction_1 = "kingdom", faction_2 = "guild", personality_2 = "rusher" })
  t:equal({ world.outcome().faction, world.outcome().personality }, { "guild", "rusher" })
end)

test("personalities play differently", function(t)
  local function opening(personality)
    local blue, red =
      play(t, 1200, { faction_1 = "horde", faction_2 = "kingdom", personality_2 = personality })
    return {
      workers = #arena.owned(red, "worker"),
      towers = #arena.owned(red, "tower"),
      stables = #arena.owned(red, "stable"),
      kills = blue.tally.lost,
    }
  end
  local rusher, turtle, boomer = opening "rusher", opening "turtle", opening "boomer"
  t:ok(rusher.kills > turtle.kills and rusher.kills > boomer.kills, "the rusher strikes first")
  t:ok(turtle.towers > rusher.towers and turtle.towers > boomer.towers, "the turtle builds towers")
  t:ok(boomer.workers > rusher.workers and boomer.stables > rusher.stables, "the boomer grows")
end)

test("a bot plays the same whatever the fog hides", function(t)
  local function orders(hide)
    local blue, red = play(t, 0, { faction_1 = "horde", faction_2 = "kingdom", personality_2 = "balanced" })
    local x, y = arena.hall(blue):cell()
    -- As many entities are made either way, since ids stagger what units do.
    for i = 1, 3 do
      local raider, farm =
        arena.put(blue, "raider", x + i, y - 1), arena.put(blue, "pig_farm", x + 2 * i - 2, y + 4)
      if not hide then
        raider:despawn()
        farm:despawn()
      end
    end
    local trace = {}
    while
      not lists.find(world.all "health", function(entity)
        return entity.owner == red and entity:distance(x, y) < 13
      end)
    do
      t:ticks(1)
      for _, unit in ipairs(world.all "unit") do
        local order = unit.owner == red and unit.unit.order
        if order then table.insert(trace, { unit.id, order.kind, order.x, order.y, red.purse.gold }) end
      end
    end
    return trace
  end
  local plain = orders(false)
  t:ok(#plain > 300)
  t:equal(orders(true), plain)
end)

test("on easy a bot keeps a truce with a person, and trains fewer units", function(t)
  local function after_three_minutes(difficulty)
    local blue, red =
      play(t, 1800, { faction_2 = "kingdom", personality_2 = "rusher", difficulty = difficulty })
    return blue.commander.out, red.tally.trained / world.tick()
  end
  local out, easy_rate = after_three_minutes "easy"
  t:equal({ out, arena.hall(world.players()[1]).health.left }, { false, 1200 })
  local hard_out, hard_rate = after_three_minutes "hard"
  t:ok(hard_out and hard_rate > 3 * easy_rate)
end)

local heard = {}
for _, name in ipairs { "landed", "cleared", "levelled", "took" } do
  on(name, function()
    heard[name] = true
  end)
end

test("on islands a bot ferries an army across, and wins", function(t)
  heard.landed = false
  play(t, 6000, { map = "twin_isles", faction_2 = "horde", personality_2 = "rusher" })
  t:equal({ world.outcome().seat, heard.landed }, { 2, true })
end)

test("a bot's hero clears a camp, learns from it and takes its item, and a turtle builds a wall", function(t)
  heard.cleared, heard.levelled, heard.took = false, false, false
  local _, red =
    play(t, 0, { map = "two_fords", faction_2 = "kingdom", personality_2 = "turtle", difficulty = "normal" })
  t:wait(1500, function()
    return arena.owned(red, "marshal")[1] and arena.owned(red, "gate")[1]
  end)
  local marshal = arena.owned(red, "marshal")[1]
  marshal.rts_hero.experience = 50
  local camp = world.spawn("brigand_camp", { x = 32, y = 56 })
  arena.dummy(red, "gryphon", 32, 50):remove "mover"
  t:wait(600, function()
    return not camp:alive() and heard.cleared and heard.levelled and heard.took
  end)
end)

test("a bot answers the army that it has seen", function(t)
  local function favourite(shown)
    local blue, red =
      play(t, 0, { faction_2 = "kingdom", personality_2 = "balanced", difficulty = "hard", camps = false })
    local x, y = arena.hall(red):cell()
    local army = {}
    for index = 1, 24 do
      army[index] = arena.dummy(blue, shown, x - 1, y - 1)
    end
    t:ticks(10)
    for _, unit in ipairs(army) do
      unit:despawn()
    end
    t:ticks(1000)
    return lists.least({ "footman", "archer", "knight", "gryphon" }, function(kind)
      local price = prototypes.get(kind).price
      return -#arena.owned(red, kind) * (price.gold + price.wood)
    end)
  end
  t:equal({ (favourite "axethrower"), (favourite "wyvern") }, { "knight", "archer" })
  t:ok(lists.contains({ "footman", "gryphon" }, (favourite "raider")))
end)
