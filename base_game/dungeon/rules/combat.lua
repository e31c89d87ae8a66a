-- Blows, wounds and death.
local conditions = require "dungeon.rules.conditions"
local dice = require "dungeon.rules.dice"
local events = require "dungeon.rules.events"
local figures = require "dungeon.rules.figures"
local health = require "core.rules.health"
local info = require "core.rules.info"
local log = require "dungeon.rules.log"
local match = require "dungeon.rules.match"
local objects = require "dungeon.rules.objects"
local sight = require "dungeon.rules.sight"

local combat = {}

on("core:died", function(_, who)
  if not who.creature then return end
  local x, y = who:cell()
  log.add(info.name(who) .. " is slain.", who, who.owner and "bad" or "good")
  cue("death", x, y, { prototype = who.prototype })
  local last_words = who.creature.on_death
  objects.destroy(who)
  events.set_off(last_words, who, who)
  match.unjudged = true
end)

---@param who Entity
---@param amount integer
---@param by Entity?
function combat.wound(who, amount, by)
  local x, y = who:cell()
  if who.creature then who.creature.awake = true end
  if by and by:alive() and sight.hostile(who, by) then sight.report(who.team, by) end
  local damage = amount > 0 and health.hit(who, { damage = amount, by = by }) or 0
  cue(
    "core:number",
    x,
    y,
    damage > 0 and { text = "-" .. damage, colour = "white", size = 24 }
      or { text = "0", colour = "dim", size = 20 }
  )
  if damage == 0 then return end
  cue("wound", x, y)
  if who:alive() then conditions.after(who, "hurt") end
end

---Rolls for damage, lets the victim block, and shows the dice.
---@param victim Entity
---@param harm { amount: integer, dice: integer, against: string }
---@param name string what the log calls the attacker
---@param by Entity?
function combat.assail(victim, harm, name, by)
  local attack, blocking = dice.roll(harm.dice, "attack", by, victim), figures.get(victim, "blocks")
  local guard = harm.against == "nothing" and 0 or figures.get(victim, harm.against)
  local defence = dice.roll(guard, harm.against == "mind" and "mind" or "defence", victim, by)
  local damage = math.max(0, harm.amount + dice.hits(attack) - dice.blocks(defence, blocking))
  local text = damage > 0 and string.format("%s wounds %s for %d.", name, info.name(victim), damage)
    or string.format("%s fails to wound %s.", name, info.name(victim))
  local entry = log.add(text, victim, damage > 0 and victim.owner and "bad" or "plain")
  if #attack + #defence > 0 then
    entry.roll = { attack = attack, defence = defence, blocking = blocking }
    cue("dice", victim:cell())
  end
  combat.wound(victim, damage, by)
end

---@param who Entity
---@param foe Entity
function combat.strike(who, foe)
  local x, y = who:cell()
  local foe_x, foe_y = foe:cell()
  if who.look and foe_x ~= x then
    who.look.face_x, who.look.face_y = foe_x > x and 1 or -1, 0
  end
  cue(who:distance(foe) < 2 and "blow" or "shot", foe_x, foe_y, { x = x, y = y, colour = "white" })
  combat.assail(
    foe,
    { amount = 0, dice = figures.get(who, "attack"), against = "defence" },
    info.name(who),
    who
  )
  if who:alive() then conditions.after(who, "attack") end
end

---Rolls a creature's mind: any block shakes magic off.
---@param who Entity
---@return boolean
function combat.resists(who)
  local faces, blocking = dice.roll(figures.get(who, "mind"), "mind", who), figures.get(who, "blocks")
  local resisted = dice.blocks(faces, blocking) > 0
  local entry = log.add(info.name(who) .. (resisted and " resists." or " fails to resist."), who)
  if #faces > 0 then entry.roll = { attack = {}, defence = faces, blocking = blocking } end
  return resisted
end

return combat
