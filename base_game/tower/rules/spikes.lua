-- Spikes: a modification that hurts whatever crawls past its room, until they are blunt.

local effects = require "tower.rules.effects"
local enemies = require "tower.rules.enemies"
local modifications = require "tower.rules.modifications"
local pieces = require "tower.rules.pieces"
local presence = require "core.rules.presence"
local run = require "tower.rules.run"

trait "spikes" {
  doc = "Makes a modification hurt each enemy that steps beside its room.",
  config = { damage = field.list { of = field.integer { min = 0 }, doc = "For each level." } },
}

on(enemies.STEPPED, function(step, enemy)
  if not presence.on_board(enemy, "enemy") or enemy.enemy.profile.profile.airborne then return end
  for _, room in ipairs(pieces.rooms_beside(step.x, step.y)) do
    for _, kind in ipairs(prototypes.with "spikes") do
      local damage = kind.spikes.damage[modifications.level(room, kind)]
      local sharp = damage and presence.on_board(room, "room") and room.room.pricked < room.room.pricks
      if sharp and presence.on_board(enemy, "enemy") then
        room.room.pricked = room.room.pricked + 1
        effects.strike(enemy, { damage = damage, by = room, kind = "spikes" })
      end
    end
  end
end)

on(run.PHASE_BEGAN, { phase = "tidy" }, function()
  for _, room in ipairs(world.all "room") do
    room.room.pricked = 0
  end
end)
