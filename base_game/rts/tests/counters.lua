local arena = require "rts.tests.lib.arena"
local blows = require "rts.rules.blows"
local counters = require "rts.bot.counters"
local duel = require "rts.tests.lib.duel"
local lists = require "core.rules.lists"

-- Each kind, and what beats it.
local BANES = {
  worker = "grunt",
  peon = "footman",
  footman = "wyvern",
  grunt = "archer",
  archer = "raider",
  axethrower = "ballista",
  knight = "grunt",
  raider = "footman",
  ballista = "raider",
  catapult = "knight",
  cleric = "grunt",
  shaman = "footman",
  gryphon = "axethrower",
  wyvern = "archer",
  marshal = "wyvern",
  warchief = "gryphon",
  galley = "wyvern",
  longship = "gryphon",
}

for kind, bane in pairs(BANES) do
  test(("%s loses to %s of its price"):format(kind, bane), function(t)
    local ours, theirs = duel(t, kind, bane, 2400)
    t:ok(ours == 0 and theirs > 0, ("%d%% and %d%% are left"):format(ours, theirs))
  end)
end

test("every armed unit that can be bought has a bane", function(t)
  for _, kind in ipairs(prototypes.with "weapon") do
    if kind.unit and kind.price and kind.portrait then t:ok(BANES[kind.short], kind.name) end
  end
end)

test("a siege engine hits the enemies beside its target, and no friend or flyer", function(t)
  local blue, red = arena.open(t)
  local catapult = arena.put(blue, "catapult", 14, 20)
  local around = {
    arena.dummy(red, "archer", 20, 20),
    arena.dummy(red, "archer", 21, 21),
    arena.dummy(red, "archer", 22, 20),
    arena.dummy(blue, "archer", 20, 21),
    arena.dummy(red, "gryphon", 20, 19),
  }
  t:command("attack", { units = { catapult }, target = around[1] })
  t:ticks(15)
  local wounds = lists.map(around, function(unit)
    return unit.health.max - unit.health.left
  end)
  t:equal(wounds, { 18, 14, 0, 0, 0 })
end)

test("shields stop part of a missile, and a wounded grunt strikes harder", function(t)
  local blue, red = arena.open(t)
  local footman, grunt = arena.put(blue, "footman", 10, 20), arena.put(red, "grunt", 30, 20)
  local archer = prototypes.get "archer"
  t:equal(
    { blows.damage(archer, footman), blows.damage(archer, grunt), blows.damage(grunt, footman) },
    { 9, 10, 4 }
  )
  grunt.health.left = 30
  t:equal(blows.damage(grunt, footman), 5)
end)

test(
  "a troll's wounds close, and a raider takes gold from a building's owner while they have any",
  function(t)
    local blue, red = arena.open(t)
    local troll = arena.put(red, "axethrower", 40, 20)
    troll.health.left, blue.purse.gold = 10, 12
    arena.put(red, "raider", 19, 20)
    arena.put(blue, "farm", 20, 20)
    t:ticks(100)
    t:equal({ troll.health.left, blue.purse.gold, red.purse.gold }, { 15, 0, 2012 })
  end
)

test("a shaman casts unbidden on units, and saves its mana from buildings", function(t)
  local blue, red = arena.open(t)
  local shaman = arena.put(red, "shaman", 20, 20)
  shaman:remove "weapon"
  arena.put(blue, "farm", 22, 20)
  t:ticks(20)
  t:equal(shaman.caster.mana, 100)
  local knight = arena.dummy(blue, "knight", 20, 25)
  t:ticks(10)
  t:equal(knight.health.left, 75)
end)

test("a bot reckons what answers what", function(t)
  for kind, answer in pairs { archer = "raider", knight = "grunt", footman = "wyvern", gryphon = "axethrower" } do
    t:ok(counters.edge(prototypes.get(answer), prototypes.get(kind)) > 0.5, kind)
    t:ok(counters.edge(prototypes.get(kind), prototypes.get(answer)) < 0.5, kind)
  end
end)
