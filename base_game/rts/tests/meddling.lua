-- A mod may change an entity's owner, make it become something else, suspend it or take a trait away at any moment.

local arena = require "rts.tests.lib.arena"
local health = require "core.rules.health"
local meddled = require "rts.tests.lib.meddled"
local memory = require "rts.rules.memory"

local function capture(entity, player)
  entity.owner, entity.team = player, player.team
end

local function wounds(...)
  local total = 0
  for _, entity in ipairs { ... } do
    total = total + entity.health.max - health.left(entity)
  end
  return total
end

local function mining(t, player)
  local mine, worker = world.spawn("gold_mine", { x = 9, y = 2 }), arena.put(player, "worker", 7, 3)
  t:ticks(3)
  t:command("gather", { units = { worker }, x = 9, y = 2 })
  return worker, mine
end

test("a captured unit and its new friends stop fighting, whatever they fought with", function(t)
  for _, kinds in ipairs { { "footman", "grunt" }, { "archer", "axethrower" }, { "tower", "catapult" } } do
    for _, ordered in ipairs { false, true } do
      local blue, red = arena.open(t)
      local ours, theirs = arena.put(blue, kinds[1], 20, 20), arena.put(red, kinds[2], 23, 20)
      if ordered then t:command("attack", { units = { theirs }, target = ours }, red) end
      t:wait(100, function()
        return wounds(ours) > 0 and (#world.all "missile" > 0 or not ours.weapon.missile)
      end)
      capture(theirs, blue)
      theirs:remove "rts_regenerates"
      local before = wounds(ours, theirs)
      t:ticks(100)
      t:equal({ wounds(ours, theirs), theirs.unit.order }, { before, false }, kinds[1])
    end
  end
end)

test("supply and the team follow a new owner", function(t)
  local blue, red = arena.open(t)
  local grunt, peon, farm =
    arena.put(red, "grunt", 20, 20), arena.put(red, "peon", 30, 20), arena.put(red, "pig_farm", 10, 30)
  t:ticks(2)
  grunt.owner, peon.owner, farm.owner = blue, blue, blue
  peon:despawn()
  t:equal({ blue.supply.used, red.supply.used }, { 0, 1 })
  t:ticks(1)
  t:equal({ blue.supply.used, blue.supply.most, red.supply.used, red.supply.most }, { 1, 14, 0, 10 })
  t:equal({ grunt.team, farm.team }, { blue.team, blue.team })
end)

test("a captured worker's plans are refunded to whoever paid, and its new owner's order stands", function(t)
  local blue, red = arena.open(t)
  local worker = arena.put(blue, "worker", 7, 7)
  t:command("build", { units = { worker }, building = "farm", x = 9, y = 9 })
  capture(worker, red)
  t:command("move", { units = { worker }, x = 20, y = 20 }, red)
  t:ticks(150)
  t:equal(
    { arena.funds(blue), arena.funds(red), { worker:cell() } },
    { { 2000, 1000 }, { 2000, 1000 }, { 20, 20 } }
  )
end)

test("a captured building trains for its new owner, who no longer remembers it as an enemy's", function(t)
  local blue, red = arena.open(t)
  local barracks = arena.put(blue, "barracks", 20, 20)
  arena.dummy(red, "peon", 18, 20)
  t:command("train", { building = barracks, unit = "footman" })
  t:command("rally", { building = barracks, x = 5, y = 8 })
  t:ticks(10)
  t:ok(memory.of(red.team)[barracks.id])
  capture(barracks, red)
  t:ticks(60)
  t:equal(
    { #arena.owned(red, "footman"), barracks.producer.rally, blue.supply.used, red.supply.used },
    { 1, false, 0, 2 }
  )
  t:equal(memory.of(red.team)[barracks.id], nil)
end)

test("nobody builds, repairs or delivers for the enemy", function(t)
  local blue, red = arena.open(t)
  local builder, mender = arena.dummy(blue, "worker", 19, 20), arena.dummy(blue, "worker", 19, 30)
  local farm = arena.put(blue, "farm", 20, 30)
  farm.health.left = 100
  t:command("build", { units = { builder }, building = "farm", x = 20, y = 20 })
  t:command("repair", { units = { mender }, target = farm })
  t:ticks(20)
  local site = world.all("site")[1]
  capture(site, red)
  capture(farm, red)
  local before = { site.site.done, farm.health.left }
  t:ticks(20)
  t:equal({ site.site.done, farm.health.left }, before)
end)

test("a player is out however the last building is lost", function(t)
  for name, lose in pairs {
    capture = capture,
    become = function(hall)
      hall:become "footman"
    end,
    remove = function(hall)
      hall:remove "building"
    end,
  } do
    local blue, red = arena.open(t)
    lose(arena.hall(red), blue)
    t:ticks(10)
    t:equal(world.outcome() and world.outcome().seat, 1, name)
  end
end)

test("a suspended building keeps its owner in for a minute, and makes nothing", function(t)
  local blue = arena.open(t)
  local hall = arena.hall(blue)
  t:command("train", { building = hall, unit = "worker" })
  hall:suspend()
  t:ticks(590)
  t:equal({ #world.all "unit", world.outcome() }, { 0 })
  t:ticks(20)
  t:equal(world.outcome().seat, 2)
end)

test("a suspended unit neither strikes nor is struck, and its order waits for it", function(t)
  local blue, red = arena.open(t)
  local archer, troll = arena.put(blue, "archer", 20, 20), arena.put(red, "axethrower", 24, 20)
  arena.dummy(blue, "knight", 28, 21):remove "health"
  t:wait(20, function()
    return #world.all "missile" == 2
  end)
  archer:suspend()
  troll:remove "rts_regenerates"
  t:ticks(10)
  local before = wounds(troll)
  t:ticks(50)
  t:equal({ wounds(archer), wounds(troll) }, { 0, before })
  arena.refused(t, "move", { units = { archer }, x = 5, y = 9 }, "unable")

  local worker = mining(t, blue)
  t:ticks(20)
  worker:suspend()
  t:ticks(200)
  t:equal(blue.tally.gold + worker.worker.gold, 0)
  worker:resume()
  t:wait(200, function()
    return blue.tally.gold > 0
  end)
end)

test("a unit that can no longer carry out an order goes on to the next", function(t)
  for _, wait in ipairs { 1, 20, 62, 75 } do
    local blue = arena.open(t)
    local worker = mining(t, blue)
    t:command("move", { units = { worker }, x = 20, y = 20, queue = true })
    t:ticks(wait)
    worker:become "footman"
    arena.until_idle(t, worker, 300)
    t:equal({ { worker:cell() }, worker.mover.radius }, { { 20, 20 }, 0.35 })
  end
  local blue, red = arena.open(t)
  local footman = arena.put(blue, "footman", 20, 20)
  t:command("attack", { units = { footman }, target = arena.dummy(red, "grunt", 22, 20) })
  footman:remove "weapon"
  arena.until_idle(t, footman, 30)
end)

test("a mine that becomes something else is given up", function(t)
  local blue = arena.open(t)
  local worker, mine = mining(t, blue)
  t:ticks(20)
  mine:remove "mine"
  arena.until_idle(t, worker, 100)
  t:ok(arena.told(blue, "no gold to mine"))
end)

test("bot matches stand up to a meddler", function(t)
  for seed = 1, 3 do
    meddled(t, seed, 1200)
  end
end)
