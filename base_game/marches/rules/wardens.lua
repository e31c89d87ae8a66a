-- The story's heroes. Those whom it still needs are wounded where others would die.

local countdowns = require "core.rules.countdowns"
local ending = require "core.rules.ending"
local health = require "core.rules.health"
local heroes = require "rts.rules.heroes"
local info = require "core.rules.info"
local lists = require "core.rules.lists"
local mission = require "marches.rules.mission"
local orders = require "rts.rules.orders"
local places = require "core.rules.places"

local RECOVERY_SECONDS = 30

--- Where a wounded hero comes back: the map's refuge, or else beside Maren.
---@param hero Entity
---@return integer x
---@return integer y
local function sickbed(hero)
  local x, y = places.cell "refuge"
  local leader = lists.find(world.all "marches_warden", function(other)
    return other.marches_warden.leads and not other:suspended()
  end)
  if x then return x, y end
  return (leader or hero):cell()
end

local RECOVER = script "recover" {
  doc = "A wounded hero is off the board for a while.",
  run = function(hero)
    countdowns.start(hero.prototype.name, ("%s recovers"):format(info.name(hero)), RECOVERY_SECONDS)
    orders.give(hero, false)
    hero:suspend()
    wait(world.ticks(RECOVERY_SECONDS), "abed")
    local x, y = grid.nearest_open(hero.mover.navigation, sickbed(hero))
    if x then hero:set_position(x, y) end
    hero:resume()
    health.heal(hero, math.floor(health.max(hero) / 2))
  end,
}

trait "marches_warden" {
  doc = "A player's hero, who is carried from mission to mission, and recovers from a fall.",
  config = {
    leads = field.boolean {
      false,
      doc = "On a map with no region `refuge`, this one's fall loses the mission.",
    },
  },
  tick = function(self)
    local hero = self.rts_hero
    if hero and hero.level > mission.current().marches_mission.level then
      hero.experience = heroes.LEVELS[hero.level]
    end
  end,
  on = {
    ["core:died"] = {
      phase = "rescue",
      run = function(self, death)
        if self.marches_warden.leads and not places.region "refuge" then
          return ending.conclude("lost", ("%s has fallen."):format(info.name(self)))
        end
        self.health.left, death.cancelled = 1, true
        if not self:suspended() then RECOVER:start_for(self) end
      end,
    },
  },
}

trait "marches_yields" {
  doc = "Cannot be killed, so a trigger must end its fight once it is badly hurt.",
  on = {
    ["core:died"] = {
      phase = "rescue",
      run = function(self, death)
        self.health.left, death.cancelled = 1, true
      end,
    },
  },
}
