local saved = state { agendas = { core_sleeper = {} }, woken = {} }
local agenda = require "core.rules.agenda"(saved, "agendas")

trait "core_sleeper" { state = { wake = 0 } }
prototype "sleeper" { core_sleeper = {} }

system "sleepers" {
  run = function()
    agenda.turn_page()
    for _, entity in ipairs(agenda.due "core_sleeper") do
      if entity.core_sleeper.wake <= world.tick() then
        table.insert(saved.woken, world.tick())
        entity.core_sleeper.wake = agenda.NEVER
      end
    end
  end,
}

test("a sleeper is due on its latest tick, or as soon as it is woken", function(t)
  local sleeper = world.spawn "sleeper"
  agenda.sleep(sleeper, "core_sleeper", 3)
  agenda.sleep(sleeper, "core_sleeper", 5)
  t:ticks(8)
  agenda.wake(sleeper, "core_sleeper")
  t:ticks(3)
  t:equal({ saved.woken, saved.agendas.core_sleeper }, { { 5, 9 }, {} })
end)
