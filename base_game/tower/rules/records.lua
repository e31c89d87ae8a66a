-- What lasts from run to run: the ranks that winning has opened, and the best runs.

local omens = require "tower.rules.omens"
local run = require "tower.rules.run"
local tactics = require "tower.rules.tactics"

local BEST = 5

---@class tower.Record
---@field seed integer
---@field rank integer
---@field waves integer
---@field won boolean
---@field boss Prototype?
---@field tactic Prototype?

local RECORD = {
  seed = field.integer { 0 },
  rank = field.integer { 0, min = 0 },
  waves = field.integer { 0, min = 0, doc = "How many were held." },
  won = field.boolean { false },
  boss = field.prototype { with = "omen" },
  tactic = field.prototype { with = "tower_tactic", doc = "What did the most damage." },
}

local kept = progress {
  rank = field.integer { 0, min = 0, doc = "The highest that is open." },
  best = field.list { of = field.record { fields = RECORD }, doc = "The best runs, best first." },
}

local saved = state { unranked = false }

local records = {}

---Any win beats any loss. Then the rank counts among wins, and the waves among losses.
---@param a tower.Record
---@param b tower.Record
---@return boolean
local function is_better(a, b)
  if a.won ~= b.won then return a.won end
  if a.rank ~= b.rank and (a.won or a.waves == b.waves) then return a.rank > b.rank end
  return a.waves > b.waves
end

award "run" {
  doc = "Notes a run. Of those with one seed and rank, such as a win and its endless waves, the best is kept.",
  args = RECORD,
  apply = function(progress, record)
    if record.won then progress.rank = math.max(progress.rank, record.rank + 1) end
    local best, seen = {}, {}
    table.insert(progress.best, record)
    table.sort(progress.best, is_better)
    for _, other in ipairs(progress.best) do
      local key = other.seed .. " " .. other.rank
      if not seen[key] and #best < BEST then table.insert(best, other) end
      seen[key] = true
    end
    progress.best = best
  end,
}

---@return integer rank The highest that the title screen offers.
function records.open_rank()
  return math.min(kept.rank, #prototypes.with "tower_rank")
end

---@return tower.Record[]
function records.best()
  return kept.best
end

---Keeps this run out of the records, as developer commands do.
function records.disqualify()
  saved.unranked = true
end

---@return boolean counts Whether a person plays the whole game, with no more than the usual gold.
function records.counts()
  local setup = world.setup()
  return setup.map
    and setup.gold <= run.STARTING_GOLD
    and not saved.unranked
    and not world.players()[1].seat.bot
end

local function note()
  if not records.counts() or run.waves_cleared() == 0 then return end
  earn("run", {
    seed = world.seed(),
    rank = math.min(run.rank(), #prototypes.with "tower_rank"),
    waves = run.waves_cleared(),
    won = run.waves_cleared() >= run.campaign().waves,
    boss = omens.last(),
    tactic = tactics.favourite(),
  })
end

on(run.ADVANCING, function()
  if run.waves_cleared() >= run.campaign().waves then note() end
end)

on(run.PHASE_BEGAN, function(began)
  if began.phase == "defeat" then note() end
end)

return records
