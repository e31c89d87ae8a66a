local arena = require "rts.tests.lib.arena"
local lists = require "core.rules.lists"

-- The archers start in front, and the knights behind.
local function column(player)
  local army = {}
  for index = 0, 11 do
    local kind = ({ "knight", "footman", "archer" })[math.floor(index / 4) + 1]
    army[index + 1] = arena.put(player, kind, 6 + math.floor(index / 4), 18 + index % 4)
  end
  return army
end

local function span(army, with)
  local least, most = math.huge, -math.huge
  for _, unit in ipairs(army) do
    if unit[with] then
      least, most = math.min(least, (unit:position())), math.max(most, (unit:position()))
    end
  end
  return least, most
end

local function halted(army)
  return function()
    return not lists.find(army, function(unit)
      return unit.unit.order
    end)
  end
end

test("a formation keeps together on the way, with hand weapons in front", function(t)
  local army = column(arena.open(t))
  t:command("move", { units = army, x = 42, y = 20, formation = true })
  t:ticks(140)
  local rear, front = span(army, "unit")
  t:ok(rear > 25 and front - rear < 3.5, ("from %g to %g"):format(rear, front))
  t:ok(span(army, "melee") > select(2, span(army, "ranged")))
  t:wait(120, halted(army))
  t:near(span(army, "unit"), 41, 0.5)
  t:equal(army[1].mover.speed, 2.5)
end)

test("a formation files through a gap, and forms again beyond it", function(t)
  local army = column(arena.open(t))
  for y = 0, 47 do
    if y ~= 30 and y ~= 31 then arena.draw(22, y, { "##" }) end
  end
  t:command("move", { units = army, x = 40, y = 30, formation = true })
  t:wait(400, halted(army))
  t:ok(span(army, "unit") > 37 and span(army, "melee") > select(2, span(army, "ranged")) - 1)
end)

test("a unit has its own speed back for a fight or another order, and then marches on", function(t)
  local blue, red = arena.open(t)
  local army = column(blue)
  local hulk = arena.dummy(red, "barge", 28, 20)
  hulk:remove "mover"
  t:click(army[1]:cell())
  t:key "q"
  t:key "f"
  t:key "a"
  t:click(42, 20)
  t:ticks(80)
  t:ok(army[1].mover.speed < 2.5)
  t:command("stop", { units = { army[1] } })
  t:equal(table.remove(army, 1).mover.speed, 2.5)
  t:wait(100, function()
    return army[1].weapon.target
  end)
  t:equal(army[1].mover.speed, 2.5)
  t:wait(300, halted(army))
  t:ok(not hulk:alive() and span(army, "unit") > 39)
end)
