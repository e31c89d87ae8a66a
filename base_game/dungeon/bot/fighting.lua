-- The bot in a fight. It weighs powers by their effects, so it can use those that a mod adds.
local conditions = require "dungeon.rules.conditions"
local dice = require "dungeon.rules.dice"
local events = require "dungeon.rules.events"
local figures = require "dungeon.rules.figures"
local health = require "core.rules.health"
local lists = require "core.rules.lists"
local match = require "dungeon.rules.match"
local powers = require "dungeon.rules.powers"
local routes = require "dungeon.rules.routes"
local sight = require "dungeon.rules.sight"
local tiles = require "dungeon.rules.tiles"
local travel = require "dungeon.bot.travel"

local fighting = {}
-- A power is gone once used, so it must beat a plain blow by this much.
local THRIFT = 0.7

---What some damage to an enemy is worth: the share of its attack dice that it takes off the board.
---@param foe Entity
---@param damage number
---@return number
local function harm(foe, damage)
  local left = health.left(foe)
  return math.max(0, math.min(damage, left)) / math.sqrt(left) * figures.get(foe, "attack")
end

---@param who Entity
---@param foe Entity
---@return number
local function blow(who, foe)
  local chance, mean =
    dice.odds(figures.get(who, "attack"), figures.get(foe, "defence"), figures.get(foe, "blocks"))
  return harm(foe, health.left(foe) == 1 and chance or mean)
end

---@param who Entity
---@param target Entity
---@param condition Prototype
---@return number
local function condition_worth(who, target, condition)
  if conditions.has(target, condition) then return 0 end
  local hostile = sight.hostile(who, target)
  return lists.sum(condition.condition.passives, function(passive)
    if hostile then return passive.figure == "helpless" and figures.get(target, "attack") * 0.45 or 0 end
    local fights = passive.figure == "attack" or passive.figure == "defence"
    local pressed = lists.find(sight.foes(who), function(foe)
      return target:distance(foe) <= 1 and health.left(foe) > 1
    end)
    return fights and pressed and passive.add * 0.5 or 0
  end)
end

---@param who Entity
---@param target Entity
---@param values dungeon.Effect
---@return number
local function effect_worth(who, target, values)
  local name = values.effect.name
  if name == "dungeon:heal" then
    local left = health.left(target)
    local healed = math.min(values.amount, health.max(target) - left)
    return (healed == values.amount and healed > 1 or left <= 2) and healed * 3 / left or 0
  elseif name == "dungeon:damage" then
    local defence = values.against == "nothing" and 0 or figures.get(target, values.against)
    local worth = harm(target, values.amount + values.dice / 2 - defence * figures.get(target, "blocks") / 6)
    return sight.hostile(who, target) and worth or -worth
  elseif name == "dungeon:add_condition" then
    return condition_worth(who, target, values.what)
  end
  return 0
end

---The best use of a power, free ones first.
---@param who Entity
---@param foes Entity[]
---@param acted boolean
---@return { power: Prototype, target: Entity? }?, number
local function best_power(who, foes, acted)
  local best, most = nil, 0
  for _, power in ipairs(powers.of(who)) do
    local event = powers.event(power)
    local usable = not who.creature.spent[power] and (powers.is_free(power) or not acted)
    if usable and (#foes > 0 or events.find(event, "dungeon:heal")) then
      local aimed, total = events.aimed(event), 0
      for _, target in ipairs(powers.targets(who, power)) do
        local known = target.creature and (target.team == who.team or lists.contains(foes, target))
        local worth = lists.sum(known and (aimed or event[1]).effects or {}, function(values)
          return effect_worth(who, target, values)
        end)
        total = aimed and worth or total + worth
        local score = total > THRIFT and (powers.is_free(power) and 100 or 0) + total - THRIFT or 0
        if score > most then
          best, most =
            {
              power = power,
              target = aimed and target or nil,
              finish = not powers.is_free(power) and #foes > 0 and "always" or nil,
            }, score
        end
      end
    end
  end
  return best, most
end

---Whether a creature would heal someone, if it had a turn.
---@param who Entity
---@return boolean
function fighting.would_heal(who)
  return best_power(who, {}, false) ~= nil
end

---One who is frail stays out of reach, so long as another can fight and it has not waited long.
---@param mind dungeon.Mind
---@return boolean
local function hangs_back(mind)
  local who = mind.who
  if health.left(who) > 2 and figures.get(who, "attack") > 1 or (mind.notes.still[who.id] or 0) >= 3 then
    return false
  end
  return lists.find(match.teams[who.team].members, function(other)
    return other:alive() and not other:suspended() and health.left(other) > health.left(who)
  end) ~= nil
end

---@param mind dungeon.Mind
---@return boolean busy it has given a command
---@return boolean? engaged there is a fight to stay for
function fighting.decide(mind)
  local who, foes = mind.who, sight.foes(mind.who)
  local victim, loss = lists.least(foes, function(foe)
    return not match.turn.acted and sight.can_strike(who, foe) and -blow(who, foe) or nil
  end)
  local use, worth = best_power(who, foes, match.turn.acted)
  if match.turn.steps > 0 then mind.notes.still[who.id] = 0 end
  if use and worth > -(loss or 0) and mind.try("use", use) then return true end
  if victim then
    local x, y = victim:cell()
    return mind.try("order", { x = x, y = y, finish = "always" }), true
  end
  if #foes == 0 then return false end

  local route = travel.find(
    mind,
    routes.beside(lists.map(foes, function(foe)
      local x, y = foe:cell()
      return { x = x, y = y }
    end))
  )
  if not route then return false, sight.threatened(who) and (mind.notes.still[who.id] or 0) < 1 end
  if match.turn.acted or hangs_back(mind) and #route < 9 then return false, true end
  local last = route[#route]
  local prey = travel.in_reach(mind, route)
    and lists.least(foes, function(foe)
      return tiles.joined(last.x, last.y, foe:cell()) and -blow(who, foe) or nil
    end)
  if prey then
    local x, y = prey:cell()
    if mind.try("order", { x = x, y = y, finish = "spent" }) then return true, true end
  end
  -- One who can only strike hand to hand has nothing to do at the end of a walk that falls short.
  local only_walks = figures.get(who, "range") == 1 and #who.creature.schools == 0
  return travel.along(mind, route, only_walks and not travel.in_reach(mind, route) and "always" or nil), true
end

return fighting
