-- Has casters use the harmful spells that they would not cast by themselves.

local health = require "core.rules.health"
local lists = require "core.rules.lists"

---@type rts.TaskKind
return {
  start = function(_, survey)
    for _, unit in ipairs(survey.soldiers) do
      local spell = unit.caster
        and lists.find(unit.caster.spells, function(known)
          return known.spell.damage > 0 and not known.spell.unbidden and unit.caster.mana >= known.spell.mana
        end)
      local victim = spell
        and lists.least(survey.foes, function(foe)
          return unit:distance(foe) <= spell.spell.range and foe.health and health.left(foe) or nil
        end)
      if victim then survey.player:command("cast", { units = { unit }, spell = spell, target = victim }) end
    end
    return true
  end,
}
