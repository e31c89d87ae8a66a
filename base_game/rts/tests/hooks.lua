local arena = require "rts.tests.lib.arena"
local victory = require "rts.rules.victory"

local hooks = {}

for _, name in ipairs {
  "pricing",
  "targeting",
  "placing",
  "delivering",
  "eliminating",
  "eliminated",
  "judging",
} do
  on(name, function(...)
    if hooks[name] then hooks[name](...) end
  end)
end

local function open(t, given)
  hooks = given
  return arena.open(t)
end

test("a price is what is checked, paid and refunded", function(t)
  local blue, red = open(t, {
    pricing = function(price, player)
      price.gold = player.seat.number == 1 and 7 or 1e6
    end,
  })
  local gold = blue.purse.gold
  t:command("train", { building = arena.hall(blue), unit = "worker" })
  t:equal(blue.purse.gold, gold - 7)
  t:command("cancel", { building = arena.hall(blue) })
  t:equal(blue.purse.gold, gold)
  arena.refused(t, "train", { building = arena.hall(red), unit = "peon" }, "no_gold", red)
  t:command("build", { units = { arena.put(blue, "worker", 8, 8) }, building = "farm", x = 8, y = 2 })
  t:equal(blue.purse.gold, gold - 7)
end)

test("a forbidden target is refused, passed over, and let go in mid-fight", function(t)
  local spared
  local blue, red = open(t, {
    targeting = function(aim)
      aim.cancelled, aim.reason = aim.target == spared, "That one is under a flag of truce."
    end,
  })
  local footman, near, far =
    arena.put(blue, "footman", 12, 12), arena.dummy(red, "grunt", 13, 12), arena.dummy(red, "grunt", 12, 15)
  t:ticks(1)
  t:command("attack", { units = { footman }, target = near })
  t:wait(30, function()
    return near.health.left < near.health.max
  end)
  spared = near
  local left = near.health.left
  t:equal(
    t:refused("attack", { units = { footman }, target = near }, "forbidden"),
    "That one is under a flag of truce."
  )
  t:wait(100, function()
    return far.health.left < far.health.max
  end)
  t:equal(near.health.left, left)
end)

test("a forbidden spell is cast neither by order nor unbidden", function(t)
  local blue = open(t, {
    targeting = function(aim)
      aim.cancelled = aim.cause ~= nil
    end,
  })
  local cleric, patient = arena.put(blue, "cleric", 12, 12), arena.put(blue, "footman", 13, 12)
  patient.health.left = 1
  arena.refused(
    t,
    "cast",
    { units = { cleric }, spell = cleric.caster.spells[1], target = patient },
    "forbidden"
  )
  t:ticks(30)
  t:equal(patient.health.left, 1)
  hooks.targeting = nil
  t:ticks(30)
  t:ok(patient.health.left > 1)
end)

test("a site can be forbidden, and a load changed", function(t)
  local blue = open(t, {
    placing = function(site)
      site.cancelled = site.x == 8
    end,
    delivering = function(load)
      load.gold = 3 * load.gold
    end,
  })
  local worker, gold = arena.put(blue, "worker", 8, 8), blue.purse.gold
  t:ticks(1)
  arena.refused(t, "build", { units = { worker }, building = "farm", x = 8, y = 2 }, "forbidden")
  worker.worker.gold = 10
  t:command("deliver", { units = { worker } })
  arena.until_idle(t, worker, 100)
  t:equal({ blue.purse.gold - gold, blue.tally.gold }, { 30, 30 })
end)

test("a player with no buildings can be kept in, but not once they resign", function(t)
  local out
  local _, red = open(t, {
    eliminating = function(question)
      question.cancelled = true
    end,
    eliminated = function(_, player)
      out = player
    end,
  })
  arena.hall(red):despawn()
  t:ticks(30)
  t:equal({ red.commander.out, world.outcome() }, { false })
  t:command("resign", {}, red)
  t:ticks(1)
  t:equal({ out, world.outcome().team }, { red, 1 })
end)

test("a verdict can be held back, and then given to either side", function(t)
  local _, red = open(t, {
    judging = function(verdict)
      verdict.decided = verdict.decided and world.tick() >= 25
    end,
  })
  victory.eliminate(red)
  t:ticks(100)
  t:equal({ world.tick(), world.outcome().team, arena.hall(red) }, { 25, 1 })

  open(t, {
    judging = function(verdict)
      verdict.decided, verdict.winner = true, 2
    end,
  })
  t:ticks(1)
  t:shows "Red won"
end)
