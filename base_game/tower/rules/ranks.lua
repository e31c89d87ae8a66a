-- Harder runs. Rank N is the first N prototypes with `tower_rank`, all at once.

local health = require "core.rules.health"
local lists = require "core.rules.lists"
local omens = require "tower.rules.omens"
local run = require "tower.rules.run"
local waves = require "tower.rules.waves"
local wizard = require "tower.rules.wizard"

local saved = state { wounds = 0 }

local ranks = {}

trait "tower_rank" {
  doc = "A hardship. Winning a run opens the next rank, which adds one more.",
  config = {
    health = field.number { 1, min = 0, doc = "Enemies' health is multiplied by this." },
    tithe = field.integer { 0, min = 0, doc = "Gold taken from each wave's pay." },
    mends = field.integer { min = 0, doc = "The most health that the wizard regains between waves." },
    answers = field.number { 1, min = 0, doc = "The horde's answer to a tactic is multiplied by this." },
    herald = field.integer { min = 1, doc = "A second boss comes in this wave." },
    herald_health = field.number { 0.5, min = 0, doc = "That boss's health is multiplied by this." },
  },
}

---@return Prototype[] hardships Those of this run.
function ranks.in_force()
  local all = prototypes.with "tower_rank"
  return { unpack(all, 1, math.min(run.rank(), #all)) }
end

---@return Prototype? boss One that does not lead the last wave.
local function herald()
  local others = lists.filter(prototypes.with "omen", function(omen)
    return omen.omen.ends == "last" and omen ~= omens.last() and omen.omen.brings[1]
  end)
  return #others > 0 and others[world.seed() % #others + 1].omen.brings[1].enemy or nil
end

on(waves.MUSTERING, { phase = "adjust" }, function(wave)
  for _, hardship in ipairs(ranks.in_force()) do
    local rank = hardship.tower_rank
    wave.toughness, wave.reward = wave.toughness * rank.health, math.max(wave.reward - rank.tithe, 0)
    for _, group in ipairs(wave.groups) do
      if group.against then group.count = math.ceil(group.count * rank.answers) end
    end
    local boss = rank.herald == wave.number and herald()
    if boss then table.insert(wave.groups, { kind = boss, count = 1, toughness = rank.herald_health }) end
  end
end)

on(waves.CLEARED, function()
  local mage = wizard.get()
  local _, mends = lists.least(ranks.in_force(), function(hardship)
    return hardship.tower_rank.mends
  end)
  saved.wounds = mends and math.max(health.max(mage) - health.left(mage) - mends, 0) or 0
end)

on(run.PHASE_BEGAN, function(began)
  local mage = wizard.get()
  if saved.wounds == 0 or began.phase == "defeat" or not (mage.health and mage:alive()) then return end
  mage.health.left = math.max(health.max(mage) - saved.wounds, 1)
end)

return ranks
