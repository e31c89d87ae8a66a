-- Riches draw thieves. One robs the first paying room that it passes, and runs for the edge of the board.

local enemies = require "tower.rules.enemies"
local income = require "tower.rules.income"
local lists = require "core.rules.lists"
local log = require "core.rules.log"
local pieces = require "tower.rules.pieces"
local run = require "tower.rules.run"
local site = require "tower.rules.site"
local waves = require "tower.rules.waves"

local saved = state { stolen = 0 }

trait "tower_steals" {
  doc = "Robs the first paying room that it steps beside, and flees. What it gets away with comes off the wave's pay.",
  config = {
    gold = field.integer { 4, min = 0 },
    seconds = field.number { 1.5, min = 0, doc = "To pick the lock." },
    from_income = field.integer { 10, min = 0, doc = "Rooms may pay this much a wave and draw none." },
    per_income = field.integer { 5, min = 1, doc = "One comes for each so much gold above that." },
  },
  state = {
    exit = field.integer { doc = "The column at the edge that it came from." },
    laden = field.boolean { false, doc = "It has the gold." },
  },
  on = {
    seeking = function(self, goal)
      local steals = self.tower_steals
      steals.exit = steals.exit or self:cell() < site.MIDDLE and 0 or site.WIDTH - 1
      if not steals.laden then return end
      goal.x, goal.y = steals.exit, 0
    end,
    stepped = function(self, step)
      local steals = self.tower_steals
      if steals.laden and step.x == steals.exit then
        saved.stolen = saved.stolen + steals.gold
        log.add(("A thief got away with %d gold."):format(steals.gold), { colour = "red" })
        return self:despawn()
      end
      if steals.laden or not lists.find(pieces.rooms_beside(step.x, step.y), income.pays) then return end
      steals.laden = true
      enemies.pause(self, steals.seconds)
      cue("core:number", step.x, step.y, { text = "-" .. steals.gold, colour = "gold" })
    end,
  },
}

on(waves.MUSTERING, { phase = "draw" }, function(wave)
  if wave.number ~= run.wave() or wave.number == 1 then return end
  local riches = income.total()
  for _, kind in ipairs(prototypes.with "tower_steals") do
    local count = math.floor((riches - kind.tower_steals.from_income) / kind.tower_steals.per_income)
    if count > 0 and kind.enemy then
      table.insert(wave.groups, { kind = kind, count = count, lured = true })
    end
  end
end)

on(waves.CLEARED, { phase = "paid" }, function(wave)
  wave.gold, saved.stolen = math.max(wave.gold - saved.stolen, 0), 0
end)
