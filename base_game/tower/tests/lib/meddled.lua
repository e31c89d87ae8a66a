-- A bot's run under the meddler, with the checks that must hold however it is meddled with.

local budget = require "tower.rules.budget"
local meddler = require "core.tests.lib.meddler"
local relics = require "tower.rules.relics"
local research = require "tower.rules.research"
local run = require "tower.rules.run"
local waves = require "tower.rules.waves"
local wizard = require "tower.rules.wizard"

local PLANS = { "garrison_plan", "steam_plan", "turret_plan", "trap_plan" }
local KINDS = {
  "room",
  "room",
  "slot",
  "barracks",
  "fitting",
  "shaft",
  "soldier",
  "soldier",
  "enemy",
  "enemy",
  "car",
  "spell",
}

local changed

on("core:hit", { phase = "dodge" }, function(hit, victim)
  if
    not (meddler.active() and hit.by)
    or changed[victim] == world.tick()
    or changed[hit.by] == world.tick()
  then
    return
  end
  assert(not victim:suspended(), "what is off the board is struck")
  assert(hit.kind == "magic" or not hit.by:suspended(), "what is off the board strikes")
end)

meddler.hear {
  "tower:firing",
  "tower:pulse",
  "tower:stepped",
  "tower:seeking",
  "tower:entered",
  "tower:falling",
  "tower:dodging",
  "tower:cast",
  { "tower:tower_changed", "shape" },
  "tower:tower_changed",
  { "tower:phase_began", "tidy" },
  { "tower:wave_cleared", "tally" },
}

-- Besides what the bot builds: an elevator, and rooms of every kind.
local function build_more(t)
  local pieces = prototypes.with "piece"
  for _ = 1, 40 do
    local args = { piece = pieces[math.random(#pieces)], x = math.random(8, 15), y = math.random(0, 5) }
    if world.players()[1]:can("tower:place", args) then t:command("tower:place", args) end
    args = { piece = prototypes.get "tower:elevator", x = args.x, y = args.y }
    if math.random(3) == 1 and world.players()[1]:can("tower:place", args) then
      t:command("tower:place", args)
    end
  end
  if math.random(2) == 1 and world.players()[1]:can "tower:undo" then t:command "tower:undo" end
end

return function(t, seed, ticks)
  t:start { seed = seed, setup = { gold = 900, menu = false, plan = "tower:" .. PLANS[seed % #PLANS + 1] } }
  t:bots()
  research.earn(99)
  for _, relic in ipairs(seed % 2 == 0 and prototypes.with "relic" or {}) do
    relics.grant(relic)
  end
  for _, kind in ipairs(seed % 3 == 0 and prototypes.with "enemy" or {}) do
    waves.reinforce(kind, 1)
  end
  wizard.get():modify("health.max", { times = 30 })
  t:wait(3000, function()
    return run.phase() == "attack"
  end)
  changed = {}
  local options = { kinds = KINDS, one_event_in = 25 }
  function options.after(entity)
    changed[entity] = world.tick()
  end
  meddler.begin(options)
  local last = world.tick() + ticks
  while world.tick() < last and not world.outcome() do
    meddler.act(math.random(40) == 1 and wizard.get() or nil)
    if math.random(8) == 1 then t:click(meddler.somewhere()) end
    if math.random(8) == 1 then t:hides "\0" end
    if run.phase() == "build" and math.random(4) == 1 then
      budget.earn(200)
      build_more(t)
    end
    if run.phase() == "attack" and math.random(25) == 1 then t:command "tower:skip_wave" end
    t:ticks(math.random(60))
    for _, room in ipairs(world.all "barracks") do
      t:ok(room.barracks.roster >= 0, "no roster is below 0")
    end
  end
  meddler.stop()
  -- Whatever has become of them, a wave ends once the enemies that can be killed have been.
  for _ = 1, 200 do
    if run.phase() ~= "attack" then break end
    for _, enemy in ipairs(world.all "enemy") do
      if enemy.walker and not enemy:suspended() then enemy:despawn() end
    end
    t:ticks(30)
  end
  t:ok(run.phase() ~= "attack", "the wave can end")
end
