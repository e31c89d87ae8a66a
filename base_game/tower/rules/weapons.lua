-- Whatever shoots: turrets, slots and the wizard.

local health = require "core.rules.health"
local run = require "tower.rules.run"
local wizard = require "tower.rules.wizard"

local ENEMIES = query { with = "enemy" }

local weapons = {}

weapons.FIRING = event "firing" {
  doc = "A weapon is ready and has a target; addressed to the shooter. Cancel it and the weapon tries again next tick.",
  fields = {
    target = field.entity {},
    damage = field.integer { 0 },
    mana = field.number { 0 },
    missiles = field.integer { 1, doc = "How many are drawn." },
  },
}

trait "weapon" {
  doc = "Shoots the nearest enemy in range.",
  config = {
    damage = field.integer { 0, min = 0 },
    reload = field.number { 1, min = 0, doc = "Seconds between shots." },
    range = field.number { 3, min = 0, doc = "In cells." },
    mana = field.number { 0, min = 0, doc = "Taken from the pool for each shot." },
    shot = field.reference { kind = "visual", doc = "Cued at the shooter, with the target's `x` and `y`." },
  },
  -- The tick of the last shot, and not a countdown, so that a new `reload` applies to the wait under way.
  state = { fired = field.integer {} },
  tick = function(self)
    local weapon = self.weapon
    if
      run.phase() ~= "attack" or weapon.fired and world.tick() < weapon.fired + world.ticks(weapon.reload)
    then
      return
    end
    local target = self:nearest(ENEMIES, weapon.range)
    if not target then return end
    local shot = self:emit(weapons.FIRING, { target = target, damage = weapon.damage, mana = weapon.mana })
    if shot.cancelled or not wizard.spend_mana(shot.mana) then return end

    weapon.fired = world.tick()
    local x, y = self:position()
    local to_x, to_y = shot.target:position()
    if weapon.shot then cue(weapon.shot, x, y, { x = to_x, y = to_y, missiles = shot.missiles }) end
    health.hit(shot.target, { damage = shot.damage, by = self, kind = "shot" })
  end,
}

on(run.PHASE_BEGAN, { phase = "tidy" }, function()
  for _, shooter in ipairs(world.all "weapon") do
    shooter.weapon.fired = nil
  end
end)

return weapons
