local arena = require "rts.tests.lib.arena"
local exits = require "rts.rules.exits"
local health = require "core.rules.health"
local lists = require "core.rules.lists"
local transports = require "rts.rules.transports"

-- Columns 20 to 29 are a strait from edge to edge.
local function strait(t)
  local blue, red = arena.open(t)
  for y = 0, 47 do
    arena.draw(20, y, { "~~~~~~~~~~" })
  end
  return blue, red
end

local function party(player, count)
  local units = {}
  for index = 1, count do
    units[index] = arena.put(player, "footman", 12, 15 + index)
  end
  return units
end

local function laden(t, count)
  local blue, red = strait(t)
  local ferry, units = arena.put(blue, "ferry", 26, 20), party(blue, count)
  for _, unit in ipairs(units) do
    t:ok(transports.load(ferry, unit))
  end
  return ferry, units, blue, red
end

local function ashore(unit)
  local x, y = unit:cell()
  return unit:alive() and not unit:suspended() and not exits.sealed { x = x, y = y }
end

test("a shipyard stands beside open water, and launches its ships onto it", function(t)
  local blue = strait(t)
  arena.enrich(blue)
  arena.put(blue, "lumber_mill", 8, 8)
  arena.draw(13, 24, { "~~", "~~" })
  local args = { units = { arena.put(blue, "worker", 16, 22) }, building = "shipyard", x = 15, y = 23 }
  arena.refused(t, "build", args, "inland")
  args.x, args.y = 17, 20
  local moored = arena.put(blue, "galley", 20, 21)
  t:command("build", args)
  t:ticks(170)
  t:equal({ moored:cell() }, { 20, 21 })
  t:command("train", { building = arena.owned(blue, "shipyard")[1], unit = "ferry" })
  t:ticks(101)
  t:equal(arena.owned(blue, "ferry")[1]:cell(), 20)
end)

test("a ship keeps to the water, and shells the shore", function(t)
  local blue, red = strait(t)
  local galley, farm = arena.put(blue, "galley", 22, 20), arena.put(red, "pig_farm", 34, 20)
  t:command("attack_move", { units = { galley }, x = 45, y = 20 })
  t:ticks(80)
  t:ok(galley:cell() <= 29 and farm.health.left < 400)
end)

test("a ferry fetches eight, and lands them on the shore nearest to where it is sent", function(t)
  local blue = strait(t)
  local ferry, units = arena.put(blue, "ferry", 28, 30), party(blue, 9)
  arena.refused(t, "unload", { units = { ferry }, x = 40, y = 10 }, "nothing_there")
  arena.refused(t, "board", { units = { arena.put(blue, "gryphon", 20, 20) }, target = ferry }, "unable")
  t:command("board", { units = units, target = ferry })
  t:ticks(100)
  local left = lists.filter(units, ashore)
  t:equal({ #transports.cargo(ferry), #left, left[1].unit.order, blue.supply.used }, { 8, 1, false, 12 })
  arena.refused(t, "board", { units = left, target = ferry }, "full")
  t:command("unload", { units = { ferry }, x = 40, y = 10 })
  arena.until_idle(t, ferry, 100)
  local across = lists.filter(units, function(unit)
    return ashore(unit) and unit:distance(31, 10) < 4
  end)
  t:equal({ #across, transports.cargo(ferry), transports.carrier(across[1]) }, { 8, {} })
end)

test("nobody is landed in a pocket", function(t)
  local ferry, units = laden(t, 2)
  arena.draw(30, 18, { "###", "..#", "..#", "###" })
  t:command("unload", { units = { ferry }, x = 30, y = 20 })
  arena.until_idle(t, ferry, 100)
  t:ok(#transports.cargo(ferry) == 2 and arena.told(ferry.owner, "no shore"))
  t:command("unload", { units = { ferry }, x = 34, y = 20 })
  arena.until_idle(t, ferry, 100)
  t:equal(#lists.filter(units, ashore), 2)
end)

test("passengers drown with their ship", function(t)
  local ferry, units, blue = laden(t, 3)
  health.hit(ferry, { damage = 999 })
  t:ticks(2)
  t:equal({ units[1]:alive(), blue.tally.lost, blue.supply.used }, { false, 4, 0 })
end)

for name, deed in pairs {
  ["is captured"] = function(ship, red)
    ship.owner = red
  end,
  ["becomes a warship"] = function(ship)
    ship:become "galley"
  end,
  ["loses its hold"] = function(ship)
    ship:remove "rts_transport"
  end,
  ["is despawned"] = function(ship)
    ship:despawn()
  end,
} do
  test("passengers get ashore when their ship " .. name, function(t)
    local ferry, units, _, red = laden(t, 3)
    deed(ferry, red)
    t:ticks(2)
    t:equal({ #lists.filter(units, ashore), transports.cargo(ferry) }, { 3, {} })
  end)
end

test("right clicks board a ship, and land its troops", function(t)
  local blue = strait(t)
  local ferry, footman = arena.put(blue, "ferry", 24, 20), arena.put(blue, "footman", 16, 20)
  t:click(16, 20)
  t:click(24, 20, "right")
  t:wait(60, function()
    return footman:suspended()
  end)
  arena.until_idle(t, ferry, 30)
  t:click(ferry:cell())
  t:shows "1 of 8 aboard"
  t:key "u"
  t:click(33, 20)
  t:wait(60, function()
    return not footman:suspended()
  end)
  t:ok(footman:cell() >= 30)
end)
