-- What a weapon does to its target, at once or by way of a missile.

local footprint = require "rts.rules.footprint"
local health = require "core.rules.health"
local pose = require "rts.rules.pose"

local blows = {}

trait "armour" {
  doc = "Softens blows, but not spells.",
  config = { value = field.integer { 0, min = 0, doc = "Taken off the damage of each blow." } },
}

--- A target that has left the board, or come over to the shooter's side, is missed.
---@param missile table
local function land(missile)
  local target, by = missile.target, missile.by
  if by and by.team == target.team and not missile.friendly or target:suspended() then return end
  health.hit(target, { damage = missile.damage, by = by, kind = "missile" })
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

--- Attack less armour, scaled for buildings or units, and at least 1.
---@param attacker Entity|Prototype
---@param target Entity|Prototype
---@return integer
function blows.damage(attacker, target)
  local weapon = attacker.weapon
  local percent = target.building and weapon.against_buildings or weapon.against_units
  local pierced = weapon.attack - (target.armour and target.armour.value or 0)
  return math.max(math.floor(pierced * percent / 100), 1)
end

---@param attacker Entity
---@param target Entity
function blows.strike(attacker, target)
  local damage, kind = blows.damage(attacker, target), attacker.weapon.missile
  local to_x, to_y = footprint.centre(target)
  if attacker.unit then pose.act(attacker, "attack", to_x, to_y) end
  if not kind then
    health.hit(target, { damage = damage, by = attacker, kind = "melee" })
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
  missile.target, missile.by, missile.damage, missile.ticks, missile.flight =
    target, attacker, damage, ticks, ticks
  pose.act(shot, nil, to_x, to_y)
end

return blows
