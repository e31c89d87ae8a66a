-- What the seed sends, and the enemies that punish one way of building.
require "tower.tests.lib.sparring"
local board = require "tower.tests.lib.board"
local budget = require "tower.rules.budget"
local health = require "core.rules.health"
local hosts = require "tower.rules.hosts"
local lists = require "core.rules.lists"
local omens = require "tower.rules.omens"
local run = require "tower.rules.run"
local site = require "tower.rules.site"
local waves = require "tower.rules.waves"
local wizard = require "tower.rules.wizard"

local function count(name)
  return #lists.filter(waves.order(run.wave()), function(kind)
    return kind.short == name
  end)
end

local function bands()
  local names = {}
  for wave = 1, 10 do
    for _, host in ipairs(hosts.of(wave)) do
      table.insert(names, host.band.short .. " " .. host.side)
    end
  end
  return table.concat(names, ", ")
end

test("the seed draws the warbands and one of four bosses", function(t)
  local seen, bosses = {}, {}
  for seed = 1, 20 do
    t:start { seed = seed }
    t:ok(not seen[bands()], "each seed has waves of its own")
    seen[bands()], bosses[omens.last().short] = true, true
    t:equal({ #hosts.of(1), #hosts.of(2), #hosts.of(10) }, { 0, 1, 2 })
  end
  t:start { seed = 20 }
  t:ok(seen[bands()])
  t:equal(bosses, { boss = true, brood_boss = true, drake_boss = true, lich_boss = true })
end)

test("a warband comes in packs, from the side that the forecast names", function(t)
  t:start { seed = 1, setup = { menu = false } }
  t:command("place", { piece = "spire", x = 12, y = 0 })
  waves.clear()
  run.enter "build"
  hosts.of(2)[1] = { band = prototypes.get "rat_plague", side = "right" }
  t:shows "5 × Rat"
  t:shows "From the right"
  t:command "start_wave"
  local function rats()
    return lists.filter(world.all "enemy", function(enemy)
      return enemy.prototype.short == "rat"
    end)
  end
  t:wait(600, function()
    return #rats() == 5
  end)
  for _, rat in ipairs(rats()) do
    t:ok(rat:cell() > site.MIDDLE + 5)
  end
end)

test("from wave 5, the horde answers a tactic that does most of the damage", function(t)
  local function answer_to(blows)
    t:start { seed = 1, setup = { menu = false } }
    for _ = 1, 3 do
      waves.clear()
    end
    for _, blow in ipairs(blows) do
      health.hit(world.spawn "dummy", blow)
    end
    waves.clear()
    local group = lists.find(waves.muster(5).groups, function(each)
      return each.against
    end)
    return group and { group.kind.short, group.count }
  end
  t:equal(answer_to { { damage = 50, kind = "steam" } }, { "salamander", 2 })
  t:equal(answer_to { { damage = 50, kind = "steam" }, { damage = 40, kind = "spikes" } }, nil)
end)

test("a shield stops most of an arrow, and the Lich wards himself against what has hurt him most", function(t)
  board.draw(t, "ST")
  local arrow, bolt = { damage = 10, by = board.room(0, 0) }, { damage = 10, by = board.room(1, 0) }
  local function dealt(victim, blows)
    return lists.map(blows, function(blow)
      return health.hit(victim, table.clone(blow))
    end)
  end
  t:equal(dealt(world.spawn "shieldbearer", { arrow, bolt }), { 3, 10 })
  t:equal(dealt(world.spawn "lich", { arrow, arrow, bolt, bolt, bolt }), { 10, 5, 10, 10, 5 })
end)

test("income lures thieves, and what one gets away with comes off the pay", function(t)
  board.draw(t, "....MMM", 0)
  t:command "skip_wave"
  t:equal(count "thief", 0)
  board.add("gold_mine", 7, 0)
  board.settle()
  t:equal(count "thief", 1)
  local before, thief = budget.left(), board.attack(t, { { "thief", 0, 0 } })
  t:wait(600, function()
    return run.phase() == "build"
  end)
  t:equal({ thief:alive(), budget.left() - before }, { false, 9 + 16 - 4 })
end)

test("a bomber blows up the first room that it meets, unless it is killed in time", function(t)
  for _, killed in ipairs { false, true } do
    board.draw(t, ".....I .....I ....II")
    local bomber = board.attack(t, { { "bomber", 0, 0 } })
    t:ticks(200)
    t:equal(board.where(bomber), { 3, 0 })
    if killed then health.hit(bomber, { damage = 99 }) end
    t:ticks(60)
    t:equal({ board.room(4, 0) ~= nil, bomber:alive() }, { killed, false })
  end
end)

test("a moth drinks mana near the tower, and a troll heals", function(t)
  board.draw(t, "I")
  local _, _, troll = board.attack(t, {
    { "moth", 3, 2, still = true },
    { "moth", 12, 2, still = true },
    { "troll", 9, 0, still = true },
  })
  health.hit(troll, { damage = 20 })
  t:ticks(300)
  t:near(wizard.mana(), 20 - 5 * 0.8, 0.01)
  t:equal(health.left(troll), 70 - 20 + 4 * 3)
end)

test("the Broodmother's young are counted, so her wave can end", function(t)
  board.draw(t, "I")
  wizard.get():configure("health", { max = 100000 })
  health.restore(wizard.get())
  wizard.get():remove "weapon"
  board.attack(t, { { "broodmother", 9, 0, still = true } })
  t:ticks(2400)
  t:equal(#world.all "enemy", 1 + 40)
end)

test("the Drake comes to the tower's foot, and burns its way up", function(t)
  board.draw(t, (".....I "):rep(8))
  for y = 0, 7 do
    board.room(5, y):configure("health", { max = 500 })
    health.restore(board.room(5, y))
  end
  local drake = board.attack(t, { { "drake", 0, 4 } })
  t:wait(600, function()
    return drake.tower_strafes.turned
  end)
  t:equal(board.where(drake), { 4, 1 })
  t:wait(900, function()
    return health.left(wizard.get()) < 30
  end)
  t:ok(health.left(board.room(5, 1)) < 500 and health.left(board.room(5, 7)) < 500)
end)
