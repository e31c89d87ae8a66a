local arena = require "rts.tests.lib.arena"
local lists = require "core.rules.lists"

local function block(player, left, top, columns, rows)
  local units = {}
  for index = 0, columns * rows - 1 do
    local kind = index % 4 == 0 and "knight" or "footman"
    table.insert(units, arena.put(player, kind, left + index % columns, top + math.floor(index / columns)))
  end
  return units
end

local function until_all_idle(t, units, most)
  t:wait(most, function()
    return not lists.find(units, function(unit)
      return unit.unit.order
    end)
  end)
end

test("two columns of 50 cross in a gap two cells wide", function(t)
  local blue = arena.open(t)
  for y = 0, 47 do
    if y ~= 23 and y ~= 24 then arena.draw(23, y, { "##" }) end
  end
  local east, west = block(blue, 8, 21, 10, 5), block(blue, 30, 21, 10, 5)
  t:command("move", { units = east, x = 38, y = 24 })
  t:command("move", { units = west, x = 9, y = 24 })
  until_all_idle(t, world.all "unit", 1200)
  for index = 1, 50 do
    t:ok(
      east[index]:distance(38, 24) < 8 and west[index]:distance(9, 24) < 8,
      "pair " .. index .. " got across"
    )
  end
end)

for _, queued in ipairs { false, true } do
  test(
    ("200 units sent to one cell%s settle without overlap or jitter"):format(queued and " with Shift" or ""),
    function(t)
      local units = block(arena.open(t), 6, 8, 20, 10)
      if queued then t:command("move", { units = units, x = 14, y = 24 }) end
      t:command("move", { units = units, x = 30, y = 28, queue = queued })
      until_all_idle(t, units, 900)
      t:ticks(60)
      local function places()
        return lists.map(units, function(unit)
          return { unit:position() }
        end)
      end
      local settled = places()
      t:ticks(20)
      t:equal(places(), settled)
      for index, unit in ipairs(units) do
        t:ok(unit:distance(30, 28) < 13, "it is with the rest")
        for other = 1, index - 1 do
          t:ok(
            unit:distance(units[other]) >= unit.mover.radius + units[other].mover.radius - 0.05,
            "it stands clear"
          )
        end
      end
    end
  )
end
