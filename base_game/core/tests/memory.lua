local memory = require "core.rules.memory"

trait "core_landmark" {}
prototype "barn" { core_landmark = {}, body = { width = 2, height = 2 } }
prototype "scout" { sight = { radius = 1 } }

test("a thing is remembered until its empty place is seen", function(t)
  grid.resize(12, 4)
  local sightings, barn = {}, world.spawn("barn", { x = 6, y = 1 })
  local scout = world.spawn("scout", { x = 0, y = 2, team = 1 })
  memory.note(sightings, barn)
  barn:despawn()
  memory.forget_gone(sightings, 1, "core_landmark")
  local function believed(x, y)
    return memory.at(sightings, x, y, function()
      return true
    end) ~= nil
  end
  t:equal({ believed(6, 1), believed(7, 2), believed(8, 2), believed(5, 1) }, { true, true, false, false })
  scout:set_position(8, 2)
  memory.forget_gone(sightings, 1, "core_landmark")
  t:equal(sightings, {})
end)
