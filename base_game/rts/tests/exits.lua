-- No unit is put where it cannot get out.

local arena = require "rts.tests.lib.arena"

local function walks_off(t, unit)
  t:command("move", { units = { unit }, x = 10, y = 10 })
  arena.until_idle(t, unit, 400)
  t:equal({ unit:cell() }, { 10, 10 })
end

local function trained(t, player, rally)
  local barracks = arena.put(player, "barracks", 20, 20)
  if rally then t:command("rally", { building = barracks, x = rally[1], y = rally[2] }) end
  t:command("train", { building = barracks, unit = "footman" })
  t:ticks(61)
  return arena.owned(player, "footman")[1], barracks
end

-- Walls in the ground to the right of the barracks.
local function yard(side)
  local rows = { ("#"):rep(side + 2) }
  for y = 1, side do
    rows[y + 1] = (y <= 3 and "." or "#") .. ("."):rep(side) .. "#"
  end
  rows[side + 2] = rows[1]
  arena.draw(22, 19, rows)
end

test("a new unit does not come out into a pocket or a yard", function(t)
  for _, side in ipairs { 3, 9 } do
    local blue = arena.open(t)
    yard(side)
    walks_off(t, (trained(t, blue)))
  end
end)

test("a rally point in a yard is obeyed, and one in a pocket is not", function(t)
  local blue = arena.open(t)
  yard(9)
  t:equal(trained(t, blue, { 28, 21 }):cell(), 23)
  blue = arena.open(t)
  yard(3)
  walks_off(t, (trained(t, blue, { 24, 21 })))
end)

test("with only a pocket to come out into, a unit waits inside", function(t)
  local blue = arena.open(t)
  arena.draw(18, 18, { "#######", "#.....#", "#.....#", "#.....#", "#.....#", "#.....#", "#######" })
  local footman, barracks = trained(t, blue)
  t:equal({ barracks.producer.stalled, footman }, { "room" })
  arena.draw(18, 21, { "." })
  t:ticks(1)
  walks_off(t, arena.owned(blue, "footman")[1])
end)

test("a new site shuts in neither its builder nor those who step aside", function(t)
  local blue = arena.open(t)
  arena.draw(19, 19, { "#####", "....#", "....#", "#####" })
  local worker, under, behind =
    arena.put(blue, "worker", 22, 20), arena.put(blue, "footman", 21, 21), arena.put(blue, "footman", 22, 21)
  t:command("build", { units = { worker }, building = "farm", x = 20, y = 20 })
  arena.until_idle(t, worker, 200)
  t:equal(#arena.owned(blue, "farm") - #world.all "site", 1)
  for _, unit in ipairs { worker, under, behind } do
    t:ok(grid.reachable("ground", 10, 10, unit:cell()))
  end
end)
