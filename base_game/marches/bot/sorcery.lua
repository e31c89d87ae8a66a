-- Heroes' spells and draughts.

local health = require "core.rules.health"
local lists = require "core.rules.lists"
local sight = require "marches.bot.sight"

local FRIENDS = query { with = { "unit", "health" }, team = "same" }

---@param hero Entity
---@param spell table
---@return Entity?
local function target_for(hero, spell)
  if spell.heals > 0 then
    local friends = hero:within(FRIENDS, spell.range)
    table.insert(friends, 1, hero)
    return lists.find(friends, function(friend)
      return health.max(friend) - health.left(friend) >= 2 * spell.heals
    end)
  end
  local foe = sight.foe(hero, spell.range, function(other)
    return other.unit
  end)
  return spell.damage > 0 and foe or nil
end

---@param player Entity
---@param hero Entity
local function use_powers(player, hero)
  for slot, item in ipairs(health.fraction(hero) < 0.4 and hero.rts_hero.items or {}) do
    if item.rts_item.heals > 0 and sight.try(player, "rts:use", { hero = hero, slot = slot }) then return end
  end
  for _, spell in ipairs(hero.caster and hero.caster.spells or {}) do
    local target = hero.caster.mana >= spell.spell.mana and target_for(hero, spell.spell)
    if target and sight.try(player, "rts:cast", { units = { hero }, spell = spell, target = target }) then
      return hero
    end
  end
end

--- Has a player's heroes heal and strike.
---@param player Entity
---@return table<Entity, boolean> casting
return function(player)
  local casting = {}
  for _, hero in ipairs(sight.own(player, "rts_hero")) do
    local order = hero.unit.order
    casting[hero] = not (order and order.kind == "board") and use_powers(player, hero) ~= nil
  end
  return casting
end
