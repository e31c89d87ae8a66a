-- Units and weapons sleep on core's agenda, so that a tick costs what happens in it and not the size of the armies.

local saved = state { agendas = { unit = {}, weapon = {} } }

local agenda = require "core.rules.agenda"(saved, "agendas")

--- Ticks between searches for entities that gained or lost a trait, by `become`, `remove` or a reload.
local ROLL_CALL = 30

system "agenda" {
  before = "production",
  run = function()
    local now = world.tick()
    agenda.turn_page()
    if now % ROLL_CALL ~= 0 then return end
    for _, entity in ipairs(world.all "weapon") do
      local wake = entity.weapon.wake
      if wake < now or wake == agenda.NEVER and not (entity.unit and entity.unit.order) then
        agenda.sleep(entity, "weapon", now)
      end
    end
  end,
}

return agenda
