-- What a weapon does to its target, at once or by way of a missile.

local footprint = require "rts.rules.footprint"
local health = require "core.rules.health"
local pose = require "rts.rules.pose"

local blows = {}

local GROUNDED = query { with = "health", without = "rts_flying", team = "other" }
local ALOFT = query { with = { "health", "rts_flying" }, team = "other" }

--- The share of a blow that those beside its target take.
local SPLASH = 0.75

trait "armour" {
  doc = "Softens blows, but not spells.",
  config = {
    value = field.integer { 0, min = 0, doc = "Taken off the damage of each blow." },
    shield = field.integer {
      0,
      min = 0,
      max = 100,
      doc = "The percentage of a missile's damage that it stops.",
    },
    class = field.text { "light", doc = "What a weapon's `against` knows it as." },
  },
}

--- Hits the enemies beside a target: those in the air if it flies, and otherwise those on the ground.
---@param by Entity
---@param target Entity
---@param kind string
local function splash(by, target, kind)
  local team, x, y = by.team, footprint.centre(target)
  if not (team and by.weapon) then return end
  cue("splash", x, y, { radius = by.weapon.splash })
  for _, other in ipairs(world.within(target.rts_flying and ALOFT or GROUNDED, x, y, by.weapon.splash, team)) do
    -- Each hit is an event, whose handlers may have changed any of them.
    local stands = by.weapon and not (kind == "melee" and by:suspended())
    if stands and other ~= target and other.team ~= by.team and not other:suspended() then
      health.hit(other, { damage = math.ceil(blows.damage(by, other) * SPLASH), by = by, kind = kind })
    end
  end
end

--- A target that has left the board, or come over to the shooter's side, is missed.
---@param missile table
local function land(missile)
  local target, by = missile.target, missile.by
  if by and by.team == target.team and not missile.friendly or target:suspended() then return end
  health.hit(target, { damage = missile.damage, by = by, kind = "missile" })
  if by and missile.splashes then splash(by, target, "missile") end
end

trait "missile" {
  doc = "Flies to its target, following it, and strikes on arrival.",
  config = { speed = field.number { 12, min = 1, doc = "In cells a second." } },
  state = {
    target = field.entity { false, doc = "What it flies at." },
    by = field.entity { false, doc = "Who loosed it." },
    damage = field.integer { 0, doc = "What it will deal." },
    ticks = field.integer { 1, doc = "How long until it lands." },
    flight = field.integer { 1, doc = "How long it flies in all." },
    friendly = field.boolean { false, doc = "Whether it was loosed at a friend on purpose." },
    splashes = field.boolean { false, doc = "Whether it hits those beside its target too." },
  },
  after = "movement",
  before = "combat",
  tick = function(self)
    local missile = self.missile
    local target, ticks = missile.target, missile.ticks
    if not target or ticks <= 1 then
      if target then land(missile) end
      return self:despawn()
    end
    local x, y = self:position()
    local to_x, to_y = target:position()
    if target.body then
      to_x, to_y = footprint.centre(target)
    end
    self:set_position(x + (to_x - x) / ticks, y + (to_y - y) / ticks)
    missile.ticks = ticks - 1
  end,
}

--- Attack less armour, scaled for buildings or for the unit's class, and at least 1.
---@param attacker Entity|Prototype
---@param target Entity|Prototype
---@return integer
function blows.damage(attacker, target)
  local weapon, armour = attacker.weapon, target.armour
  local pierced, percent = weapon.attack, target.building and weapon.against_buildings
  if weapon.frenzy > 0 and health.fraction(attacker) <= 0.5 then pierced = pierced + weapon.frenzy end
  if armour then
    pierced = pierced - armour.value
    percent = percent or weapon.against_units * (weapon.against[armour.class] or 100) / 100
    if armour.shield > 0 and weapon.missile then percent = percent * (100 - armour.shield) / 100 end
  end
  return math.max(math.floor(pierced * (percent or weapon.against_units) / 100), 1)
end

---@param attacker Entity
---@param target Entity
function blows.strike(attacker, target)
  local weapon = attacker.weapon
  local damage, kind, splashes = blows.damage(attacker, target), weapon.missile, weapon.splash > 0
  local to_x, to_y = footprint.centre(target)
  if attacker.unit then pose.act(attacker, "attack", to_x, to_y) end
  if not kind then
    health.hit(target, { damage = damage, by = attacker, kind = "melee" })
    if splashes then splash(attacker, target, "melee") end
    return
  end
  local x, y = footprint.centre(attacker)
  local distance = math.sqrt((to_x - x) * (to_x - x) + (to_y - y) * (to_y - y))
  local ticks = math.max(world.ticks(distance / kind.missile.speed), 2)
  local friendly = attacker.team == target.team
  local shot = world.spawn(kind, { x = x, y = y })
  local missile = shot.missile
  if not missile then return end
  if friendly then missile.friendly = true end
  if splashes then missile.splashes = true end
  missile.target, missile.by, missile.damage, missile.ticks, missile.flight =
    target, attacker, damage, ticks, ticks
  pose.act(shot, nil, to_x, to_y)
end

return blows
