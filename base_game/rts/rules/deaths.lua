-- The dead are removed after all of a tick's blows, so two that are struck together both land.

local health = require "core.rules.health"
local heroes = require "rts.rules.heroes"
local info = require "core.rules.info"
local journal = require "rts.rules.journal"

local deaths = {}

local saved = state { fallen = {} }

--- Takes a unit or a building off the map, in plain view.
---@param entity Entity
function deaths.remove(entity)
  if not entity:alive() then return end
  local look, x, y = entity.look, entity:position()
  cue("death", x, y, {
    prototype = entity.prototype,
    owner = entity.owner,
    face_x = look and look.face_x,
    face_y = look and look.face_y,
  })
  entity:despawn()
end

on("core:died", function(death, entity)
  local by = death.by
  table.insert(saved.fallen, { entity = entity, killer = by and by.owner, team = by and by.team })
end)

system "deaths" {
  before = "victory",
  run = function()
    local fallen = saved.fallen
    if #fallen == 0 then return end
    saved.fallen = {}
    local witnesses = world.all "rts_hero"
    for _, death in ipairs(fallen) do
      local entity, owner, killer = death.entity, death.entity.owner, death.killer
      if entity:alive() and health.left(entity) == 0 then
        if killer then killer.tally.killed = killer.tally.killed + 1 end
        if owner then owner.tally.lost = owner.tally.lost + 1 end
        if owner and (entity.rts_hero or entity.building and not entity.rts_wall) then
          -- A hero may have a name of its own.
          local text = entity.rts_hero and "%s has fallen." or "Your %s has fallen."
          journal.tell(owner, text:format(info.name(entity)), entity, true)
        end
        if #witnesses > 0 then heroes.witness(entity, death.team, witnesses) end
        deaths.remove(entity)
      end
    end
  end,
}

return deaths
