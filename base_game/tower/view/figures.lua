-- The real figures of a piece or an enemy, read from its traits, for tooltips and the inspector.

local combat = require "tower.rules.combat"
local lists = require "core.rules.lists"

local figures = {}

---For each trait that is worth a line, what to say about its config.
---@type { trait: string, say: fun(config: table, thing: Entity|Prototype): string? }[]
local LINES = {
  {
    trait = "weapon",
    say = function(weapon, thing)
      local damage = thing.slot and table.concat(thing.slot.volleys, " / ") or weapon.damage
      return ("%s damage each %g s, within %g"):format(damage, weapon.reload, weapon.range)
    end,
  },
  {
    trait = "weapon",
    say = function(weapon)
      return weapon.mana > 0 and ("%g mana a shot"):format(weapon.mana) or nil
    end,
  },
  {
    trait = "slot",
    say = function(slot)
      return ("Places for %d soldiers"):format(slot.places)
    end,
  },
  {
    trait = "barracks",
    say = function(barracks)
      local soldier = barracks.recruits.soldier
      return ("%d beds. A soldier costs %d, and %d a wave"):format(
        barracks.beds,
        soldier.price,
        soldier.upkeep
      )
    end,
  },
  {
    trait = "mine",
    say = function(mine)
      return ("%d gold for each wave cleared"):format(mine.gold)
    end,
  },
  {
    trait = "spikes",
    say = function(spikes)
      return ("%s damage, by level"):format(table.concat(spikes.damage, " / "))
    end,
  },
  {
    trait = "enemy",
    say = function(enemy)
      return ("Attack %d, %g steps a second, bounty %d"):format(enemy.attack, enemy.speed, enemy.bounty)
    end,
  },
  {
    trait = "enemy",
    say = function(enemy, thing)
      local dodge = math.floor(combat.dodge_chance(thing, nil) * 100 + 0.5)
      return ("Dodges %d%% of a room's blows. %s"):format(dodge, enemy.profile.info.description)
    end,
  },
  {
    trait = "fighter",
    say = function(fighter)
      return fighter.defence > 0 and ("Defence %d"):format(fighter.defence) or nil
    end,
  },
}

---@param thing Entity|Prototype
---@return Widget[]
function figures.lines(thing)
  return lists.map(LINES, function(line)
    local text = thing[line.trait] and line.say(thing[line.trait], thing)
    return text and ui.label(text) or nil
  end)
end

---@param kind Prototype
---@return Widget tooltip
function figures.card(kind)
  return ui.column {
    ui.label { kind.info and kind.info.name or kind.short, colour = "accent" },
    kind.info and ui.label { kind.info.description, colour = "dim" },
    figures.lines(kind),
    kind.health and ui.label(("Health %d"):format(kind.health.max)),
    width = 260,
  }
end

return figures
