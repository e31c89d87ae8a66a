-- Health, and the events through which any mod can alter a blow. What death means is up to each game.
-- An entity without the trait cannot be hurt or healed, and reads as whole: 1 of 1.

local health = {}

local HIT = event "hit" {
  doc = "A blow, addressed to its victim. Cancel it or change its damage before the `apply` phase.",
  fields = {
    damage = field.integer { 0 },
    by = field.entity { doc = "Who struck, if anyone." },
    kind = field.text { doc = "The game's word for the sort of blow." },
  },
  phases = { "dodge", "boost", "reduce", "apply", "after" },
}

local DEALT_HIT = event "dealt_hit" {
  doc = "A blow has landed; addressed to whoever struck it.",
  fields = { target = field.entity {}, damage = field.integer { 0 }, kind = field.text {} },
}

local DIED = event "died" {
  doc = "Health has run out. To save the victim, restore some and cancel this in the `rescue` phase.",
  fields = { by = field.entity { doc = "Who struck the last blow, if anyone." } },
  phases = { "rescue", "mourn" },
}

local HEAL = event "heal" {
  doc = "Healing, addressed to the patient. After the `apply` phase, `amount` is what was really restored.",
  fields = { amount = field.integer { 0 }, by = field.entity {} },
  phases = { "boost", "apply", "after" },
}

trait "health" {
  doc = "Can be hurt, healed and killed.",
  config = { max = field.integer { 1, min = 1, doc = "Health when unhurt." } },
  state = { left = field.integer { min = 0, doc = "Health now. It starts full unless it is given." } },
  on = {
    spawned = function(self)
      self.health.left = self.health.left or self.health.max
    end,
    hit = {
      phase = "apply",
      run = function(self, hit)
        if hit.damage < 0 then hit.damage = 0 end
        self.health.left = math.max(health.left(self) - hit.damage, 0)
      end,
    },
    heal = {
      phase = "apply",
      run = function(self, heal)
        local left = health.left(self)
        heal.amount = math.max(math.min(heal.amount, self.health.max - left), 0)
        self.health.left = left + heal.amount
      end,
    },
  },
}

---Health now, which is never more than a maximum that has since been lowered.
---@param entity Entity
---@return integer
function health.left(entity)
  local held = entity.health
  return held and math.min(held.left or held.max, held.max) or 1
end

---@param entity Entity
---@return integer
function health.max(entity)
  return entity.health and entity.health.max or 1
end

---@param entity Entity
---@return number fraction From 0 to 1.
function health.fraction(entity)
  local held = entity.health
  return held and math.min((held.left or held.max) / held.max, 1) or 1
end

---Strikes a blow: emits `hit`, then `dealt_hit`, then `died` if it was fatal. The dead cannot be hit.
---@param target Entity
---@param blow { damage: integer, by: Entity?, kind: string? }
---@return integer? damage What was dealt, or nil if the blow did not land.
function health.hit(target, blow)
  if not (target.health and target:alive()) or target.health.left == 0 then return nil end
  local hit = target:emit(HIT, blow)
  if hit.cancelled then return nil end
  local by = hit.by
  if by and by:alive() then by:emit(DEALT_HIT, { target = target, damage = hit.damage, kind = hit.kind }) end
  if target.health and target.health.left == 0 and target:alive() then target:emit(DIED, { by = by }) end
  return hit.damage
end

---@param target Entity
---@param amount integer
---@param by Entity?
---@return integer restored
function health.heal(target, amount, by)
  if not (target.health and target:alive()) then return 0 end
  local heal = target:emit(HEAL, { amount = amount, by = by })
  return heal.cancelled and 0 or heal.amount
end

---Makes an entity whole again, with no event.
---@param entity Entity
function health.restore(entity)
  if entity.health then entity.health.left = entity.health.max end
end

return health
