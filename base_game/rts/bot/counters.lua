-- What the bot has seen of the enemy's army, and which of its own troops answer that. It reckons from the figures
-- alone, so it knows what a mod's unit is good for.

local blows = require "rts.rules.blows"
local lists = require "core.rules.lists"
local targeting = require "rts.rules.targeting"

local counters = {}

--- The share of a count that is still believed a second later.
local FADING = 0.993
--- The price of the troops that it allows for not having seen.
local DOUBT = 400
--- What a cell of range is worth, as a share of damage.
local BY_RANGE = 0.06

---@param troop Prototype
---@return number
local function cost(troop)
  return troop.price and math.max(troop.price.gold + troop.price.wood, 1) or 100
end

--- The share of one of `b` that one of `a` kills in a second.
---@param a Prototype
---@param b Prototype
---@return number
local function killing(a, b)
  local weapon = a.weapon
  if not (weapon and b.health and targeting.reaches(a, b)) then return 0 end
  local crowd = 1 + 2.5 * weapon.splash * weapon.splash
  return blows.damage(a, b) / weapon.reload / b.health.max * crowd * (1 + BY_RANGE * weapon.range)
end

--- How an army of `a` fares against one of `b` at the same price, from 0 to 1, by Lanchester's square law.
---@type fun(a: Prototype, b: Prototype): number
counters.edge = memo(function(a, b)
  local ours, theirs = math.sqrt(killing(a, b)) / cost(a), math.sqrt(killing(b, a)) / cost(b)
  return ours + theirs > 0 and ours / (ours + theirs) or 0.5
end)

--- Notes the enemy's troops that are in sight.
---@param survey rts.Survey
function counters.note(survey)
  local scouted, counts = survey.mind.scouted or {}, {}
  survey.mind.scouted = scouted
  for kind, count in pairs(scouted) do
    scouted[kind] = count > 0.1 and count * FADING or nil
  end
  for _, foe in ipairs(survey.foes) do
    local kind = foe.prototype
    if kind.soldier and not kind.rts_ship then
      counts[kind] = (counts[kind] or 0) + 1
      scouted[kind] = math.max(scouted[kind] or 0, counts[kind])
    end
  end
end

--- What the enemy is believed to have spent on each kind of troop.
---@param survey rts.Survey
---@return table<Prototype, number>
local function believed(survey)
  local spent = {}
  for kind, count in pairs(survey.mind.scouted or {}) do
    spent[kind] = count * cost(kind)
  end
  local workshops = {}
  for _, seen in ipairs(survey.targets) do
    local producer = seen.prototype.producer
    local kind = producer
      and lists.find(producer.makes, function(item)
        return item.soldier and not (item.rts_hero or item.rts_ship)
      end)
    if kind then workshops[kind] = (workshops[kind] or 0) + 1 end
  end
  -- Everyone has one of each, but nobody builds several to leave them idle.
  for kind, count in pairs(workshops) do
    spent[kind] = math.max(spent[kind] or 0, math.min(count * count, 4 * count) * cost(kind))
  end
  return spent
end

--- What the enemy's army is believed to have cost.
---@param survey rts.Survey
---@return number
function counters.outlay(survey)
  survey.believed = survey.believed or believed(survey)
  local whole = 0
  for _, spent in pairs(survey.believed) do
    whole = whole + spent
  end
  return whole
end

--- Whether the enemy's army is believed to be so much the dearer that nothing but troops will do for now.
---@param survey rts.Survey
---@return boolean
function counters.outgunned(survey)
  local ours = lists.sum(survey.soldiers, function(unit)
    return cost(unit.prototype)
  end)
  return counters.outlay(survey) > ours + DOUBT and not survey.overseas
end

--- How well a troop answers the enemy's army, from 0 to 1. With little seen, every troop is near a half.
---@param survey rts.Survey
---@param troop Prototype
---@return number
function counters.merit(survey, troop)
  local sum, whole = DOUBT / 2, DOUBT + counters.outlay(survey)
  for kind, spent in pairs(survey.believed) do
    sum = sum + spent * counters.edge(troop, kind)
  end
  return sum / whole
end

return counters
