-- What a spell or a shot can do besides damage. Each is a trait that hears `pulse`, so any spell or weapon may have any of them.

local health = require "core.rules.health"
local lists = require "core.rules.lists"
local presence = require "core.rules.presence"

local ENEMIES = query { with = "enemy" }
local FRIENDS = query { with = "health", without = "enemy" }
local WEAPONS = query { with = "weapon" }

local effects = {}

effects.PULSE = event "pulse" {
  doc = "A spell or a shot takes effect; addressed to the spell or the shooter.",
  fields = {
    x = field.number {},
    y = field.number {},
    radius = field.number { 0 },
    enemies = field.list { of = field.entity {}, doc = "Those whom it catches and who still live." },
  },
}

---@param x number
---@param y number
---@param radius number
---@param most integer?
---@return Entity[] enemies Nearest first.
function effects.caught(x, y, radius, most)
  local found = world.within(ENEMIES, x, y, radius)
  table.sort(found, function(a, b)
    return a:distance(x, y) < b:distance(x, y)
  end)
  while most and #found > most do
    table.remove(found)
  end
  return found
end

---An event's handlers may despawn, suspend or change those who were caught before it.
---@param caught Entity[]
---@return Entity[]
function effects.still_enemies(caught)
  return lists.filter(caught, function(enemy)
    return presence.on_board(enemy, "enemy")
  end)
end

---As `health.hit`, but it spares what is no longer an enemy on the board.
---@param enemy Entity
---@param blow { damage: integer, by: Entity?, kind: string? }
---@return integer? damage
function effects.strike(enemy, blow)
  return presence.on_board(enemy, "enemy") and health.hit(enemy, blow) or nil
end

trait "chills" {
  doc = "Slows the enemies that it catches.",
  config = { speed = field.number { 0.5, min = 0, doc = "Their speed is multiplied by this." }, seconds = 2 },
  on = {
    pulse = function(self, pulse)
      for _, enemy in ipairs(effects.still_enemies(pulse.enemies)) do
        enemy:modify(
          "enemy.speed",
          { key = "chill", times = self.chills.speed, seconds = self.chills.seconds }
        )
        enemy.enemy.chilled_until = world.tick() + world.ticks(self.chills.seconds)
      end
    end,
  },
}

trait "topples" {
  doc = "Knocks the enemies that it catches off the wall, to climb again from where they land.",
  on = {
    pulse = function(_, pulse)
      for _, enemy in ipairs(effects.still_enemies(pulse.enemies)) do
        enemy.enemy.toppled = true
      end
    end,
  },
}

trait "mends" {
  doc = "Heals the wizard, soldiers and rooms.",
  config = { amount = field.integer { 10, min = 0 } },
  on = {
    pulse = function(self, pulse)
      local amount = self.mends.amount
      for _, friend in ipairs(world.within(FRIENDS, pulse.x, pulse.y, pulse.radius)) do
        local restored, x, y = health.heal(friend, amount, self), friend:position()
        if restored > 0 then cue("core:number", x, y, { text = "+" .. restored, colour = "green" }) end
      end
    end,
  },
}

trait "hastens" {
  doc = "Makes weapons reload sooner.",
  config = { reload = field.number { 0.5, min = 0, doc = "Their wait is multiplied by this." }, seconds = 5 },
  on = {
    pulse = function(self, pulse)
      for _, shooter in ipairs(world.within(WEAPONS, pulse.x, pulse.y, pulse.radius)) do
        shooter:modify(
          "weapon.reload",
          { key = "haste", times = self.hastens.reload, seconds = self.hastens.seconds }
        )
      end
    end,
  },
}

return effects
