-- Spells, which the player aims during a wave. A cast one is an entity that pulses a few times and is gone.

local effects = require "tower.rules.effects"
local lists = require "core.rules.lists"
local research = require "tower.rules.research"
local run = require "tower.rules.run"
local wizard = require "tower.rules.wizard"

local saved = state { last_cast = {} }

local spells = {}

spells.CAST = event "cast" { doc = "The player has cast a spell; addressed to the spell, before it pulses." }

---@param self Entity
local function pulse(self)
  local spell, x, y = self.spell, self:position()
  local caught, spots = effects.caught(x, y, spell.radius, spell.targets), {}
  for index, enemy in ipairs(caught) do
    local at_x, at_y = enemy:position()
    spots[index] = { x = at_x, y = at_y }
    if spell.damage > 0 then effects.strike(enemy, { damage = spell.damage, by = self, kind = "magic" }) end
  end
  if spell.shows then
    cue(spell.shows, x, y, { radius = spell.radius, colour = spell.colour, spots = spots })
  end
  self:emit(effects.PULSE, { x = x, y = y, radius = spell.radius, enemies = effects.still_enemies(caught) })
end

trait "spell" {
  doc = "Is in the spellbook. It cannot be dodged, and may have any trait of rules/effects.lua.",
  config = {
    mana = field.integer { 0, min = 0 },
    cooldown = field.number { 5, min = 0, doc = "In seconds." },
    radius = field.number { 1, min = 0 },
    damage = field.integer { 0, min = 0, doc = "To each enemy, on each pulse." },
    targets = field.integer { min = 1, doc = "The most enemies that it catches; all, if this is not set." },
    delay = field.number { 0, min = 0, doc = "Seconds before the first pulse." },
    pulses = field.integer { 1, min = 1 },
    every = field.number { 0.5, min = 0, doc = "Seconds between pulses." },
    shows = field.reference {
      kind = "visual",
      doc = "Cued on each pulse, with `radius`, `colour` and the `spots` hit.",
    },
    colour = field.colour { "white" },
  },
  state = { age = 0, pulsed = 0 },
  tick = function(self)
    if self:suspended() then return end
    local spell = self.spell
    spell.age = spell.age + 1
    if spell.age < world.ticks(spell.delay + spell.every * spell.pulsed) then return end
    spell.pulsed = spell.pulsed + 1
    pulse(self)
    if spell.pulsed >= spell.pulses then self:despawn() end
  end,
}

---@return Prototype[]
function spells.known()
  return lists.filter(prototypes.with "spell", research.allows)
end

---@param spell Prototype
---@return number seconds Until it can be cast again.
function spells.wait(spell)
  local cast = saved.last_cast[spell]
  return cast and math.max(cast + world.ticks(spell.spell.cooldown) - world.tick(), 0) / world.ticks(1) or 0
end

local COORDINATE = field.number { required = true, min = -1000, max = 100000 }

command "cast" {
  doc = "Casts a spell at a point.",
  args = { spell = field.prototype { with = "spell", required = true }, x = COORDINATE, y = COORDINATE },
  check = run.only_in("attack", function(args)
    if not research.allows(args.spell) then return research.refusal(args.spell) end
    if spells.wait(args.spell) > 0 then return "cooling", "That spell is not ready yet." end
    if wizard.mana() < args.spell.spell.mana then return "no_mana", "There is not enough mana." end
    return nil
  end),
  apply = function(player, args)
    wizard.spend_mana(args.spell.spell.mana)
    saved.last_cast[args.spell] = world.tick()
    local spell = world.spawn(args.spell, { x = args.x, y = args.y, owner = player })
    if spell:alive() then spell:emit(spells.CAST, {}) end
  end,
}

on(run.PHASE_BEGAN, { phase = "tidy" }, function()
  saved.last_cast = {}
  for _, spell in ipairs(world.all "spell") do
    spell:despawn()
  end
end)

return spells
