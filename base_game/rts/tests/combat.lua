local arena = require "rts.tests.lib.arena"
local blows = require "rts.rules.blows"

local function damage(attacker, target)
  return blows.damage(prototypes.get(attacker), prototypes.get(target))
end

test("damage is attack less armour and at least 1; siege and melee are scaled against buildings", function(t)
  t:equal({ damage("footman", "peon"), damage("footman", "raider"), damage("worker", "raider") }, { 6, 4, 1 })
  t:equal({ damage("ballista", "pig_farm"), damage("ballista", "peon") }, { 50, 18 })
  t:equal({ damage("knight", "pig_farm"), damage("archer", "pig_farm") }, { 4, 4 })
end)

test("two blows struck in one tick both land", function(t)
  local blue, red = arena.open(t)
  local ours, theirs = arena.put(blue, "footman", 20, 20), arena.put(red, "footman", 21, 20)
  t:ticks(200)
  t:equal({ ours:alive(), theirs:alive() }, { false, false })
  t:equal({ blue.tally.killed, blue.tally.lost, blue.supply.used }, { 1, 1, 0 })
end)

test("a missile flies, and lands even if its archer has fallen", function(t)
  local blue, red = arena.open(t)
  local archer, peon = arena.put(blue, "archer", 20, 20), arena.dummy(red, "peon", 25, 20)
  t:ticks(3)
  local arrow = world.all("missile")[1]
  t:ok(arrow:distance(archer) > 1 and arrow:distance(peon) > 1)
  t:equal(peon.health.left, 30)
  archer:despawn()
  t:ticks(3)
  t:equal({ peon.health.left, arrow:alive() }, { 24, false })
end)

test("a fighter prefers what can fight back to a nearer building", function(t)
  local blue, red = arena.open(t)
  local footman, farm = arena.put(blue, "footman", 20, 20), arena.put(red, "pig_farm", 21, 20)
  t:ticks(5)
  t:equal(footman.weapon.target, farm)
  local troll = arena.put(red, "axethrower", 16, 20)
  t:ticks(12)
  t:equal(footman.weapon.target, troll)
end)

test("an idle soldier goes after what strikes it from out of sight, and its owner is alerted", function(t)
  local blue, red = arena.open(t)
  arena.put(blue, "knight", 20, 20)
  local catapult = arena.put(red, "catapult", 28, 20)
  t:ticks(60)
  t:ok(catapult.health.left < 110)
  t:equal({ blue.journal.attacked.x, blue.journal.attacked.y }, { 20, 20 })
end)

test("an idle unit cannot be lured far from its post", function(t)
  local blue, red = arena.open(t)
  local footman, bait = arena.put(blue, "footman", 10, 20), arena.dummy(red, "grunt", 14, 20)
  t:command("move", { units = { bait }, x = 45, y = 20 }, red)
  t:wait(60, function()
    return footman:distance(10, 20) > 7
  end)
  t:ticks(90)
  t:ok(footman:distance(10, 20) <= 1.5 and not footman.unit.order)
end)

test("allies do not fight", function(t)
  local blue, _, green = arena.open(t, { players = 3, team_3 = 1 })
  local footman, grunt = arena.put(blue, "footman", 20, 20), arena.put(green, "grunt", 21, 20)
  t:ticks(30)
  t:equal({ footman.health.left, grunt.health.left }, { 60, 60 })
end)

test("a cleric heals 10 for 12 mana by itself, within 4 cells, and regains 2 a second", function(t)
  local blue = arena.open(t)
  local cleric = arena.put(blue, "cleric", 20, 20)
  local near, far = arena.put(blue, "footman", 24, 20), arena.put(blue, "footman", 20, 25)
  near.health.left, far.health.left = 45, 45
  t:ticks(10)
  t:equal({ near.health.left, cleric.caster.mana }, { 55, 88 })
  t:ticks(30)
  t:equal({ near.health.left, far.health.left, cleric.caster.mana }, { 60, 45, 82 })
  t:ticks(100)
  t:equal(cleric.caster.mana, 100)
end)

test("a cleric walks up to heal on order", function(t)
  local blue, red = arena.open(t)
  local cleric, footman = arena.put(blue, "cleric", 20, 20), arena.put(blue, "footman", 30, 20)
  local args = { units = { cleric }, spell = "heal", target = footman }
  arena.refused(t, "cast", args, "unharmed")
  footman.health.left = 20
  t:command("cast", args)
  t:wait(60, function()
    return footman.health.left == 30
  end)
  t:ok(cleric:distance(footman) <= 4)
  args.target = arena.dummy(red, "grunt", 26, 23)
  arena.refused(t, "cast", args, "bad_target")
  args.spell = "lightning"
  arena.refused(t, "cast", args, "unable")
end)

test("a shaman deals 15 for 25 mana within 6 cells, ignoring armour", function(t)
  local blue, red = arena.open(t)
  local shaman, raider = arena.put(blue, "shaman", 20, 20), arena.dummy(red, "raider", 26, 20)
  local args = { units = { shaman }, spell = "lightning", target = raider }
  t:command("cast", args)
  t:ticks(1)
  t:equal({ raider.health.left, shaman:position() }, { 75, 20, 20 })
  t:near(shaman.caster.mana, 76, 1)
  shaman.caster.mana = 24
  arena.refused(t, "cast", args, "no_mana")
  args.target = shaman
  arena.refused(t, "cast", args, "bad_target")
  args.target = arena.hall(red)
  arena.refused(t, "cast", args, "unseen")
end)
