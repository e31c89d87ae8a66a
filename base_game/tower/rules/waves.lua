-- Who comes in each wave, sending them in, and judging how it ends.

local budget = require "tower.rules.budget"
local enemies = require "tower.rules.enemies"
local health = require "core.rules.health"
local lists = require "core.rules.lists"
local log = require "core.rules.log"
local pieces = require "tower.rules.pieces"
local run = require "tower.rules.run"
local support = require "tower.rules.support"
local timetable = require "tower.rules.timetable"
local wizard = require "tower.rules.wizard"

---@class tower.Group
---@field kind Prototype
---@field count integer
---@field side? "left"|"right"
---@field pack? integer
---@field toughness? number
---@field against? Prototype
---@field lured? boolean

-- `entrances` says when and where each of `waiting` comes.
local saved = state {
  reinforcements = {},
  waiting = {},
  entrances = {},
  sent = 0,
  began = 0,
  toughness = 1,
  last_sent = 0,
  last_seen = 0,
}

-- How long a wave waits for enemies who are all suspended or stuck.
local PATIENCE_SECONDS = 30

local waves = {}

waves.CLEARED = event "wave_cleared" {
  doc = "The last enemy has fallen. Add to `gold` in the `tally` phase.",
  fields = { number = field.integer {}, gold = field.integer { 0 } },
  phases = { "tally", "paid" },
}

waves.MUSTERING = event "mustering" {
  doc = "A question: who comes in this wave, and what does it pay? The forecast asks it too.",
  fields = {
    number = field.integer {},
    groups = field.list {
      of = field.record {
        fields = {
          kind = field.prototype { with = "enemy", required = true },
          count = field.integer { 1 },
          side = field.choice { of = { "left", "right" }, doc = "With none, they take both by turns." },
          pack = field.integer { min = 1, doc = "So many come together. With none, they come in single file." },
          toughness = field.number { min = 0, doc = "Their health is multiplied by this." },
          against = field.prototype { with = "tower_tactic", doc = "The tactic that they answer." },
          lured = field.boolean { doc = "They come for the tower's riches." },
        },
      },
    },
    toughness = field.number { 1, doc = "Everyone's health is multiplied by this." },
    reward = field.integer { 0, doc = "Gold, before mines and bounties." },
  },
  phases = { "draw", "adjust" },
}

waves.BEGINNING = event "wave_beginning" {
  doc = "A wave has been started.",
  fields = { number = field.integer {}, delay = field.number { 0, doc = "Seconds before anyone comes." } },
}

waves.ENTERED = event "entered" {
  doc = "An enemy has come onto the board; addressed to it.",
  fields = { toughness = field.number { 1, doc = "Its health is multiplied by this." } },
}

waves.JUDGING = event "judging" {
  doc = "A question, in each tick of a wave: is it over?",
  fields = { verdict = field.choice { of = { "held", "lost" }, doc = "With none, it goes on." } },
}

trait "tower_warns" {
  doc = "While it stands, each wave comes later, so that soldiers reach their slots. Two do no more than one.",
  config = { seconds = field.number { 5, min = 0 } },
}

---@param number integer
---@return integer count How many waves it is into endless play.
local function overtime(number)
  return math.max(number - run.campaign().waves, 0)
end

---@param number integer
---@return { groups: tower.Group[], toughness: number, reward: integer }
function waves.muster(number)
  local campaign = run.campaign()
  local wave = ask(waves.MUSTERING, {
    number = number,
    groups = lists.map(prototypes.with "enemy", function(kind)
      local listed = kind.enemy.waves
      local count = (listed[math.min(number, #listed)] or 0)
        + math.floor(kind.enemy.growth * overtime(number))
      return count > 0 and { kind = kind, count = count } or nil
    end),
    toughness = 1 + campaign.toughening * overtime(number),
    reward = campaign.reward + campaign.reward_per_wave * number,
  })
  for _, kind in ipairs(number == run.wave() and prototypes.with "enemy" or {}) do
    table.insert(wave.groups, { kind = kind, count = saved.reinforcements[kind] or 0 })
  end
  wave.groups = lists.filter(wave.groups, function(group)
    return group.count > 0
  end)
  return wave
end

---@param number integer
---@return { kind: Prototype, count: integer }[]
function waves.roster(number)
  local groups = waves.muster(number).groups
  return lists.map(prototypes.with "enemy", function(kind)
    local count = lists.sum(groups, function(group)
      return group.kind == kind and group.count or 0
    end)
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
  return waves.muster(number).toughness
end

---@param number integer
---@return integer gold Before mines and bounties.
function waves.reward(number)
  return waves.muster(number).reward
end

---@param number integer
---@return Prototype[] order In which they come.
function waves.order(number)
  return lists.map(timetable(waves.muster(number).groups, number), function(entry)
    return entry.kind
  end)
end

---@return number seconds By which the tower's bells put off a wave.
function waves.warning()
  local seconds = 0
  for _, room in ipairs(pieces.all "tower_warns") do
    seconds = math.max(seconds, room.tower_warns.seconds)
  end
  return seconds
end

---@return integer count Enemies on the board or still to come.
function waves.remaining()
  return #saved.waiting + #world.all "enemy"
end

---Puts an enemy on the board, as tough as this wave's are.
---@param kind Prototype
---@param x integer
---@param y integer
---@param toughness number? More, or less.
---@return Entity
function waves.send(kind, x, y, toughness)
  local enemy = world.spawn(kind, { x = x, y = y })
  if not enemy:alive() then return enemy end
  local times = enemy:emit(waves.ENTERED, { toughness = saved.toughness * (toughness or 1) }).toughness
  if times ~= 1 and enemy:alive() then
    enemy:modify("health.max", { key = "endless", times = times, min = 1 })
    health.restore(enemy)
  end
  return enemy
end

---@return boolean
local function is_next_due()
  local entry = saved.entrances[1]
  -- A wave that was saved before there were timetables comes in single file.
  if not entry then return world.tick() >= saved.last_sent + world.ticks(run.campaign().spawn_seconds) end
  return world.tick() > saved.began + world.ticks(entry.seconds)
end

local function send_next()
  local kind, entry = table.remove(saved.waiting, 1), table.remove(saved.entrances, 1) or {}
  -- Left, right, right, left: with plain turns, each of two interleaved kinds would keep to one side.
  local x, y = enemies.entrance(kind, entry.side or (saved.sent + 1) % 4 < 2 and "left" or "right")
  saved.sent, saved.last_sent = saved.sent + (entry.side and 0 or 1), world.tick()
  waves.send(kind, x, y, entry.toughness)
end

---Ends the wave in the player's favour, whoever is left.
function waves.clear()
  saved.waiting, saved.entrances, saved.reinforcements = {}, {}, {}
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
    local delay = emit(waves.BEGINNING, { number = run.wave(), delay = waves.warning() }).delay
    saved.waiting, saved.sent = waves.order(run.wave()), 0
    saved.entrances = timetable(waves.muster(run.wave()).groups, run.wave())
    saved.began, saved.toughness = world.tick() + world.ticks(delay), waves.toughness(run.wave())
    log.add(("Wave %d: %d enemies approach."):format(run.wave(), #saved.waiting))
    cue("banner", 0, 0, { text = ("Wave %d"):format(run.wave()), colour = "accent", sound = "war_horn" })
    emit(pieces.CHANGED, {}) -- Figures may have been edited since the last survey.
    run.enter "attack"
  end,
}

---Asks about the wizard first: to fall with the last enemy is to lose.
---@return "held"|"lost"|nil
local function verdict()
  if health.left(wizard.get()) == 0 or not wizard.get():alive() then return "lost" end
  if #saved.waiting > 0 then return nil end
  local left = world.all "enemy"
  if lists.find(left, enemies.is_coming) then saved.last_seen = world.tick() end
  local wait = #left > 0 and PATIENCE_SECONDS or run.campaign().rest_seconds
  return world.tick() >= math.max(saved.last_seen, saved.last_sent) + world.ticks(wait) and "held" or nil
end

system "waves" {
  doc = "Runs after every blow of the tick.",
  after = "movement",
  run = function()
    if run.phase() ~= "attack" then return end
    local judged = ask(waves.JUDGING, { verdict = verdict() }).verdict
    if judged == "lost" then
      log.add(("The wizard fell in wave %d."):format(run.wave()), { colour = "red" })
      run.enter "defeat"
      run.finish()
    elseif judged == "held" then
      waves.clear()
    end
    while not judged and #saved.waiting > 0 and is_next_due() do
      send_next()
    end
  end,
}

return waves
