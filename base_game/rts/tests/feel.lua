local arena = require "rts.tests.lib.arena"
local health = require "core.rules.health"

test("the tutorial leads from the first worker to a barracks", function(t)
  local blue = arena.open(t)
  local worker = arena.put(blue, "worker", 14, 14)
  arena.put(blue, "town_hall", 10, 10)
  world.spawn("gold_mine", { x = 18, y = 10 })
  t:ticks(1)
  t:shows "Drag a box"
  t:drag(12, 14, 17, 14)
  t:hears "selected"
  t:shows "Right-click the gold mine"
  t:click(18, 11, "right")
  t:hears "ordered"
  t:shows "its button or W"
  t:click(11, 11)
  t:key "w"
  t:shows "press B and then F"
  for place, key in ipairs { "f", "b" } do
    t.me.selection = { worker }
    t:key "b"
    t:key(key)
    t:click(4 + 4 * place, 15)
    t:ticks(300)
    t:hears "finished"
  end
  t:press "Got it"
  t:hides "Tutorial"
end)

test("an attack rings the alarm and changes the music, until it is long over", function(t)
  local blue = arena.open(t)
  local farm = arena.put(blue, "farm", 10, 10)
  t:ticks(1)
  t:equal(t:music(), "rts:fields")
  health.hit(farm, { damage = 1 })
  t:hears "alarm"
  t:equal(t:music(), "rts:battle")
  t:ticks(300)
  t:equal(t:music(), "rts:fields")
end)
