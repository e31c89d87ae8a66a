-- What some enemies do besides climbing. Each is a trait that any enemy may have.

local enemies = require "tower.rules.enemies"
local health = require "core.rules.health"
local pieces = require "tower.rules.pieces"
local presence = require "core.rules.presence"
local site = require "tower.rules.site"
local waves = require "tower.rules.waves"
local wizard = require "tower.rules.wizard"

local ROOMS = query { with = { "room", "health" } }
-- Ticks between turns of what goes on all the time.
local BEAT = 30

---@param self Entity
---@param own table The trait, whose `since` is the tick of its last use.
---@return boolean due Every `seconds`, the first time too.
local function is_due(self, own)
  own.since = own.since or world.tick()
  if world.tick() < own.since + world.ticks(own.seconds) or self:suspended() then return false end
  own.since = world.tick()
  return true
end

trait "tower_regenerates" {
  doc = "Heals as it goes.",
  config = { health = field.integer { 2, min = 0 }, seconds = field.number { 1, min = 0 } },
  state = { since = field.integer {} },
  tick = function(self)
    if is_due(self, self.tower_regenerates) then health.heal(self, self.tower_regenerates.health, self) end
  end,
}

trait "tower_drains" {
  doc = "Drinks from the pool of mana while it is near the tower.",
  config = { mana = field.number { 0.5, min = 0, doc = "Each second." }, range = field.number { 4, min = 0 } },
  every = BEAT,
  tick = function(self)
    local room = not self:suspended() and wizard.mana() > 0 and self:nearest(ROOMS, self.tower_drains.range)
    if not room then return end
    wizard.spend_mana(math.min(self.tower_drains.mana * BEAT / world.ticks(1), (wizard.mana())))
    local x, y = room:position()
    local to_x, to_y = self:position()
    cue("drain", x, y, { x = to_x, y = to_y })
  end,
}

trait "tower_breeds" {
  doc = "Drops young as it goes.",
  config = {
    young = field.prototype { with = "enemy", required = true },
    count = field.integer { 1, min = 1 },
    seconds = field.number { 3, min = 0.1 },
    litters = field.integer { 10, min = 0, doc = "How often, at most." },
  },
  state = { since = field.integer {}, dropped = 0 },
  tick = function(self)
    local breeds = self.tower_breeds
    if breeds.dropped >= breeds.litters or not is_due(self, breeds) then return end
    breeds.dropped = breeds.dropped + 1
    local x, y = self:cell()
    for index = 1, site.solid(x, y) and 0 or breeds.count do
      enemies.pause(waves.send(breeds.young, x, y), (index - 1) / 4)
    end
  end,
}

trait "tower_explodes" {
  doc = "Stops beside the first room that it meets, and blows up against it unless it is killed in time.",
  config = { damage = field.integer { 20, min = 0 }, fuse = field.number { 3, min = 0, doc = "In seconds." } },
  state = { lit = field.integer { doc = "The tick on which the fuse was lit." } },
  on = {
    stepped = function(self, step)
      if self.tower_explodes.lit or #pieces.rooms_beside(step.x, step.y) == 0 then return end
      self.tower_explodes.lit = world.tick()
      enemies.pause(self, self.tower_explodes.fuse + 1)
    end,
  },
  tick = function(self)
    local keg = self.tower_explodes
    if not keg.lit or world.tick() < keg.lit + world.ticks(keg.fuse) or self:suspended() then return end
    local x, y = self:cell()
    cue("burst", x, y, { radius = 1.2, colour = "#ee7052", spots = {} })
    for _, room in ipairs(pieces.rooms_beside(x, y)) do
      if presence.on_board(room) and presence.on_board(self) then
        health.hit(room, { damage = keg.damage, by = self, kind = "blast" })
      end
    end
    if self:alive() then self:despawn() end
  end,
}

trait "tower_strafes" {
  doc = "Makes for the tower's foot before it turns to the wizard, and scorches the nearest room all the way.",
  config = { damage = field.integer { 5, min = 0 }, seconds = field.number { 2, min = 0 }, range = 2 },
  state = { since = field.integer {}, turned = false },
  on = {
    seeking = function(self, goal)
      if self.tower_strafes.turned then return end
      local x, y = self:cell()
      local way, foot = x < goal.x and 1 or -1, x
      while foot ~= goal.x and not site.solid(foot + way, 1) do
        foot = foot + way
      end
      self.tower_strafes.turned = foot == x and y <= 1 or site.solid(foot, 1)
      if not self.tower_strafes.turned then
        goal.x, goal.y = foot, 1
      end
    end,
  },
  tick = function(self)
    local strafes = self.tower_strafes
    local room = is_due(self, strafes) and self:nearest(ROOMS, strafes.range)
    if not room then return end
    local x, y = room:position()
    cue("flames", x, y, { radius = 0.6, colour = "#e3922b", spots = {} })
    health.hit(room, { damage = strafes.damage, by = self, kind = "magic" })
  end,
}
