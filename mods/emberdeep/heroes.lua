-- A hero's torch, and all that a player can have it do.
local aiming = require "core.rules.aiming"
local crypt = require "emberdeep.crypt"
local fighting = require "emberdeep.fighting"
local health = require "core.rules.health"
local lists = require "core.rules.lists"
local walking = require "core.rules.walking"

local BOLT_FUEL, RESTS = 7, { swing = 0.36, throw = 0.5, dash = 0.9 }

trait "delver" { state = { hero = field.entity {} } }
trait "boon" { config = { text = "", path = "", add = 0.5 } }
trait "hero" {
  doc = "Each second its torch burns down, and it gets a fallen friend beside it back up.",
  config = { speed = 4.6, radius = 0.3, damage = 2, reach = 1.5, torch = 100, volley = 1, heat = 3 },
  state = { fuel = 100, due = 0, facing = 0, safe = 0, ready = {}, offer = false },
  every = 30,
  tick = function(self)
    if self.hero.offer or self.health.left == 0 then return end
    self.hero.fuel, self.look.rotation = math.max(self.hero.fuel - 1, 0), nil
    if self.hero.fuel == 0 and math.random(5) == 1 then crypt.summon(self, 1, "shade") end
    local friend = self:nearest(crypt.HEROES, 1.5)
    if friend and friend.health.left == 0 then health.heal(friend, 4) end
  end,
}

on("core:hit", { phase = "dodge" }, function(hit, self)
  local hero, x, y = self.hero, self:position()
  hit.cancelled = hero and (world.tick() < hero.safe or hero.offer ~= false)
  if hit.cancelled then return end
  cue("wound", x, y, { victim = self })
  if hero then hero.safe = world.tick() + world.ticks(0.6) end
end)

on("core:died", function(_, self)
  if self.hero then self.look.rotation = math.pi / 2 end
  if lists.sum(world.all "hero", health.left) == 0 then
    world.finish { result = "lost", floor = crypt.saved.floor }
  end
end)

trait "pickup" {
  config = { health = 0, fuel = 0 },
  tick = function(self)
    local hero = self:nearest(crypt.HEROES, 0.8)
    if not hero or health.heal(hero, self.pickup.health) + self.pickup.fuel == 0 then return end
    hero.hero.fuel = math.min(hero.hero.fuel + self.pickup.fuel, hero.hero.torch)
    cue("pickup", self:position())
    self:despawn()
  end,
}

---A command that comes too soon does nothing, and is not refused, since a server's tick is not a screen's.
---@param self Entity
---@param deed string
---@return boolean
local function can(self, deed)
  local is_free = self.health.left > 0
    and not self.hero.offer
    and world.tick() >= (self.hero.ready[deed] or 0)
  return is_free and (deed ~= "throw" or self.hero.fuel >= BOLT_FUEL)
end

command "walk" {
  args = { x = field.number { 0, min = -1, max = 1 }, y = field.number { 0, min = -1, max = 1 } },
  apply = function(player, way)
    local self = player.delver.hero
    if can(self, "walk") and walking.step(self, crypt.WALK, self.hero, way.x, way.y) then
      self.hero.facing, self.look.face_x = math.atan2(way.y, way.x), nil
    end
  end,
}

command "act" {
  doc = "With no angle, a blow goes to the nearest foe.",
  args = { deed = field.choice { "swing", "throw", "dash" }, angle = field.number { min = -4, max = 4 } },
  apply = function(player, args)
    local self, hero, deed = player.delver.hero, player.delver.hero.hero, args.deed
    if not can(self, deed) then return end
    local foe = deed ~= "dash" and fighting.foe(self, deed == "throw" and 9 or 3)
    local angle = args.angle or foe and aiming.bearing(self, foe) or hero.facing
    hero.ready[deed], self.look.face_x = world.tick() + world.ticks(RESTS[deed]), math.cos(angle)
    if deed == "swing" then return fighting.slash(self, angle, hero) end
    if deed == "throw" then
      hero.fuel = hero.fuel - BOLT_FUEL
      return fighting.shoot(self, angle, hero.volley, hero.heat)
    end
    hero.safe = math.max(hero.safe, world.tick() + world.ticks(0.35))
    cue("dash", self:position())
    walking.slide(self, crypt.WALK, hero.radius, 1.7 * math.cos(angle), 1.7 * math.sin(angle))
  end,
}

command "choose" {
  args = { place = field.integer { 1, min = 1, max = 3 } },
  apply = function(player, args)
    local self = player.delver.hero
    if not self.hero.offer then return end
    local boon = self.hero.offer[args.place].boon
    self:modify(boon.path, { key = crypt.saved.floor, add = boon.add })
    health.heal(self, boon.path == "health.max" and boon.add or 0)
    self.hero.fuel, self.hero.offer = self.hero.torch, false
  end,
}

return { can = can }
