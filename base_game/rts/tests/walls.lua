local arena = require "rts.tests.lib.arena"
local footprint = require "rts.rules.footprint"
local health = require "core.rules.health"
local lists = require "core.rules.lists"

-- A wall down column 24 from edge to edge, with a gate in row 20.
local function rampart(player)
  for y = 0, 47 do
    if y ~= 20 then arena.put(player, "wall", 24, y) end
  end
  return arena.put(player, "gate", 24, 20)
end

local function passable()
  return grid.reachable("ground", 10, 20, 40, 20)
end

test("a gate lets its own side through, shuts on an enemy, and obeys its owner", function(t)
  local blue, red = arena.open(t)
  local gate, footman = rampart(blue), arena.dummy(blue, "footman", 20, 26)
  t:command("move", { units = { footman }, x = 28, y = 26 })
  arena.until_idle(t, footman, 120)
  t:equal({ footman:cell() }, { 28, 26 })
  arena.dummy(red, "wyvern", 26, 20)
  t:ticks(3)
  t:ok(passable())
  local grunt = arena.dummy(red, "grunt", 35, 20)
  t:command("move", { units = { grunt }, x = 15, y = 20 }, red)
  t:ticks(150)
  t:ok(grunt:cell() > 24 and gate.rts_gate.shut and gate.look.animation == "shut_y")
  arena.refused(t, "gate", { building = gate, mode = "open" }, "not_yours", red)
  t:click(24, 20)
  t:key "o"
  t:ticks(3)
  t:ok(passable())
  grunt:despawn()
  t:key "s"
  t:ticks(3)
  t:ok(not passable())
end)

for name, deed in pairs {
  falls = function(gate)
    health.hit(gate, { damage = 999 })
  end,
  ["is suspended"] = function(gate)
    gate:suspend()
  end,
  ["is a gate no more"] = function(gate)
    gate:remove "rts_gate"
  end,
} do
  test("the way opens when a shut gate " .. name, function(t)
    local gate = rampart(arena.open(t))
    t:command("gate", { building = gate, mode = "shut" })
    t:ticks(3)
    t:ok(not passable())
    deed(gate)
    t:ticks(4)
    t:ok(passable())
  end)
end

test("nothing is built on an open gate", function(t)
  local blue = arena.open(t)
  arena.put(blue, "gate", 20, 20)
  arena.refused(
    t,
    "build",
    { units = { arena.put(blue, "worker", 19, 19) }, building = "farm", x = 20, y = 20 },
    "blocked"
  )
end)

test("an army leaves a wall alone until it is in the way, and then breaks one gap and goes on", function(t)
  local blue, red = arena.open(t)
  local gate, army = rampart(blue), {}
  for index = 1, 6 do
    army[index] = arena.put(red, "raider", 26, 17 + index)
    army[index]:modify("weapon.attack", { add = 30 })
  end
  t:ticks(30)
  t:equal({ gate.health.left, blue.journal.attacked }, { 400, false })
  t:command("attack_move", { units = army, x = 14, y = 20 }, red)
  t:ticks(300)
  t:equal({ gate:alive(), #arena.owned(blue, "wall") }, { false, 47 })
  t:ok(not lists.find(army, function(unit)
    return unit:distance(14, 20) > 4
  end))
end)

test("walls keep nobody in the match", function(t)
  local blue = arena.open(t)
  rampart(blue)
  arena.hall(blue):despawn()
  t:ticks(2)
  t:equal(world.outcome().team, 2)
end)

test("a drag lays a line of walls, past what is in the way", function(t)
  local blue = arena.open(t)
  arena.put(blue, "worker", 20, 22)
  arena.draw(20, 20, { "#" })
  t:click(20, 22)
  t:key "b"
  t:key "w"
  t:drag(18, 20, 23, 20)
  t:equal(arena.funds(blue), { 1950, 900 })
  t:ticks(200)
  t:equal({ #arena.owned(blue, "wall"), #world.all "site" }, { 5, 0 })
end)

for _, kind in ipairs { "attack_move", "attack" } do
  test(("an %s on a town with several gates breaks a gate that shuts on it"):format(kind), function(t)
    local blue, red = arena.open(t)
    for _, cell in ipairs(footprint.ring(16, 16, 15, 15, 1)) do
      arena.put(blue, (cell.x == 23 or cell.y == 23) and "gate" or "wall", cell.x, cell.y)
    end
    local farm, army = arena.put(blue, "farm", 28, 25), {}
    arena.dummy(red, "wyvern", 28, 25)
    for index = 1, 8 do
      army[index] = arena.put(red, "grunt", 40, 19 + index)
      army[index]:modify("weapon.attack", { add = 20 })
    end
    t:command(
      kind,
      kind == "attack" and { units = army, target = farm } or { units = army, x = 25, y = 25 },
      red
    )
    t:wait(450, function()
      return not farm:alive()
    end)
    t:equal(#arena.owned(blue, "wall"), 60)
  end)
end
