-- Has casters use the spells that they would not cast by themselves, and heroes their draughts.

local casting = require "rts.rules.casting"
local health = require "core.rules.health"
local lists = require "core.rules.lists"

local FRIENDS = query { with = { "unit", "health" }, team = "same" }

--- The friend to help: the worst hurt or, with a spell that does not heal, the nearest who is fighting.
---@param unit Entity
---@param spell table
---@return Entity?
local function friend_for(unit, spell)
  return (
    lists.least(unit:within(FRIENDS, spell.range), function(friend)
      if spell.heals > 0 then
        return health.max(friend) - health.left(friend) >= spell.heals and health.fraction(friend) or nil
      end
      local target = friend.weapon and friend.weapon.target
      return target and target.weapon and unit:distance(friend) or nil
    end)
  )
end

--- The weakest enemy in range or, with a spell that has a radius, the one in the thickest crowd.
---@param survey rts.Survey
---@param unit Entity
---@param spell table
---@return Entity?
local function foe_for(survey, unit, spell)
  return (
    lists.least(survey.foes, function(foe)
      if not (foe.health and unit:distance(foe) <= spell.range) then return nil end
      return spell.radius > 0 and -#foe:within(FRIENDS, spell.radius) or health.left(foe)
    end)
  )
end

--- Later spells are tried first, as they are the greater.
---@param survey rts.Survey
---@param unit Entity
local function cast(survey, unit)
  local spells = unit.caster.spells
  for index = #spells, 1, -1 do
    local known, spell = spells[index], spells[index].spell
    local rests = (survey.mind.cast_at[known] or 0) > survey.seconds
    if not (spell.unbidden or rests) and unit.caster.mana >= spell.mana and casting.knows(unit, known) then
      local target = casting.helps(known) and friend_for(unit, spell)
        or not casting.helps(known) and foe_for(survey, unit, spell)
      if target then
        -- What lasts is not cast again until it has worn off.
        if #spell.effects > 0 then survey.mind.cast_at[known] = survey.seconds + spell.lasts end
        return survey.player:command("cast", { units = { unit }, spell = known, target = target })
      end
    end
  end
end

---@param survey rts.Survey
---@param unit Entity
local function drink(survey, unit)
  for slot, carried in ipairs(unit.rts_hero.items) do
    local item, caster = carried.rts_item, unit.caster
    local hurt = item and item.heals > 0 and health.fraction(unit) < 0.4
    if hurt or item and item.mana > 0 and caster and caster.mana < caster.most_mana / 5 then
      return survey.player:command("use", { hero = unit, slot = slot })
    end
  end
end

---@type rts.TaskKind
return {
  start = function(_, survey)
    survey.mind.cast_at = survey.mind.cast_at or {}
    for _, unit in ipairs(survey.soldiers) do
      local order = unit.unit.order
      if unit.caster and not (order and order.kind == "board") then cast(survey, unit) end
      if unit.rts_hero then drink(survey, unit) end
    end
    return true
  end,
}
