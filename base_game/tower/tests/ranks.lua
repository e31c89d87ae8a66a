local health = require "core.rules.health"
local lists = require "core.rules.lists"
local omens = require "tower.rules.omens"
local run = require "tower.rules.run"
local waves = require "tower.rules.waves"
local wizard = require "tower.rules.wizard"

local function hold(count)
  for _ = 1, count do
    waves.clear()
  end
end

test("a win opens the next rank, which the title screen then offers", function(t)
  t:hides "Rank"
  t:press "Begin"
  hold(10)
  t:shows "Rank 1 is open"
  t:start { seed = 2, progress = t:progress() }
  t:shows "Your best runs"
  t:shows "Enemies have a tenth more health."
  t:fails(function()
    t:press "2"
  end)
  t:press "Begin"
  t:equal({ run.rank(), waves.toughness(1) }, { 1, 1.1 })
end)

test("the five best runs are kept, each once, with wins first", function(t)
  for seed, held in ipairs { 3, 12, 9, 1, 5, 2 } do
    t:start { seed = seed, setup = { menu = false, endless = true }, progress = t:progress() }
    hold(held)
    run.enter "build"
    t:command "give_up"
  end
  local best = lists.map(t:progress().tower.best, function(record)
    return record.waves
  end)
  t:equal({ best, t:progress().tower.rank }, { { 12, 9, 5, 3, 2 }, 1 })
end)

test("a bot's run, a rich one and one with a skipped wave earn nothing", function(t)
  for _, way in ipairs { "bot", "gold", "skip" } do
    t:start { setup = { menu = false, gold = way == "gold" and 500 or nil } }
    if way == "bot" then t:bots() end
    if way == "skip" then t:command "skip_wave" end
    hold(10 - run.waves_cleared())
    t:equal({ run.phase(), t:progress().tower }, { "victory", { rank = 0, best = {} } }, way)
  end
end)

test("the hardships add up", function(t)
  t:refused("begin", { rank = 6 }, "no_such_rank")
  t:command("begin", { rank = 5 })
  t:equal(waves.reward(1), 6 - 4)
  health.hit(wizard.get(), { damage = 20, kind = "magic" })
  hold(1)
  t:equal(health.left(wizard.get()), 18)
  hold(5)
  t:equal(health.left(wizard.get()), 30)
  local herald = lists.find(waves.muster(7).groups, function(group)
    return group.toughness == 0.5
  end)
  t:ok(herald.kind.enemy.bounty == 30 and herald.kind ~= omens.last().omen.brings[1].enemy)
end)
