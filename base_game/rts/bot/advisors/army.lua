-- Raises an army, improves it, and says when it is large enough to march.

local counters = require "rts.bot.counters"
local crews = require "rts.bot.crews"
local islands = require "rts.bot.islands"
local lists = require "core.rules.lists"
local places = require "rts.bot.places"
local tech = require "rts.rules.tech"

--- Gold in hand beyond which the bot cannot be spending fast enough.
local SURPLUS = 700
--- What an enemy tower is worth, in foot soldiers.
local TOWER = 3

--- The most of an army that one kind of troop should be. Siege engines and casters need an escort.
---@param troop Prototype
---@return number
local function share(troop)
  if troop.caster then return 0.12 end
  return troop.weapon and troop.weapon.against_units < 100 and 0.1 or 1
end

---@param survey rts.Survey
---@param item Prototype
---@return Prototype? need The first of its needs that is not met.
local function unmet(survey, item)
  return lists.find(item.price.needs, function(need)
    return not tech.has(survey.player, need)
  end)
end

--- Whether it wants more troops. Until it attacks, a bot with other cares keeps only a guard, unless it has seen worse.
---@param survey rts.Survey
---@return boolean
local function recruiting(survey)
  local army, fed = survey.nature.army, survey.player.supply
  local pace = survey.difficulty.troops
  if pace and #survey.soldiers >= 2 + pace * survey.seconds / 60 then return false end
  local guard = 2 + army * army * survey.seconds / 2 + math.max(survey.seconds - 100, 0) / 2
  local at_war = survey.mind.last_attack > 0
  local wanted = at_war and math.huge
    or math.max(guard, survey.mind.feared * 1.3, counters.outlay(survey) / 135)
  return fed.used < fed.most and (#survey.soldiers < wanted or survey.player.purse.gold > 3 * SURPLUS)
end

--- How much it wants dear troops, from 0 to 1. Every bot comes round to them in a long match.
---@param survey rts.Survey
---@return number
local function appetite(survey)
  return math.max(survey.nature.technology, math.min(survey.seconds / 200, 0.9))
end

--- The first troop of a workshop that an army can be made of.
---@param workshop Prototype
---@return Prototype?
local function mainstay(workshop)
  return lists.find(workshop.producer.makes, function(item)
    return item.soldier and share(item) == 1
  end)
end

--- How far a troop is above or below the ordinary as an answer to the enemy, from about -1 to 1.
---@param survey rts.Survey
---@param troop Prototype?
---@return number
local function answer(survey, troop)
  if not troop then return 0 end
  local wings = survey.overseas and troop.rts_flying and 0.4 or 0
  return math.max(math.min((counters.merit(survey, troop) - 0.5) * 6 + wings, 1), -1)
end

--- Whether a troop would be thrown away on the enemy's army, while it can make one that would not.
---@param survey rts.Survey
---@param troop Prototype
---@return boolean
local function outclassed(survey, troop)
  if answer(survey, troop) > -0.4 or survey.player.purse.gold > 2 * SURPLUS then return false end
  return lists.find(survey.catalogue.workshops, function(workshop)
    return survey.count[workshop] and answer(survey, mainstay(workshop)) > 0.4
  end) ~= nil
end

--- What a building should make next.
---@param survey rts.Survey
---@param building Entity
---@param propose fun(task: rts.Task)
local function keep_busy(survey, building, propose)
  local army, technology = #survey.soldiers, survey.nature.technology
  for _, item in ipairs(building.producer.makes) do
    local have, task = survey.count[item] or 0, nil
    local troop = item.soldier and not (item.rts_hero or item.rts_ship or outclassed(survey, item))
    if troop and recruiting(survey) and (share(item) == 1 or have + 1 <= share(item) * army) then
      -- The dearer a troop, the more a lover of technology wants it; the escorted ones come first while short.
      local urgency = 0.6 + (item.price.gold - 135) / 600 * appetite(survey) + (share(item) < 1 and 0.1 or 0)
      urgency = math.max(urgency + 0.4 * answer(survey, item), 0.1)
      task = { concern = "army", urgency = army < 4 and 1.2 or urgency }
    elseif
      item.upgrade
      and have == 0
      and army >= 16 - 12 * technology
      and not tech.has(survey.player, item)
    then
      -- With an army large enough, even a bot that scorns technology gains more from this than from another troop.
      task = { concern = "technology", urgency = 0.6 + army / 16 }
    end
    if task and not unmet(survey, item) then
      task.kind, task.key, task.item, task.at = "produce", building, item, building
      propose(task)
    end
  end
end

--- The first workshop of each kind, each in its own time, and the better hall that one may need.
---@param survey rts.Survey
---@param propose fun(task: rts.Task)
local function climb_tech_tree(survey, propose)
  local at_leisure = survey.player.purse.gold > 2 * SURPLUS or not counters.outgunned(survey)
  for rung, workshop in ipairs(survey.catalogue.workshops) do
    -- What answers the enemy's army does not wait its turn.
    local urgent = survey.seconds > 30 and answer(survey, mainstay(workshop)) > 0.5
    local due = survey.seconds >= (rung - 1) * (45 - 25 * survey.nature.technology)
    if (urgent or rung == 1 or due and at_leisure) and not survey.count[workshop] then
      local need, hall = unmet(survey, workshop), survey.halls[1]
      local first = rung == 1 or urgent
      local task =
        { key = workshop, concern = first and "army" or "technology", urgency = first and 1.6 or 0.9 }
      if not need then
        task.kind, task.item, task.near = "construct", workshop, places.in_front(survey.home, 3)
      elseif
        hall
        and hall.producer
        and not survey.count[need]
        and lists.contains(hall.producer.makes, need)
      then
        task.kind, task.item, task.at, task.urgency = "produce", need, hall, 0.5
      end
      if task.kind then propose(task) end
    end
  end
end

--- Another workshop of the kind that the bot has fewest of, for its taste.
---@param survey rts.Survey
---@param propose fun(task: rts.Task)
local function widen(survey, propose)
  local total = 0
  local workshop = lists.least(survey.catalogue.workshops, function(candidate)
    local have, troop = survey.count[candidate], mainstay(candidate)
    if not (have and troop) then return nil end
    total = total + have
    local taste = (1 + (troop.price.gold / 135 - 1) * appetite(survey) / 2) * 4 ^ answer(survey, troop)
    return not unmet(survey, candidate) and (have + 1) / taste or nil
  end)
  local wanted = survey.nature.army * 4 + survey.seconds / 60 - 0.5
  if not workshop then return end
  local gold = survey.player.purse.gold
  local needed = answer(survey, mainstay(workshop)) > 0.5
    and survey.count[workshop] < math.min(counters.outlay(survey) / 700, 3)
  if needed or gold > SURPLUS and total < wanted or survey.seconds > 60 and gold > 2 * SURPLUS then
    local near, urgency = places.in_front(survey.home, 4), needed and 1 or 0.5
    propose {
      kind = "construct",
      key = "widen",
      concern = "army",
      urgency = urgency,
      item = workshop,
      near = near,
    }
  end
end

---@param survey rts.Survey
---@param propose fun(task: rts.Task)
local function march(survey, propose)
  local ready, mind = islands.sort(survey, crews.free(survey, survey.soldiers)), survey.mind
  local aggression = survey.nature.aggression
  mind.feared = math.max(mind.feared * 0.995, crews.strength(survey.foes))
  if survey.seconds < survey.difficulty.truce then return end
  local towers = #lists.filter(survey.targets, function(target)
    return target.prototype.weapon
  end)
  local defences = mind.feared + TOWER * towers
  -- The longer it has waited, the less it asks for; and with no gold coming in, waiting gains nothing.
  local wanted = math.max(12 + (1 - aggression) ^ 2 * 36, defences * (2 - aggression / 3))
    - (survey.seconds - mind.last_attack) / 30
  local spent = not mind.earning and survey.seconds - mind.last_attack > 20
  local landed = lists.find(ready, function(unit)
    return islands.abroad(survey, unit)
  end)
  if
    #ready > 0 and (crews.strength(ready) >= wanted or spent or landed) or spent and #survey.soldiers == 0
  then
    propose { kind = "attack", concern = "aggression", urgency = 1 }
  end
end

---@param survey rts.Survey
---@param propose fun(task: rts.Task)
return function(survey, propose)
  for _, building in ipairs(survey.buildings) do
    if building.producer and not building.site and #building.producer.queue == 0 then
      keep_busy(survey, building, propose)
    end
  end
  if survey.mind.earning then
    climb_tech_tree(survey, propose)
    if recruiting(survey) then widen(survey, propose) end
  end
  march(survey, propose)
  if #survey.foes > 0 then propose { kind = "sorcery", concern = "army", urgency = 0 } end
end
