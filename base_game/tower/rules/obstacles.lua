-- Rooms that steer enemies: they slow them, turn them aside, shake them off, or drop things on them.

local effects = require "tower.rules.effects"
local enemies = require "tower.rules.enemies"
local pieces = require "tower.rules.pieces"
local presence = require "core.rules.presence"
local run = require "tower.rules.run"

local ENEMIES = query { with = "enemy" }

trait "hinders" {
  doc = "Slows each step that an enemy takes from a cell near it.",
  config = {
    whom = field.choice {
      "climbing",
      of = { "walking", "climbing", "flying" },
      doc = "Walking is on the ground.",
    },
    reach = field.number { 1, min = 0 },
    speed = field.number { 0.5, min = 0.05, doc = "Their speed is multiplied by this." },
  },
}

trait "slippery" { doc = "Each enemy loses its grip the first time that it hangs under a room like this." }

trait "drops_stones" {
  doc = "Hits every enemy in the columns under it, and beside those.",
  config = {
    damage = field.integer { 8, min = 0 },
    reload = 1.5,
    depth = field.integer { 4, min = 1 },
    scatter = field.integer { 0, min = 0, doc = "More columns on each side." },
  },
  state = { dropped = field.integer {} },
  tick = function(self)
    local hole = self.drops_stones
    if run.phase() ~= "attack" or hole.dropped and world.tick() < hole.dropped + world.ticks(hole.reload) then
      return
    end
    if self:suspended() then return end
    local x, y = self:cell()
    local left, right = x - hole.scatter, x + pieces.size(self) - 1 + hole.scatter
    for _, enemy in ipairs(world.inside(ENEMIES, left, y - hole.depth, right, y - 1)) do
      local at_x, at_y = enemy:position()
      hole.dropped = world.tick()
      cue("stone", at_x, y - 0.5, { x = at_x, y = at_y })
      effects.strike(enemy, { damage = hole.damage, by = self, kind = "stone" })
    end
  end,
}

on(enemies.STEPPED, function(step, enemy)
  if not presence.on_board(enemy, "enemy") then return end
  local doing = enemy.enemy.profile.profile.airborne and "flying" or step.y == 0 and "walking" or "climbing"
  local speed = 1
  for _, room in ipairs(world.all "hinders") do
    local hinders = room.hinders
    if hinders.whom == doing and room:distance(step.x, step.y) <= hinders.reach and not room:suspended() then
      speed = math.min(speed, hinders.speed)
    end
  end
  enemy:unmodify "hindered"
  if speed < 1 then enemy:modify("enemy.speed", { key = "hindered", times = speed }) end

  local above = doing == "climbing" and not enemy.enemy.slipped and pieces.at("room", step.x, step.y + 1)
  if above and above.slippery then
    enemy.enemy.slipped, enemy.enemy.toppled = true, true
  end
end)
