-- How bots cast: at whatever has come nearest to the wizard, with the spell that does the most there for its mana.

local effects = require "tower.rules.effects"
local health = require "core.rules.health"
local lists = require "core.rules.lists"
local spells = require "tower.rules.spells"
local wizard = require "tower.rules.wizard"

local ENEMIES = query { with = "enemy" }
local ALARM = 2.5

local caster = {}

---@param spell Prototype
---@param x number
---@param y number
---@return number worth In points of damage, roughly.
local function worth(spell, x, y)
  local mage, config = wizard.get(), spell.spell
  if spell.mends then return math.min(health.max(mage) - health.left(mage), spell.mends.amount) * 2 end
  return lists.sum(effects.caught(x, y, config.radius, config.targets), function(enemy)
    local held_up = (spell.topples or spell.chills or spell.hastens) and health.left(enemy) / 2 or 0
    return math.min(config.damage * math.min(config.pulses, 4), health.left(enemy)) + math.min(held_up, 15)
  end)
end

---@param player Entity
function caster.think(player)
  local threat = wizard.get():nearest(ENEMIES, ALARM)
  if not threat then return end
  local x, y = threat:position()
  local best = lists.least(spells.known(), function(spell)
    local value = player:can("cast", { spell = spell, x = x, y = y })
      and worth(spell, x, y) / math.max(spell.spell.mana, 1)
    return value and value >= 2.5 and -value or nil
  end)
  if best then player:command("cast", { spell = best, x = x, y = y }) end
end

return caster
