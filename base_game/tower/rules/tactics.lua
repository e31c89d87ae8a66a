-- Ways of doing harm, such as arrows or steam. Some enemies resist one, and the horde answers the one that a tower leans on.

local hosts = require "tower.rules.hosts"
local lists = require "core.rules.lists"
local run = require "tower.rules.run"
local waves = require "tower.rules.waves"

-- Damage by tactic, in this wave, in the last, and in all that were held.
local saved = state { dealing = {}, dealt = {}, dealt_in_all = {} }

local tactics = {}

trait "tower_tactic" {
  doc = "A way of doing harm. A blow belongs to the first tactic that lists its kind, or a trait of who struck it.",
  config = {
    kinds = field.list { of = field.text {}, doc = "Kinds of `core:hit`." },
    by = field.list { of = field.text {}, doc = "Traits." },
    answer = field.prototype { with = "enemy", doc = "What the horde sends against a tower that leans on it." },
    colour = field.colour { "white" },
  },
}

---@param hit { kind: string?, by: Entity? }
---@return Prototype? tactic
function tactics.of(hit)
  for _, tactic in ipairs(prototypes.with "tower_tactic") do
    if lists.contains(tactic.tower_tactic.kinds, hit.kind) then return tactic end
    for _, trait in ipairs(hit.by and tactic.tower_tactic.by or {}) do
      if hit.by[trait] then return tactic end
    end
  end
  return nil
end

---@param damage table<Prototype, number>
---@return Prototype? tactic The one that did the most.
local function foremost(damage)
  return (
    lists.least(prototypes.with "tower_tactic", function(tactic)
      return damage[tactic] and -damage[tactic]
    end)
  )
end

---@return { tactic: Prototype, share: number }[] shares Of the last wave's damage, greatest first.
function tactics.shares()
  local total = lists.sum(prototypes.with "tower_tactic", function(tactic)
    return saved.dealt[tactic] or 0
  end)
  local shares = lists.map(prototypes.with "tower_tactic", function(tactic)
    return saved.dealt[tactic] and { tactic = tactic, share = saved.dealt[tactic] / total }
  end)
  table.sort(shares, function(a, b)
    return a.share > b.share
  end)
  return shares
end

---@return Prototype? tactic The one that has done the most in this run.
function tactics.favourite()
  return foremost(saved.dealt_in_all)
end

trait "tower_resists" {
  doc = "Takes less from one tactic.",
  config = {
    tactic = field.prototype { with = "tower_tactic", required = true },
    takes = field.number { 0.5, min = 0, doc = "The share of such damage that it takes." },
  },
  on = {
    ["core:hit"] = {
      phase = "reduce",
      run = function(self, hit)
        if tactics.of(hit) == self.tower_resists.tactic then
          hit.damage = math.ceil(hit.damage * self.tower_resists.takes)
        end
      end,
    },
  },
}

trait "tower_adapts" {
  doc = "Takes less from whichever tactic has hurt it most.",
  config = { takes = field.number { 0.5, min = 0, doc = "The share of such damage that it takes." } },
  state = { suffered = field.map { of = field.number {} } },
  on = {
    ["core:hit"] = {
      phase = "reduce",
      run = function(self, hit)
        local adapts, tactic = self.tower_adapts, tactics.of(hit)
        if not tactic then return end
        if tactic == foremost(adapts.suffered) then hit.damage = math.ceil(hit.damage * adapts.takes) end
        adapts.suffered[tactic] = (adapts.suffered[tactic] or 0) + hit.damage
      end,
    },
  },
}

on("core:hit", { phase = "after" }, function(hit, victim)
  local tactic = victim.enemy and hit.damage > 0 and tactics.of(hit)
  if tactic then saved.dealing[tactic] = (saved.dealing[tactic] or 0) + hit.damage end
end)

on(waves.CLEARED, { phase = "tally" }, function()
  saved.dealt, saved.dealing = saved.dealing, {}
  for tactic, damage in pairs(saved.dealt) do
    saved.dealt_in_all[tactic] = (saved.dealt_in_all[tactic] or 0) + damage
  end
end)

on(waves.MUSTERING, { phase = "draw" }, function(wave)
  local campaign, first = run.campaign(), tactics.shares()[1]
  if wave.number ~= run.wave() or wave.number < campaign.learns_from or not (first and hosts.drawn()) then
    return
  end
  local answer, excess = first.tactic.tower_tactic.answer, 2 * first.share - 1
  if not answer or excess < 0.2 then return end
  local count = hosts.count(answer, excess * campaign.grudge * wave.number)
  table.insert(wave.groups, { kind = answer, count = count, pack = 2, against = first.tactic })
end)

return tactics
