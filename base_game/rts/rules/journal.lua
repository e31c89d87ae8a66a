-- What a player is told during a match, and the figures shown after it.

local info = require "core.rules.info"
local log = require "core.rules.log"

local journal = {}

local LOG_LENGTH = 60
local REPEAT_SECONDS = 15
local SAMPLE_SECONDS = 10

trait "journal" {
  doc = "A player's news.",
  state = {
    log = field.list {
      of = field.any {},
      doc = "The latest news, oldest first, as { tick, text, x, y, urgent }.",
    },
    attacked = field.any { false, doc = "The last attack that raised an alert, as { tick, x, y }, or false." },
  },
}

trait "tally" {
  doc = "A player's totals for the match.",
  state = {
    gold = field.integer { 0, doc = "Gold delivered." },
    wood = field.integer { 0, doc = "Wood delivered." },
    trained = field.integer { 0, doc = "Units trained." },
    built = field.integer { 0, doc = "Buildings finished." },
    killed = field.integer { 0, doc = "Enemy units and buildings destroyed." },
    lost = field.integer { 0, doc = "Own units and buildings destroyed." },
  },
}

trait "history" {
  doc = "A player's fortunes over the match, for graphs.",
  state = {
    seconds = field.integer { SAMPLE_SECONDS, doc = "The time between two samples." },
    gold = field.list { of = field.integer {}, doc = "Gold delivered so far." },
    wood = field.list { of = field.integer {}, doc = "Wood delivered so far." },
    army = field.list { of = field.integer {}, doc = "Soldiers alive." },
    workers = field.list { of = field.integer {}, doc = "Workers alive." },
    buildings = field.list { of = field.integer {}, doc = "Buildings standing." },
  },
}

---@param player Entity
---@param text string
---@param x number
---@param y number
---@param urgent boolean? Whether it tells of an attack, which routine news must not bury.
local function write(player, text, x, y, urgent)
  log.write(player.journal.log, { text = text, x = x, y = y, urgent = urgent }, LOG_LENGTH)
end

--- Tells a player of something that happened to an entity.
---@param player Entity
---@param text string
---@param where Entity
---@param urgent boolean? Whether it tells of an attack.
function journal.tell(player, text, where, urgent)
  local x, y = where:position()
  write(player, text, x, y, urgent)
  cue("news", x, y, { owner = player, text = text })
end

--- Tells an entity's owner of something that needs attention, unless they have just been told.
---@param entity Entity
---@param text string
function journal.warn(entity, text)
  local player = entity.owner
  if not player or log.just_said(text, REPEAT_SECONDS, player.journal.log) then return end
  local x, y = entity:position()
  write(player, text, x, y)
  cue("news", x, y, { owner = player, text = text, alert = true })
end

---@param text string
function journal.announce(text)
  local width, height = grid.size()
  for _, player in ipairs(world.players()) do
    write(player, text, width / 2, height / 2)
  end
  cue("news", width / 2, height / 2, { text = text })
end

--- Raises an alert for a blow, at most once in a while.
---@param victim Entity
function journal.attacked(victim)
  local news, now = victim.owner.journal, world.tick()
  local last = news.attacked
  if last and now - last.tick < world.ticks(REPEAT_SECONDS) then return end
  local x, y = victim:position()
  news.attacked = { tick = now, x = x, y = y }
  -- A hero may have a name of its own.
  local text = victim.rts_hero and "%s is under attack." or "Your %s is under attack."
  write(victim.owner, text:format(info.name(victim)), x, y, true)
end

---@param player Entity
---@param with string
---@return integer
local function count(player, with)
  local total = 0
  for _, entity in ipairs(world.all(with)) do
    if entity.owner == player then total = total + 1 end
  end
  return total
end

--- Adds a sample to every player's history.
function journal.sample()
  for _, player in ipairs(world.players()) do
    local history = player.history
    table.insert(history.gold, player.tally.gold)
    table.insert(history.wood, player.tally.wood)
    table.insert(history.army, count(player, "soldier"))
    table.insert(history.workers, count(player, "worker"))
    table.insert(history.buildings, count(player, "building"))
  end
end

system "history" {
  after = "sight",
  run = function()
    if world.tick() % world.ticks(SAMPLE_SECONDS) == 0 then journal.sample() end
  end,
}

return journal
