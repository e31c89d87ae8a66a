-- Whatever shoots: turrets, slots and the wizard.

local effects = require "tower.rules.effects"
local lists = require "core.rules.lists"
local presence = require "core.rules.presence"
local run = require "tower.rules.run"
local wizard = require "tower.rules.wizard"

local ENEMIES = query { with = "enemy" }

-- Ticks before a weapon that could not shoot tries again.
local RETRY = 6

local weapons = {}

weapons.TARGETING = event "targeting" {
  doc = "A question: may this weapon aim at the target? Cancel it, and the next nearest is asked about.",
  fields = { target = field.entity {} },
}

trait "tower_crystal" { doc = "A turret that shoots mana. Boosts and improvements pick it out by this." }

trait "tower_fowls" {
  doc = "Its weapon aims only at flyers and thieves.",
  on = {
    targeting = function(_, aim)
      aim.cancelled = not (aim.target.enemy.profile.profile.airborne or aim.target.tower_steals)
    end,
  },
}

weapons.FIRING = event "firing" {
  doc = "A weapon is ready and has a target; addressed to the shooter. Cancel it and the weapon tries again in a moment.",
  fields = {
    target = field.entity {},
    damage = field.integer { 0 },
    mana = field.number { 0 },
    missiles = field.integer { 1, doc = "How many are drawn." },
  },
}

---@param self Entity
---@param shot { target: Entity, damage: integer, missiles: integer }
local function land(self, shot)
  local weapon, x, y = self.weapon, self:position()
  local at_x, at_y = shot.target:position()
  local caught = weapon.splash > 0 and effects.caught(at_x, at_y, weapon.splash, weapon.targets)
    or { shot.target }
  local struck = lists.filter(caught, function(enemy)
    local to_x, to_y = enemy:position()
    local data = { x = to_x, y = to_y, missiles = shot.missiles, colour = weapon.colour }
    if weapon.shot then cue(weapon.shot, x, y, data) end
    return effects.strike(enemy, { damage = shot.damage, by = self, kind = "shot" })
  end)
  self:emit(
    effects.PULSE,
    { x = at_x, y = at_y, radius = weapon.splash, enemies = effects.still_enemies(struck) }
  )
end

trait "weapon" {
  doc = "Shoots the nearest enemy in range. It may have any trait of rules/effects.lua.",
  config = {
    damage = field.integer { 0, min = 0 },
    reload = field.number { 1, min = 0, doc = "Seconds between shots." },
    range = field.number { 3, min = 0, doc = "In cells." },
    mana = field.number { 0, min = 0, doc = "Taken from the pool for each shot." },
    splash = field.number { 0, min = 0, doc = "Enemies this near to the target are hit too." },
    targets = field.integer { min = 1, doc = "The most enemies that a splash hits; all, if this is not set." },
    shot = field.reference {
      kind = "visual",
      doc = "Cued at the shooter, with `colour` and the target's `x` and `y`.",
    },
    colour = field.colour { "#62c6e3" },
  },
  -- The tick of the last shot, and not a countdown, so that a new `reload` applies to the wait under way.
  state = {
    fired = field.integer {},
    balked = field.integer { doc = "The tick on which it last could not." },
  },
  tick = function(self)
    local weapon = self.weapon
    if
      run.phase() ~= "attack" or weapon.fired and world.tick() < weapon.fired + world.ticks(weapon.reload)
    then
      return
    end
    if weapon.balked and world.tick() < weapon.balked + RETRY then return end
    if not self:nearest(ENEMIES, weapon.range) or self:suspended() then return end
    weapon.balked = world.tick()
    local target = self:nearest(ENEMIES, weapon.range, function(enemy)
      return not ask(weapons.TARGETING, { target = enemy }, self).cancelled
    end)
    if not target then return end
    local shot = self:emit(weapons.FIRING, { target = target, damage = weapon.damage, mana = weapon.mana })
    if shot.cancelled or not presence.on_board(self, "weapon") or not wizard.spend_mana(shot.mana) then
      return
    end

    weapon.fired, weapon.balked = world.tick(), nil
    land(self, shot)
  end,
}

on(run.PHASE_BEGAN, { phase = "tidy" }, function()
  for _, shooter in ipairs(world.all "weapon") do
    shooter.weapon.fired = nil
  end
end)

return weapons
