local arena = require "rts.tests.lib.arena"
local camps = require "rts.rules.camps"
local health = require "core.rules.health"
local heroes = require "rts.rules.heroes"
local items = require "rts.rules.items"
local lists = require "core.rules.lists"

local function slay(t, victim, by)
  health.hit(victim, { damage = 9999, by = by })
  t:ticks(1)
end

local function veteran(player, kind, level)
  return world.spawn(kind, { x = 20, y = 20, owner = player, rts_hero = { level = level } })
end

test("a hero learns from the enemies who fall near it, and grows with each level", function(t)
  local blue, red = arena.open(t)
  local marshal, footman = arena.put(blue, "marshal", 20, 20), arena.put(blue, "footman", 10, 10)
  slay(t, arena.put(red, "grunt", 31, 20), footman)
  slay(t, arena.put(red, "palisade", 22, 20), footman)
  slay(t, arena.put(blue, "footman", 22, 20), footman)
  t:equal(marshal.rts_hero.experience, 0)
  for _ = 1, 3 do
    slay(t, arena.put(red, "grunt", 30, 20), footman)
  end
  t:equal({ marshal.rts_hero.level, marshal.health.left, marshal.weapon.attack }, { 2, 210, 14 })
  t:ok(arena.told(blue, "Marshal has reached level 2."))
  heroes.gain(marshal, 9999)
  t:equal({ marshal.rts_hero.level, marshal.health.left, marshal.caster.most_mana }, { 6, 330, 175 })
end)

test("a player has one hero of a kind, who comes back as it fell", function(t)
  local blue = arena.open(t)
  arena.enrich(blue)
  local args = { building = arena.hall(blue), unit = "marshal" }
  arena.refused(t, "train", args, "locked")
  arena.put(blue, "barracks", 10, 10)
  t:command("train", args)
  arena.refused(t, "train", { building = arena.put(blue, "keep", 20, 2), unit = "marshal" }, "under_way")
  t:ticks(151)
  arena.refused(t, "train", args, "known")
  local first = arena.owned(blue, "marshal")[1]
  heroes.gain(first, 170)
  items.give(first, prototypes.get "amulet")
  slay(t, first)
  t:command("train", args)
  t:ticks(151)
  local second = arena.owned(blue, "marshal")[1]
  t:equal(heroes.record(second), { level = 3, experience = 170, items = { "rts:amulet" } })
  t:equal(second.health.left, 320)
end)

test("a spell waits for its level, works on all its target's side nearby, and wears off", function(t)
  local blue, red = arena.open(t)
  local marshal = veteran(blue, "marshal", 2)
  marshal:remove "weapon"
  local near, far = arena.dummy(blue, "footman", 24, 20), arena.dummy(blue, "footman", 25, 20)
  local foe = arena.dummy(red, "grunt", 22, 20)
  local args = { units = { marshal }, spell = "battle_cry", target = marshal }
  arena.refused(t, "cast", args, "locked")
  heroes.set_level(marshal, 3)
  t:command("cast", args)
  t:ticks(2)
  t:equal({ marshal.armour.value, near.armour.value, far.armour.value, foe.armour.value }, { 5, 4, 2, 2 })
  t:ticks(100)
  t:equal(near.armour.value, 2)
end)

test("a firestorm burns enemies and spares friends", function(t)
  local blue, red = arena.open(t)
  local warchief = veteran(blue, "warchief", 5)
  warchief:remove "weapon"
  local first, second = arena.dummy(red, "footman", 25, 20), arena.dummy(red, "footman", 27, 20)
  local friend = arena.dummy(blue, "grunt", 24, 20)
  t:command("cast", { units = { warchief }, spell = "firestorm", target = first })
  t:ticks(2)
  t:equal({ first.health.left, second.health.left, friend.health.left }, { 30, 30, 60 })
end)

test("a hero picks up what it passes while it has room, and what it dropped only on order", function(t)
  local blue = arena.open(t)
  local marshal = arena.put(blue, "marshal", 20, 20)
  for x, kind in ipairs {
    "war_blade",
    "war_blade",
    "healing_draught",
    "swift_boots",
    "tower_shield",
    "treasure",
  } do
    world.spawn(kind, { x = 21 + x, y = 20 })
  end
  t:command("move", { units = { marshal }, x = 30, y = 20 })
  arena.until_idle(t, marshal, 60)
  local shield = world.all("rts_item")[1]
  t:equal({ marshal.weapon.attack, shield.prototype.short, blue.purse.gold }, { 20, "tower_shield", 2500 })
  arena.refused(t, "take", { units = { marshal }, target = shield }, "full")
  t:command("drop", { hero = marshal, slot = 1 })
  t:ticks(10)
  t:equal({ marshal.weapon.attack, #marshal.rts_hero.items }, { 16, 3 })
  t:command("take", { units = { marshal }, target = world.all("rts_item")[2] })
  t:ticks(2)
  t:equal(marshal.weapon.attack, 20)
end)

test("a draught is used up, but never wasted", function(t)
  local marshal = arena.put(arena.open(t), "marshal", 20, 20)
  items.give(marshal, prototypes.get "healing_draught")
  items.give(marshal, prototypes.get "amulet")
  arena.refused(t, "use", { hero = marshal, slot = 1 }, "unharmed")
  arena.refused(t, "use", { hero = marshal, slot = 2 }, "unable")
  arena.refused(t, "use", { hero = marshal, slot = 3 }, "nothing_there")
  marshal.health.left = 20
  t:click(20, 20)
  t:shows "Level 1"
  t:press "Healing Draught"
  t:equal({ marshal.health.left, #marshal.rts_hero.items }, { 140, 1 })
  t:command("drop", { hero = marshal, slot = 1 })
  t:equal({ marshal.health.left, marshal.health.max }, { 60, 180 })
end)

test("a camp's guards all answer a blow, give up the chase, and rest", function(t)
  local blue = arena.open(t)
  local camp = world.spawn("wolf_den", { x = 20, y = 20 })
  local wolves, rider = world.all "rts_wild", arena.dummy(blue, "gryphon", 28, 20)
  t:equal({ #wolves, wolves[1].team, wolves[1].owner }, { 3, camps.TEAM })
  health.hit(wolves[1], { damage = 30, by = rider })
  t:ticks(15)
  t:ok(wolves[2]:distance(camp) > 3 and wolves[3]:distance(camp) > 3)
  t:ticks(200)
  t:ok(wolves[2]:distance(camp) <= 3 and wolves[1].health.left == 45)
end)

test("a camp that is cleared pays, and leaves an item", function(t)
  local blue = arena.open(t)
  local camp, knights = world.spawn("brigand_camp", { x = 20, y = 20 }), {}
  for index = 1, 4 do
    knights[index] = arena.put(blue, "knight", 12, 18 + index)
  end
  t:command("attack_move", { units = knights, x = 20, y = 20 })
  t:wait(300, function()
    return not camp:alive()
  end)
  t:equal(blue.purse.gold, 2300)
  t:ok(lists.contains(camp.rts_camp.loot, world.all("rts_item")[1].prototype))
end)

test("a generated map has a camp for each player, unless it is told not to", function(t)
  t:start { seed = 3, setup = { players = 4 } }
  t:equal(#world.all "rts_camp", 4)
  t:start { seed = 3, setup = { players = 4, camps = false } }
  t:equal(#world.all "rts_wild", 0)
end)
