-- Spikes: a modification that hurts whatever crawls past its room.

local effects = require "tower.rules.effects"
local enemies = require "tower.rules.enemies"
local modifications = require "tower.rules.modifications"
local pieces = require "tower.rules.pieces"

trait "spikes" {
  doc = "Makes a modification hurt each enemy that steps beside its room.",
  config = { damage = field.list { of = field.integer { min = 0 }, doc = "For each level." } },
}

on(enemies.STEPPED, function(step, enemy)
  for _, room in ipairs(pieces.rooms_beside(step.x, step.y)) do
    for _, kind in ipairs(prototypes.with "spikes") do
      local damage = kind.spikes.damage[modifications.level(room, kind)]
      if damage then effects.strike(enemy, { damage = damage, by = room, kind = "spikes" }) end
    end
  end
end)
