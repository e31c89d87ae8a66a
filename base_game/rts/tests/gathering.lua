local arena = require "rts.tests.lib.arena"
local terrain = require "rts.rules.terrain"

local function mine(x, y, gold)
  return world.spawn("gold_mine", { x = x, y = y, mine = { gold = gold or 10000 } })
end

test("a worker fills with 100 gold in 5 seconds, takes it home and goes back", function(t)
  local blue = arena.open(t)
  local worker, source = arena.put(blue, "worker", 9, 3), mine(10, 2)
  t:command("gather", { units = { worker }, x = 11, y = 3 })
  t:ticks(50)
  t:equal(worker.worker.gold, 0)
  t:ticks(1)
  t:equal({ worker.worker.gold, source.mine.gold, blue.purse.gold }, { 100, 9900, 2000 })
  t:ticks(25)
  t:equal({ worker.worker.gold, blue.purse.gold }, { 0, 2100 })
  t:ticks(95)
  t:equal(blue.purse.gold, 2200)
end)

test("an empty mine collapses, and its workers move on to the next", function(t)
  local blue = arena.open(t)
  local worker, first, second = arena.put(blue, "worker", 9, 3), mine(10, 2, 130), mine(2, 9)
  t:command("gather", { units = { worker }, x = 10, y = 2 })
  t:wait(400, function()
    return blue.purse.gold == 2230
  end)
  t:equal({ first:alive(), grid.open("ground", 11, 3), second.mine.gold }, { false, true, 9900 })
  t:ok(arena.told(blue, "collapsed"))
end)

test("a spent tree becomes open ground, and the worker moves on until none is left", function(t)
  local blue = arena.open(t)
  arena.draw(8, 3, { "TT" })
  local worker = arena.put(blue, "worker", 7, 3)
  t:command("gather", { units = { worker }, x = 8, y = 3 })
  t:wait(200, function()
    return blue.purse.wood == 1200
  end)
  t:equal({ grid.open("ground", 8, 3), terrain.wood(8, 3), terrain.wood(9, 3) }, { true, 0, 200 })
  arena.until_idle(t, worker, 300)
  t:equal(blue.purse.wood, 1400)
end)

test("a worker sent to the heart of a forest cuts at its edge", function(t)
  local blue = arena.open(t)
  arena.draw(7, 2, { "TTT", "TTT", "TTT" })
  t:command("gather", { units = { arena.put(blue, "worker", 6, 3) }, x = 8, y = 3 })
  t:ticks(150)
  t:equal({ blue.tally.wood > 0, terrain.wood(8, 3) }, { true, 200 })
end)

test("a mill takes wood but not gold", function(t)
  local blue = arena.open(t)
  arena.put(blue, "lumber_mill", 20, 20)
  local cutter, miner = arena.put(blue, "worker", 19, 20), arena.put(blue, "worker", 19, 21)
  cutter.worker.wood, miner.worker.gold = 100, 100
  t:command("deliver", { units = { cutter, miner } })
  t:ticks(2)
  t:equal(arena.funds(blue), { 2000, 1100 })
  arena.until_idle(t, miner, 150)
  t:equal(arena.funds(blue), { 2100, 1100 })
end)

test("a worker who changes jobs delivers the old load first", function(t)
  local blue = arena.open(t)
  mine(10, 2)
  local worker = arena.put(blue, "worker", 9, 3)
  worker.worker.wood = 40
  t:command("gather", { units = { worker }, x = 10, y = 2 })
  t:ticks(130)
  t:equal(arena.funds(blue), { 2100, 1040 })
end)

test("an order queued behind gathering begins after the next delivery", function(t)
  local blue = arena.open(t)
  mine(10, 2)
  local worker = arena.put(blue, "worker", 9, 3)
  t:command("gather", { units = { worker }, x = 10, y = 2 })
  t:command("move", { units = { worker }, x = 6, y = 10, queue = true })
  arena.until_idle(t, worker, 200)
  t:equal({ blue.purse.gold, worker.mover.radius, worker:cell() }, { 2100, 0.35, 6, 10 })
end)

test("twenty workers keep one mine flowing", function(t)
  local blue = arena.open(t)
  local source, workers, loads = mine(11, 2, 100000), {}, {}
  for i = 1, 20 do
    workers[i], loads[i] = arena.put(blue, "worker", 6 + i % 4, 2 + math.floor(i / 4)), 0
  end
  t:command("gather", { units = workers, x = 11, y = 2 })
  for _ = 1, 1200 do
    local before = {}
    for i, worker in ipairs(workers) do
      before[i] = worker.worker.gold
    end
    t:ticks(1)
    for i, worker in ipairs(workers) do
      if worker.worker.gold < before[i] then loads[i] = loads[i] + 1 end
    end
  end
  -- Alone, a worker's round is 5 seconds of work and twice 5 cells of walking: 12 in two minutes.
  for i = 1, 20 do
    t:ok(loads[i] >= 11, ("worker %d delivered %d loads"):format(i, loads[i]))
  end
  t:ok(100000 - source.mine.gold >= 22000)
end)

test("a mine that cannot be reached is given up", function(t)
  local blue = arena.open(t)
  arena.draw(8, 1, { "~~~~~", "~...~", "~...~", "~...~", "~~~~~" })
  mine(9, 2)
  local worker = arena.put(blue, "worker", 6, 3)
  t:command("gather", { units = { worker }, x = 9, y = 2 })
  arena.until_idle(t, worker, 100)
  t:ok(arena.told(blue, "cannot reach"))
end)

test("only workers gather, and only what the player knows of", function(t)
  local blue = arena.open(t)
  mine(30, 30)
  arena.draw(30, 20, { "T" })
  arena.draw(8, 3, { "T" })
  local worker, footman = arena.put(blue, "worker", 6, 3), arena.put(blue, "footman", 6, 5)
  arena.refused(t, "gather", { units = { worker }, x = 30, y = 30 }, "nothing_there")
  arena.refused(t, "gather", { units = { worker }, x = 30, y = 20 }, "nothing_there")
  arena.refused(t, "gather", { units = { worker }, x = 7, y = 7 }, "nothing_there")
  arena.refused(t, "gather", { units = { footman }, x = 8, y = 3 }, "unable")
  t:command("gather", { units = { footman, worker }, x = 8, y = 3 })
  t:equal({ footman.unit.order, worker.unit.order.kind }, { false, "gather" })
end)
