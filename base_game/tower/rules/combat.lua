-- Dodging and defence, as steps of core's `hit` event.

local DODGE_PER_POINT, MOST_DODGE = 0.05, 0.5

local combat = {}

trait "fighter" {
  doc = "Can dodge or soften blows. Whatever lacks this, such as a room, has 0 of both.",
  config = {
    dexterity = field.integer {
      0,
      min = 0,
      doc = "Each point over the attacker's dodges 5% of blows, up to half.",
    },
    defence = field.integer { 0, min = 0, doc = "Taken off each blow, which still deals at least 1." },
  },
}

combat.DODGING = event "dodging" {
  doc = "A blow that can be dodged is about to be rolled for; addressed to its victim. Change the `chance`.",
  fields = { chance = field.number { 0, doc = "From 0 to 1." }, by = field.entity {} },
}

---@param who Entity|Prototype|nil
---@return integer
local function dexterity(who)
  return who and who.fighter and who.fighter.dexterity or 0
end

---@param defender Entity|Prototype
---@param attacker Entity|Prototype|nil
---@return number
function combat.dodge_chance(defender, attacker)
  return math.min(math.max(dexterity(defender) - dexterity(attacker), 0) * DODGE_PER_POINT, MOST_DODGE)
end

on("core:hit", { phase = "dodge" }, function(hit, victim)
  if hit.kind == "magic" or not victim:alive() then return end
  local chance =
    victim:emit(combat.DODGING, { chance = combat.dodge_chance(victim, hit.by), by = hit.by }).chance
  if chance > 0 and math.random() < chance then
    hit.cancelled = true
    local x, y = victim:position()
    cue("core:number", x, y, { text = "miss", colour = "dim", size = 13 })
  end
end)

on("core:hit", { phase = "reduce" }, function(hit, victim)
  hit.damage = math.max(hit.damage - (victim.fighter and victim.fighter.defence or 0), 1)
end)

on("core:hit", { phase = "after" }, function(hit, victim)
  local x, y = victim:position()
  cue(victim.room and "core:dust" or "core:sparks", x, y)
  cue("core:number", x, y, { text = hit.damage, colour = victim.enemy and "white" or "red" })
end)

return combat
