-- A hero that plays itself. Beside a person it keeps close, and leaves the way to them.
local aiming = require "core.rules.aiming"
local crypt = require "emberdeep.crypt"
local fighting = require "emberdeep.fighting"
local heroes = require "emberdeep.heroes"
local lists = require "core.rules.lists"

local PICKUPS, HEXES = query { with = "pickup" }, query { with = "missile", team = "other" }

---@param self Entity
---@return Entity goal, number near_enough
local function errand(self)
  for _, friend in ipairs(world.all "hero") do
    if friend.health.left == 0 or not friend.owner.seat.bot then return friend, 1.3 end
  end
  local wanted = self:nearest(PICKUPS, 5, function(item)
    return item.pickup.health > 0 and self.health.left < self.health.max
      or item.pickup.fuel > self.hero.fuel / 2
  end)
  local next_stop = lists.least(world.all(crypt.saved.unlit > 0 and "brazier" or "stairs"), function(each)
    return each.id + (each.prototype:is "fire" and 1e9 or 0)
  end)
  return wanted or crypt.saved.guardian or next_stop, 0
end

bot "delver" {
  think = function(_, player)
    local self = player.delver.hero
    if self.hero.offer then return player:command("choose", {}) end
    local foe, goal, near_enough = fighting.foe(self, 6), errand(self)
    local threat = self:nearest(HEXES, 1) or foe and (foe.monster.strikes or 1e9) < world.tick() + 5 and foe
    if threat and heroes.can(self, "dash") then
      return player:command("act", { deed = "dash", angle = aiming.bearing(self, threat) })
    elseif foe then
      local deed = self:distance(foe) <= self.hero.reach and "swing" or self.hero.fuel > 50 and "throw"
      if deed and heroes.can(self, deed) then player:command("act", { deed = deed }) end
      goal, near_enough = foe, self.hero.reach - 0.1
    end
    if self:distance(goal) <= near_enough then return end
    local x, y = self:cell()
    local angle = aiming.bearing(self, (grid.path(crypt.WALK, x, y, goal:cell()) or {})[2] or goal)
    player:command("walk", { x = math.cos(angle), y = math.sin(angle) })
  end,
}
