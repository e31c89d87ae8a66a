local arena = require "rts.tests.lib.arena"
local health = require "core.rules.health"
local tech = require "rts.rules.tech"

local function open(t)
  return arena.open(t, { faction_1 = "revenants:revenants" })
end

local function risen(player)
  return arena.owned(player, "revenants:risen")
end

test("a unit that a wight kills rises for 20 seconds, and takes no supply", function(t)
  local blue, red = open(t)
  arena.put(blue, "revenants:wight", 20, 20)
  arena.dummy(red, "rts:peon", 21, 20)
  local raised = t:wait(100, function()
    return risen(blue)[1]
  end)
  t:equal(blue.supply.used, 1)
  t:ticks(198)
  t:ok(raised:alive())
  t:ticks(2)
  t:ok(not raised:alive())
end)

test("buildings, the Risen and an archer's victims stay dead", function(t)
  local blue, red = open(t)
  local wight, archer =
    arena.put(blue, "revenants:wight", 20, 20), arena.put(blue, "revenants:bone_archer", 20, 22)
  health.hit(arena.put(red, "rts:pig_farm", 30, 30), { damage = 999, by = wight })
  health.hit(arena.put(red, "revenants:risen", 30, 20), { damage = 999, by = wight })
  health.hit(arena.put(red, "rts:grunt", 30, 22), { damage = 999, by = archer })
  t:equal(risen(blue), {})
end)

test("Deep Graves makes the Risen last twice as long", function(t)
  local blue = open(t)
  local forge = arena.put(blue, "revenants:cold_forge", 10, 10)
  t:command("rts:research", { building = forge, upgrade = "deep_graves" })
  t:wait(210, function()
    return tech.has(blue, prototypes.get "deep_graves")
  end)
  t:equal(arena.put(blue, "revenants:risen", 20, 20).revenants_crumbles.seconds, 40)
end)

test("a lich withers an enemy unbidden, for 8 seconds", function(t)
  local blue, red = open(t)
  local lich, grunt = arena.put(blue, "revenants:lich", 20, 20), arena.put(red, "rts:grunt", 25, 20)
  t:command("rts:hold", { units = { grunt } }, red)
  t:wait(20, function()
    return grunt.health.left < 60
  end)
  lich:despawn()
  t:equal({ grunt.health.left, grunt.weapon.attack }, { 54, 4 })
  t:ticks(80)
  t:equal(grunt.weapon.attack, 6)
end)

test("a building, which has no attack to lose, can be withered too", function(t)
  local blue, red = open(t)
  local lich, farm = arena.put(blue, "revenants:lich", 20, 20), arena.put(red, "rts:pig_farm", 24, 20)
  t:command("rts:cast", { units = { lich }, spell = "wither", target = farm })
  t:ticks(2)
  t:equal(farm.health.left, 394)
end)

test("the command card builds and trains the faction", function(t)
  local blue = open(t)
  local x, y = arena.hall(blue):cell()
  t:click(x + 1, y + 1)
  t:shows "Sepulchre"
  t:key "w"
  local thrall = t:wait(60, function()
    return arena.owned(blue, "revenants:thrall")[1]
  end)
  t:click(thrall:cell())
  t:key "b"
  t:shows "Crypt"
end)

test("a bot plays the faction, raises the dead and wins", function(t)
  local setup =
    { size = 48, difficulty = "rts:hard", faction_2 = "revenants:revenants", personality_2 = "rts:rusher" }
  t:start { seed = 2, setup = setup }
  t:wait(6000, function()
    return risen(world.players()[2])[1]
  end)
  t:equal(t:wait(6000, world.outcome).faction, "revenants")
end)
