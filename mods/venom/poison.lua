-- The status effect is a trait that is added to an enemy, and takes itself off again.
local health = require "core.rules.health"

local HEALTHY = query { with = "enemy", without = "venom_poisoned" }

---@class Entity
---@field venom_poisoned table
---@field venom_brews table

---@class Prototype
---@field venom_strain table

local poison = {}

trait "venom_strain" {
  doc = "A kind of venom. Every prototype with this is offered in an alembic's panel.",
  config = {
    damage = field.integer { 1, min = 1, doc = "Each second. It cannot be dodged." },
    seconds = field.integer { 4, min = 1, doc = "How long a dose lasts." },
    speed = field.number { 1, min = 0, doc = "The victim's speed is multiplied by this." },
    spreads = field.number { 0, min = 0, doc = "How far it passes from a victim who dies, in cells." },
  },
}

---Poisons an enemy. A second dose replaces the first, and does not put off the next bite.
---@param victim Entity
---@param strain Prototype
---@param by Entity?
function poison.dose(victim, strain, by)
  if not victim.venom_poisoned then victim:add("venom_poisoned", { bitten = world.tick() }) end
  local poisoned = victim.venom_poisoned
  poisoned.strain, poisoned.by, poisoned.bites_left = strain, by, strain.venom_strain.seconds
  victim:modify("enemy.speed", { key = "venom", times = strain.venom_strain.speed })
end

trait "venom_poisoned" {
  doc = "Loses health each second, until the dose is spent.",
  state = {
    strain = field.prototype { with = "venom_strain" },
    by = field.entity { doc = "The room that brewed it." },
    bites_left = 0,
    bitten = field.integer { 0, doc = "The tick of the last bite." },
  },
  tick = function(self)
    local poisoned = self.venom_poisoned
    if world.tick() < poisoned.bitten + world.ticks(1) then return end
    poisoned.bitten, poisoned.bites_left = world.tick(), poisoned.bites_left - 1
    health.hit(self, { damage = poisoned.strain.venom_strain.damage, by = poisoned.by, kind = "magic" })
    if self:alive() and self.venom_poisoned and poisoned.bites_left <= 0 then
      self:unmodify "venom"
      self:remove "venom_poisoned"
    end
  end,
}

on("core:died", function(_, victim)
  local poisoned = victim.venom_poisoned
  if not poisoned or poisoned.strain.venom_strain.spreads == 0 then return end
  local x, y = victim:position()
  local heir = world.nearest(HEALTHY, x, y, poisoned.strain.venom_strain.spreads)
  if heir then poison.dose(heir, poisoned.strain, poisoned.by) end
end)

return poison
