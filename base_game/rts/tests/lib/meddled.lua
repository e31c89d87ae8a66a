-- A bot match under the meddler, with the checks that must hold however it is meddled with.

local exits = require "rts.rules.exits"
local health = require "core.rules.health"
local meddler = require "core.tests.lib.meddler"
local transports = require "rts.rules.transports"

local changed, last_change

on("core:hit", { phase = "dodge" }, function(hit, victim)
  if not (meddler.active() and hit.by) or changed[victim] == world.tick() then return end
  if changed[hit.by] == world.tick() then return end
  assert(hit.by.team ~= victim.team, "a friend is struck")
  assert(not victim:suspended(), "what is off the board is struck")
  assert(hit.kind == "missile" or not hit.by:suspended(), "what is off the board strikes")
end)

on("produced", function(made)
  if not (meddler.active() and made.unit) or last_change == world.tick() then return end
  local x, y = made.unit:cell()
  assert(
    not exits.sealed({ x = x, y = y }, made.unit.mover and made.unit.mover.navigation),
    "a new unit is shut in"
  )
end)

meddler.hear {
  "arrived",
  "blocked",
  "rts:order_ended",
  "rts:built",
  "rts:produced",
  "rts:cast",
  "rts:changed_hands",
  "rts:boarded",
  "rts:landed",
  "rts:levelled",
  "rts:took",
  "rts:cleared",
}

local function check_supply(t)
  for _, player in ipairs(world.players()) do
    local used, most = 0, 0
    for _, unit in ipairs(world.all "unit") do
      if unit.owner == player then used = used + unit.unit.supply end
    end
    for _, building in ipairs(world.all "building") do
      if building.owner == player and not building.site then
        most, used =
          most + building.building.supply, used + (building.producer and building.producer.reserved or 0)
      end
    end
    t:equal(player.supply.used, used, "supply used")
    -- A farm that was finished in this tick is counted in the next.
    if player.supply.most ~= most then t:ticks(1) end
    t:ok(player.supply.most == most or world.outcome(), "supply given")
  end
end

-- Whatever is left of the others can be razed, and then the match is over.
local function check_ending(t)
  for _ = 1, 62 do
    for _, worker in ipairs(world.all "worker") do
      worker:despawn()
    end
    for _, building in ipairs(world.all "building") do
      if building.owner ~= world.players()[1] and not building:suspended() then
        if not building.health then building:add "health" end
        health.hit(building, { damage = 1e6 })
      end
    end
    t:ticks(10)
  end
  t:ok(world.outcome(), "the match can end")
end

-- Every kind of unit meets in the middle, so that there is a fight to meddle with from the start.
local function reinforce()
  for _, player in ipairs(world.players()) do
    player.purse.gold, player.purse.wood = 9000, 9000
    for _, kind in ipairs(prototypes.with "soldier") do
      local x, y = grid.nearest_open("rts:ground", math.random(20, 28), math.random(20, 28), 24, 24)
      world.spawn(kind, { x = x or 24, y = y or 24, owner = player })
    end
    local x, y = grid.nearest_open("rts:sea", 24, 24)
    local ship = world.spawn("rts:ferry", { x = x, y = y, owner = player })
    for _, unit in ipairs(world.all "soldier") do
      if math.random(4) == 1 then transports.load(ship, unit) end
    end
    if ship.rts_transport then player:command("rts:unload", { units = { ship }, x = 24, y = 24 }) end
    for _, kind in ipairs { "rts:gate", "rts:wolf_den", "rts:amulet" } do
      x, y = grid.nearest_open("rts:ground", math.random(18, 30), math.random(18, 30), 24, 24)
      world.spawn(kind, { x = x or 24, y = y or 24, owner = kind == "rts:gate" and player or nil })
    end
  end
end

local function look(t)
  local x, y = meddler.somewhere()
  t:click(x, y, ({ "left", "left", "right", "double" })[math.random(4)])
  t:key(({ "i", "q", "tab", "escape" })[math.random(4)])
  t:hides "\0"
end

return function(t, seed, ticks)
  t:start { seed = seed, setup = { size = 48, players = 2 + seed % 2, people = 0, personality_1 = "rusher" } }
  t:ticks(seed % 3 * 300)
  changed = {}
  local options = {
    kinds = {
      "unit",
      "building",
      "worker",
      "producer",
      "mine",
      "missile",
      "rts_hero",
      "rts_transport",
      "rts_gate",
      "rts_camp",
      "rts_item",
    },
    one_event_in = 15,
  }
  function options.after(entity)
    changed[entity], last_change = world.tick(), world.tick()
  end
  meddler.begin(options)
  for step = 0, ticks / 5 do
    if world.outcome() then break end
    if step % 80 == 0 then reinforce() end
    meddler.act()
    if math.random(8) == 1 then look(t) end
    t:ticks(math.random(9))
    for _, player in ipairs(world.players()) do
      t:ok(
        player.supply.used >= 0 and player.purse.gold >= 0 and player.purse.wood >= 0,
        "nothing is below 0"
      )
    end
  end
  meddler.stop()
  t:ticks(12)
  if not world.outcome() then check_supply(t) end
  check_ending(t)
end
