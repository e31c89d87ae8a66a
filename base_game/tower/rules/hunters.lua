-- Enemies that shoot at soldiers as they climb.

local health = require "core.rules.health"

local SOLDIERS = query { with = { "soldier", "health" } }

trait "hunts" {
  doc = "Shoots the nearest soldier in range, without stopping.",
  config = { damage = field.integer { 3, min = 0 }, reload = 1.5, range = 3 },
  state = { shot = field.integer {} },
  tick = function(self)
    local hunts = self.hunts
    if hunts.shot and world.tick() < hunts.shot + world.ticks(hunts.reload) then return end
    local prey = self:nearest(SOLDIERS, hunts.range)
    if not prey or self:suspended() then return end
    hunts.shot = world.tick()
    local x, y = self:position()
    local to_x, to_y = prey:position()
    cue("arrows", x, y, { x = to_x, y = to_y, missiles = 1 })
    health.hit(prey, { damage = hunts.damage, by = self, kind = "shot" })
  end,
}
