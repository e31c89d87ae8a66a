-- Who comes in each wave, sending them in, and judging how it ends.

local budget = require "tower.rules.budget"
local enemies = require "tower.rules.enemies"
local health = require "core.rules.health"
local lists = require "core.rules.lists"
local log = require "core.rules.log"
local pieces = require "tower.rules.pieces"
local run = require "tower.rules.run"
local support = require "tower.rules.support"
local wizard = require "tower.rules.wizard"

local saved = state { reinforcements = {}, waiting = {}, sent = 0, last_sent = 0, last_seen = 0 }

-- How long a wave waits for enemies who are all suspended or stuck.
local PATIENCE_SECONDS = 30

local waves = {}

waves.CLEARED = event "wave_cleared" {
  doc = "The last enemy has fallen. Add to `gold` in the `tally` phase.",
  fields = { number = field.integer {}, gold = field.integer { 0 } },
  phases = { "tally", "paid" },
}

---@param number integer
---@return integer count How many waves it is into endless play.
local function overtime(number)
  return math.max(number - run.campaign().waves, 0)
end

---@param number integer
---@return { kind: Prototype, count: integer }[]
function waves.roster(number)
  return lists.map(prototypes.with "enemy", function(kind)
    local listed = kind.enemy.waves
    local count = (listed[math.min(number, #listed)] or 0) + math.floor(kind.enemy.growth * overtime(number))
    if number == run.wave() then count = count + (saved.reinforcements[kind] or 0) end
    return count > 0 and { kind = kind, count = count } or nil
  end)
end

---Adds enemies to the coming wave.
---@param kind Prototype
---@param count integer
function waves.reinforce(kind, count)
  saved.reinforcements[kind] = (saved.reinforcements[kind] or 0) + count
end

---@param number integer
---@return number factor On the health of its enemies.
function waves.toughness(number)
  return 1 + run.campaign().toughening * overtime(number)
end

---@param number integer
---@return integer gold Before mines and bounties.
function waves.reward(number)
  return run.campaign().reward + run.campaign().reward_per_wave * number
end

---@param number integer
---@return Prototype[] order The kinds take turns until each has run out.
function waves.order(number)
  local roster, order, round = waves.roster(number), {}, 1
  while #roster > 0 do
    for _, entry in ipairs(roster) do
      order[#order + 1] = entry.kind
    end
    round = round + 1
    roster = lists.filter(roster, function(entry)
      return entry.count >= round
    end)
  end
  return order
end

---@return integer count Enemies on the board or still to come.
function waves.remaining()
  return #saved.waiting + #world.all "enemy"
end

local function send_next()
  local kind = table.remove(saved.waiting, 1)
  -- Left, right, right, left: with plain turns, each of two interleaved kinds would keep to one side.
  local x, y = enemies.entrance(kind, (saved.sent + 1) % 4 < 2 and "left" or "right")
  saved.sent, saved.last_sent = saved.sent + 1, world.tick()
  local enemy = world.spawn(kind, { x = x, y = y })
  if overtime(run.wave()) > 0 then
    enemy:modify("health.max", { key = "endless", times = waves.toughness(run.wave()) })
    health.restore(enemy)
  end
end

---Ends the wave in the player's favour, whoever is left.
function waves.clear()
  saved.waiting, saved.reinforcements = {}, {}
  for _, enemy in ipairs(world.all "enemy") do
    enemy:despawn()
  end
  local wave = emit(waves.CLEARED, { number = run.wave(), gold = waves.reward(run.wave()) })
  budget.earn(wave.gold)
  log.add(("Wave %d held: +%d gold."):format(wave.number, wave.gold), { colour = "green" })
  cue("banner", 0, 0, { text = ("Wave %d held"):format(wave.number), colour = "green", sound = "wave_held" })
  run.advance()
end

command "start_wave" {
  doc = "Pays for the draft, and lets the enemies come.",
  check = run.only_in("build", function()
    if #pieces.all "room" == 0 then return "no_tower", "Build at least one room first." end
    if #support.faults() > 0 then
      return "unstable", "The tower is unstable: mend the rooms marked in red."
    end
    return nil
  end),
  apply = function()
    saved.waiting, saved.sent = waves.order(run.wave()), 0
    log.add(("Wave %d: %d enemies approach."):format(run.wave(), #saved.waiting))
    cue("banner", 0, 0, { text = ("Wave %d"):format(run.wave()), colour = "accent", sound = "war_horn" })
    emit(pieces.CHANGED, {}) -- Figures may have been edited since the last survey.
    run.enter "attack"
  end,
}

system "waves" {
  doc = "Runs after every blow of the tick, and asks about the wizard first: to fall with the last enemy is to lose.",
  after = "movement",
  run = function()
    if run.phase() ~= "attack" then return end
    if health.left(wizard.get()) == 0 or not wizard.get():alive() then
      log.add(("The wizard fell in wave %d."):format(run.wave()), { colour = "red" })
      run.enter "defeat"
      run.finish()
    elseif #saved.waiting > 0 then
      local due = saved.last_sent + world.ticks(run.campaign().spawn_seconds)
      if saved.sent == 0 or world.tick() >= due then send_next() end
    else
      local left = world.all "enemy"
      local wait = #left > 0 and PATIENCE_SECONDS or run.campaign().rest_seconds
      if lists.find(left, enemies.is_coming) then
        saved.last_seen = world.tick()
      elseif world.tick() >= math.max(saved.last_seen, saved.last_sent) + world.ticks(wait) then
        waves.clear()
      end
    end
  end,
}

return waves
