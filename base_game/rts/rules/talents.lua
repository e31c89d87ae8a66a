-- What some units do of themselves: mend their own wounds, and plunder.

local purse = require "rts.rules.purse"

trait "rts_regenerates" {
  doc = "Its wounds close by themselves.",
  config = { health = field.integer { 1, min = 0, doc = "What it regains every 2 seconds." } },
  every = 20,
  tick = function(self)
    local held = self.health
    local left = held and held.left
    if left and left > 0 and left < held.max then
      held.left = math.min(left + self.rts_regenerates.health, held.max)
    end
  end,
}

trait "rts_plunders" {
  doc = "Takes an enemy's gold by striking their buildings, other than walls.",
  config = { gold = field.integer { 5, min = 0, doc = "For each blow." } },
}

local talents = {}

--- Pays for a blow on a building.
---@param by Entity
---@param building Entity
function talents.plunder(by, building)
  local owner, victim = by.owner, building.owner
  if not (by.rts_plunders and owner and victim) or building.rts_wall or by.team == building.team then
    return
  end
  local taken = purse.pay(victim, { gold = math.min(by.rts_plunders.gold, victim.purse.gold), wood = 0 })
  purse.receive(owner, taken)
  local x, y = by:position()
  cue("delivered", x, y, { owner = owner, gold = taken.gold, wood = 0 })
end

return talents
