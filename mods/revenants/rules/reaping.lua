-- Those whom a reaper kills rise to fight for its owner, for a while.
local deaths = require "rts.rules.deaths"

---@class Entity
---@field revenants_crumbles table

trait "revenants_reaps" {
  doc = "Raises the units that it kills.",
  config = { raises = field.prototype { with = "unit", required = true, doc = "What they rise as." } },
}

trait "revenants_crumbles" {
  doc = "Lasts only so long, and cannot be raised again.",
  config = { seconds = field.number { 20, min = 0, doc = "How long it lasts." } },
  state = { age = 0 },
  tick = function(self)
    local crumbles = self.revenants_crumbles
    crumbles.age = crumbles.age + 1
    if crumbles.age >= world.ticks(crumbles.seconds) then deaths.remove(self) end
  end,
}

on("core:died", function(death, victim)
  local killer = death.by
  if not (killer and killer:alive() and killer.revenants_reaps) then return end
  if not victim.unit or victim.revenants_crumbles then return end
  local x, y = victim:position()
  world.spawn(killer.revenants_reaps.raises, { x = x, y = y, owner = killer.owner })
  cue("wisp", x, y)
end)
