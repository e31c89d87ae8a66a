local arena = require "rts.tests.lib.arena"

local function train(t, building, count)
  for _ = 1, count do
    t:command("train", { building = building, unit = "worker" })
  end
end

test("a queue holds five, paid on ordering and refunded on cancelling", function(t)
  local blue = arena.open(t)
  local hall = arena.hall(blue)
  train(t, hall, 5)
  t:equal(blue.purse.gold, 2000 - 5 * 75)
  arena.refused(t, "train", { building = hall, unit = "worker" }, "queue_full")
  t:ticks(20)
  t:command("cancel", { building = hall })
  t:equal({ #hall.producer.queue, hall.producer.done }, { 4, 20 })
  for _ = 1, 4 do
    t:command("cancel", { building = hall, slot = 1 })
  end
  t:ticks(1)
  t:equal({ blue.purse.gold, blue.supply.used, hall.producer.done }, { 2000, 0, 0 })
  arena.refused(t, "cancel", { building = hall }, "nothing_there")
end)

test("supply is reserved when training starts, and training waits for it", function(t)
  local blue = arena.open(t)
  local hall, second = arena.hall(blue), arena.put(blue, "barracks", 20, 20)
  for x = 1, 9 do
    arena.put(blue, "worker", 10 + x, 10)
  end
  train(t, hall, 1)
  t:command("train", { building = second, unit = "footman" })
  t:ticks(1)
  t:equal({ blue.supply.used, second.producer.stalled }, { 10, "supply" })
  t:ticks(100)
  t:equal({ blue.supply.used, #arena.owned(blue, "footman") }, { 10, 0 })
  t:ok(arena.told(blue, "Not enough food"))
  arena.put(blue, "farm", 30, 20)
  t:ticks(60)
  t:equal({ blue.supply.used, #arena.owned(blue, "footman") }, { 11, 1 })
end)

test("a unit with nowhere to appear waits", function(t)
  local blue = arena.open(t)
  arena.draw(1, 1, { "#####", "#...#", "#...#", "#...#", "#####" })
  train(t, arena.hall(blue), 1)
  t:ticks(100)
  t:equal({ #arena.owned(blue, "worker"), arena.hall(blue).producer.stalled }, { 0, "room" })
  arena.draw(5, 3, { "." })
  t:ticks(1)
  t:equal({ arena.owned(blue, "worker")[1]:cell() }, { 5, 3 })
end)

test("a unit that is trained into a crowd finds room of its own", function(t)
  local blue = arena.open(t)
  local barracks = arena.put(blue, "barracks", 20, 20)
  for i = 0, 3 do
    arena.put(blue, "farm", 10 + 2 * i, 2)
    for _, cell in ipairs { { 19 + i, 19 }, { 23, 19 + i }, { 23 - i, 23 }, { 19, 23 - i } } do
      arena.put(blue, "worker", cell[1], cell[2])
    end
  end
  t:command("train", { building = barracks, unit = "footman" })
  t:ticks(100)
  local footman = arena.owned(blue, "footman")[1]
  for _, worker in ipairs(arena.owned(blue, "worker")) do
    t:ok(footman:distance(worker) > 0.6)
  end
end)

test("new units go to the rally point, and new workers gather there", function(t)
  local blue = arena.open(t)
  local hall = arena.hall(blue)
  t:command("rally", { building = hall, x = 4, y = 14 })
  train(t, hall, 1)
  t:ticks(120)
  t:ok(arena.owned(blue, "worker")[1]:distance(4, 14) <= 1.1)
  world.spawn("gold_mine", { x = 9, y = 2 })
  t:command("rally", { building = hall, x = 10, y = 3 })
  train(t, hall, 1)
  t:ticks(160)
  t:equal(blue.tally.gold, 100)
end)

test("production refuses what is not yours, not made there, unfinished or unaffordable", function(t)
  local blue, red = arena.open(t)
  local hall, theirs, farm = arena.hall(blue), arena.hall(red), arena.put(blue, "farm", 10, 2)
  arena.refused(t, "train", { building = theirs, unit = "peon" }, "not_yours")
  arena.refused(t, "research", { building = theirs, upgrade = "stronghold" }, "not_yours")
  arena.refused(t, "cancel", { building = theirs }, "not_yours")
  arena.refused(t, "rally", { building = theirs, x = 1, y = 1 }, "not_yours")
  arena.refused(t, "rally", { building = farm, x = 1, y = 1 }, "unable")
  arena.refused(t, "train", { building = hall, unit = "knight" }, "unable")
  arena.refused(t, "train", { building = farm, unit = "worker" }, "unable")
  arena.refused(t, "research", { building = hall, upgrade = "worker" }, "unable")
  t:command("build", { units = { arena.put(blue, "worker", 19, 20) }, building = "barracks", x = 20, y = 20 })
  t:ticks(5)
  arena.refused(t, "train", { building = arena.owned(blue, "barracks")[1], unit = "footman" }, "unfinished")
  blue.purse.wood = 399
  arena.refused(t, "research", { building = hall, upgrade = "keep" }, "no_wood")
  blue.purse.gold = 74
  arena.refused(t, "train", { building = hall, unit = "worker" }, "no_gold")
end)
