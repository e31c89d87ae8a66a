local budget = require "tower.rules.budget"
local lists = require "core.rules.lists"
local omens = require "tower.rules.omens"
local relics = require "tower.rules.relics"
local research = require "tower.rules.research"
local run = require "tower.rules.run"
local waves = require "tower.rules.waves"
local wizard = require "tower.rules.wizard"

local function chart()
  return lists.map(omens.stages(), function(stage)
    return lists.map(stage, function(node)
      return node.omen.short .. table.concat(node.leads_to)
    end)
  end)
end

-- Holds the first wave, and follows this omen to the second.
local function meet(t, name)
  t:start { seed = 1, setup = { menu = false, gold = 24 } }
  t:command "skip_wave"
  omens.ahead()[1].omen = prototypes.get(name)
  t:press(prototypes.get(name).info.name)
end

test("the map comes from the seed", function(t)
  t:start { seed = 1 }
  local first = chart()
  t:start { seed = 1 }
  t:equal(chart(), first)
  t:start { seed = 2 }
  t:fails(function()
    t:equal(chart(), first)
  end)
end)

test("every path has a choice at each step, and ends at the boss", function(t)
  for seed = 1, 10 do
    t:start { seed = seed, setup = { menu = false } }
    for wave = 2, 10 do
      t:command "skip_wave"
      local ahead = omens.ahead()
      t:ok(#ahead >= (wave < 10 and 2 or 1))
      t:ok(
        lists.find(ahead, function(node)
          return not node.omen.omen.relic
        end),
        "elites can be avoided"
      )
      t:refused("follow", { lane = 4 }, "no_path")
      t:command("follow", { lane = ahead[math.random(#ahead)].lane })
      if run.phase() == "shop" then t:command "leave_shop" end
      if run.phase() == "dilemma" then t:command("choose", { choice = 2 }) end
    end
    t:ok(lists.contains(waves.order(10), omens.last().omen.brings[1].enemy))
  end
end)

test("elites join one wave, and guard a relic", function(t)
  meet(t, "bat_swarm")
  t:shows "2 × Bat"
  local third = waves.roster(3)
  t:command "skip_wave"
  t:equal({ #relics.owned(), waves.roster(3) }, { 1, third })
end)

test("a pedlar sells each relic once, for gold", function(t)
  meet(t, "shop")
  local relic = omens.wares()[1]
  t:press(relic.info.name)
  t:equal({ relics.owned(), budget.left() }, { { relic }, 30 - relic.relic.price })
  t:refused("buy", { relic = relic }, "not_for_sale")
  t:press "Back to the tower"
  t:equal(run.phase(), "build")
end)

test("a dilemma's choice has its price", function(t)
  meet(t, "hermit")
  t:refused("choose", { choice = 3 }, "no_such_choice")
  t:press "Buy the book"
  t:equal({ budget.left(), research.lore(), run.phase() }, { 20, 6, "build" })
end)

test("relics reach the wizard, and rooms built later", function(t)
  t:command "begin"
  for _, relic in ipairs(prototypes.with "relic") do
    relics.grant(relic)
  end
  t:command("place", { piece = "turret", x = 9, y = 0 })
  local turret, mage = world.all("room")[1], wizard.get()
  t:equal(
    { turret.weapon.range, turret.weapon.damage, turret.weapon.reload, turret.health.max },
    { 3.5, 6, 0.9, 18 }
  )
  t:equal({ mage.weapon.range, mage.health.max, mage.mana.most }, { 1, 45, 30 })
end)

test("each band of elites brings its own enemies", function(t)
  for omen, enemy in pairs {
    spider_nest = "2 × Spider",
    beetle_march = "1 × Beetle",
    sapper_gang = "1 × Sapper",
    archer_band = "1 × Archer",
  } do
    meet(t, omen)
    t:shows(enemy)
  end
end)

test("the barrow's treasure wakes a brute, and the collector pays for lore", function(t)
  meet(t, "barrow")
  t:press "Take the treasure"
  t:equal(#relics.owned(), 1)
  t:shows "1 × Brute"
  meet(t, "collector")
  t:press "Sell them"
  t:equal({ budget.left(), research.lore() }, { 48, 1 })
end)

test("relics reach slots, soldiers and mines", function(t)
  t:command "begin"
  for _, name in ipairs { "winged_boots", "war_drum", "dowsing_rod", "shadow_cloak" } do
    relics.grant(prototypes.get(name))
  end
  local function owned(name)
    return world.spawn(name, { x = 9, y = 0, owner = world.players()[1] })
  end
  t:near(owned("slot").weapon.reload, 0.72)
  t:equal(
    { owned("soldier").soldier.climb_speed, owned("gold_mine").mine.gold, wizard.get().fighter.dexterity },
    { 1.6, 5, 8 }
  )
end)
