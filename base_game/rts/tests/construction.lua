local arena = require "rts.tests.lib.arena"
local health = require "core.rules.health"

local function farm(worker, x, y, queue)
  return { units = { worker }, building = "farm", x = x, y = y, queue = queue }
end

test("a site's health rises as it is built, and only while a worker works", function(t)
  local blue = arena.open(t)
  local worker = arena.put(blue, "worker", 19, 20)
  t:command("build", farm(worker, 20, 20))
  t:ticks(40)
  local site = arena.owned(blue, "farm")[1]
  t:equal(site.health.left, 220)
  t:command("stop", { units = { worker } })
  t:ticks(50)
  t:equal({ site.health.left, blue.supply.most }, { 220, 10 })
  t:command("repair", { units = { worker, arena.put(blue, "worker", 22, 20) }, target = site })
  t:ticks(39)
  t:ok(site.site, "two workers are no faster than one")
  t:ticks(1)
  t:equal({ site.site == nil, site.health.left, arena.funds(blue) }, { true, 400, { 1900, 950 } })
end)

test("a cancelled site is refunded, and frees its ground", function(t)
  local blue = arena.open(t)
  local worker = arena.put(blue, "worker", 19, 20)
  t:command("build", farm(worker, 20, 20))
  t:ticks(20)
  t:command("cancel", { building = arena.owned(blue, "farm")[1] })
  t:ticks(2)
  t:equal(
    { arena.funds(blue), grid.open("ground", 20, 20), worker.unit.order },
    { { 2000, 1000 }, true, false }
  )
end)

test("buildings that are not begun are refunded when the worker is called off or killed", function(t)
  local blue = arena.open(t)
  local worker = arena.put(blue, "worker", 16, 20)
  t:command("build", farm(worker, 19, 20))
  t:command("build", farm(worker, 16, 23, true))
  t:equal(arena.funds(blue), { 1800, 900 })
  t:command("stop", { units = { worker } })
  t:equal(arena.funds(blue), { 2000, 1000 })
  t:command("build", farm(worker, 19, 20))
  health.hit(worker, { damage = 30 })
  t:ticks(1)
  t:equal(arena.funds(blue), { 2000, 1000 })
end)

test("queued buildings rise in turn, and one whose site is taken meanwhile is refunded", function(t)
  local blue = arena.open(t)
  local worker = arena.put(blue, "worker", 19, 20)
  t:command("build", farm(worker, 20, 20))
  t:command("build", farm(worker, 21, 21, true))
  t:command("build", farm(worker, 16, 20, true))
  arena.until_idle(t, worker, 300)
  t:equal({ #arena.owned(blue, "farm"), arena.funds(blue) }, { 2, { 1800, 900 } })
  t:ok(arena.told(blue, "cannot build there"))
end)

test("a player's own units step off a site", function(t)
  local blue = arena.open(t)
  local worker, footman = arena.put(blue, "worker", 21, 21), arena.put(blue, "footman", 20, 20)
  t:command("build", { units = { worker }, building = "barracks", x = 20, y = 20 })
  arena.until_idle(t, worker, 160)
  t:ok(grid.open("ground", worker:cell()) and grid.open("ground", footman:cell()))
  t:equal(arena.owned(blue, "barracks")[1].health.left, 800)
end)

test("a site that is blocked, unexplored, foreign or too dear is refused", function(t)
  local blue, red = arena.open(t)
  local worker = arena.put(blue, "worker", 8, 8)
  arena.draw(10, 8, { "~" })
  arena.dummy(red, "grunt", 8, 11)
  arena.refused(t, "build", farm(worker, 9, 7), "blocked")
  arena.refused(t, "build", farm(worker, 4, 4), "blocked")
  arena.refused(t, "build", farm(worker, 7, 10), "blocked")
  arena.refused(t, "build", farm(worker, -1, 6), "blocked")
  arena.refused(t, "build", farm(worker, 6, 1e18), "blocked")
  arena.refused(t, "build", farm(worker, 30, 20), "unexplored")
  arena.refused(t, "build", farm(arena.put(blue, "footman", 6, 8), 7, 5), "unable")
  arena.refused(t, "build", { units = { worker }, building = "pig_farm", x = 7, y = 5 }, "unable")
  arena.refused(t, "build", { units = { worker }, building = "keep", x = 7, y = 4 }, "unable")
  blue.purse.gold = 99
  arena.refused(t, "build", farm(worker, 7, 5), "no_gold")
end)

test("a building that is hidden in the fog does not show in a refusal", function(t)
  local blue, red = arena.open(t)
  local worker = arena.put(blue, "worker", 20, 20)
  t:ticks(1)
  worker:set_position(10, 20)
  t:ticks(1)
  arena.put(red, "pig_farm", 20, 20)
  t:command("build", farm(worker, 20, 20))
  t:wait(100, function()
    return blue.purse.gold == 2000
  end)
  t:equal(#arena.owned(blue, "farm"), 0)
end)

test("repair restores 2 a tick, and from nothing to full costs half the price", function(t)
  local blue = arena.open(t)
  local worker, building = arena.put(blue, "worker", 19, 20), arena.put(blue, "farm", 20, 20)
  building.health.left = 0
  t:command("repair", { units = { worker }, target = building })
  t:ticks(10)
  t:equal(building.health.left, 20)
  arena.until_idle(t, worker, 200)
  t:equal({ building.health.left, arena.funds(blue) }, { 400, { 1950, 975 } })
  arena.refused(t, "repair", { units = { worker }, target = building }, "unharmed")
end)

test("repair stops when the gold does, and is not for the enemy", function(t)
  local blue, red = arena.open(t)
  local worker, building = arena.put(blue, "worker", 19, 20), arena.put(blue, "farm", 20, 20)
  building.health.left, blue.purse.gold = 100, 2
  t:command("repair", { units = { worker }, target = building })
  arena.until_idle(t, worker, 50)
  t:equal({ building.health.left, blue.purse.gold }, { 122, 0 })
  arena.refused(
    t,
    "repair",
    { units = { worker }, target = arena.put(red, "pig_farm", 16, 20) },
    "bad_target"
  )
end)
