-- Blows and shots, and the monsters that deal them.
local aiming = require "core.rules.aiming"
local crypt = require "emberdeep.crypt"
local health = require "core.rules.health"
local walking = require "core.rules.walking"

local FOES = query { with = "health", team = "other" }
local fighting = { FOES = FOES, ARC = 1.15 }

---@param self Entity
---@param radius number
---@return Entity? nearest One that is standing, and in sight.
function fighting.foe(self, radius)
  return self:nearest(FOES, radius, function(other)
    return other.health.left > 0 and aiming.sees(self, other, crypt.EYES)
  end)
end

---@param self Entity
---@param angle number
---@param arms { reach: number, damage: integer, drains: number? }
function fighting.slash(self, angle, arms)
  local arc, x, y = { angle = angle, spread = fighting.ARC, radius = arms.reach + 0.25 }, self:position()
  cue("slash", x, y, arc)
  for _, other in ipairs(aiming.in_arc(self, FOES, crypt.EYES, arc)) do
    if health.hit(other, { damage = arms.damage }) and other.hero then
      other.hero.fuel = math.max(other.hero.fuel - arms.drains, 0)
    elseif other:alive() and other.monster then
      walking.slide(other, crypt.WALK, 0.35, 0.3 * math.cos(angle), 0.3 * math.sin(angle))
    end
  end
end

---@param self Entity
---@param angle number
---@param volley integer
---@param damage integer
function fighting.shoot(self, angle, volley, damage)
  local kind, x, y = self.hero and "firebolt" or "hex", self:position()
  for index = 1, volley do
    local missile =
      { angle = angle + (index - (volley + 1) / 2) * (self.hero and 0.16 or 0.35), damage = damage }
    world.spawn(kind, { x = x, y = y, team = self.team, missile = missile })
  end
  cue(kind, x, y)
end

trait "missile" {
  config = { speed = 1 },
  state = { angle = 0, damage = 1 },
  tick = function(self)
    local it, stride, x, y = self.missile, self.missile.speed / world.ticks(1), self:position()
    self:set_position(x + stride * math.cos(it.angle), y + stride * math.sin(it.angle))
    local victim = self:nearest(FOES, 0.45)
    local has_hit = victim and health.hit(victim, { damage = it.damage })
    if has_hit or not grid.open(crypt.WALK, self:cell()) then self:despawn() end
  end,
}

local ARMS = { from = 99, damage = 1, reach = 1.1, windup = 0.5, rest = 0.7, volley = 0, drains = 0 }
ARMS.leaves, ARMS.calls =
  field.prototype { doc = "Two, when it dies." }, field.prototype { doc = "As it shoots." }
trait "monster" {
  doc = "Lives from some floor down. It closes in, shows where it will strike, and then strikes there.",
  config = ARMS,
  state = { ready = 0, strikes = false, aim = 0 },
  every = 2,
  tick = function(self)
    local it, now = self.monster, world.tick()
    local seen = not it.strikes and now >= it.ready and fighting.foe(self, 8)
    if it.strikes and now >= it.strikes then
      it.strikes, it.ready = false, now + world.ticks(it.rest)
      if it.volley == 0 then return fighting.slash(self, it.aim, it) end
      fighting.shoot(self, it.aim, it.volley, it.damage)
      if it.calls and math.random(3) == 1 then crypt.summon(self, 2, it.calls) end
    elseif seen and self:distance(seen) <= it.reach * 0.9 then
      it.strikes, it.aim = now + world.ticks(it.windup), aiming.bearing(self, seen)
      self:stop()
    elseif seen then
      self:move_to(seen, { within = 0.6 })
    end
  end,
}

on("core:died", function(_, self)
  if not self.monster then return end
  local saved, x, y = crypt.saved, self:position()
  for _ = 1, self.monster.leaves and 2 or 0 do
    world.spawn(self.monster.leaves, { x = x, y = y, team = 2 })
  end
  if math.random(8) == 1 then world.spawn(math.random(2) == 1 and "potion" or "oil", { x = x, y = y }) end
  saved.slain, saved.guardian = saved.slain + 1, saved.guardian ~= self and saved.guardian
  cue("slain", x, y)
  self:despawn()
end)

return fighting
