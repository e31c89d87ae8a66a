test("dusk falls, and the lantern follows the pointer", function(t)
  t:equal({ t:ambient(), t:drawn "light" }, { "#ffffff", {} })
  t:ticks(100)
  t:point(3, 2)
  t:equal(t:ambient(), "#202040")
  t:equal(t:drawn "light", { { 3, 2, 4, "#80c0ff", { glow = 0.3 } } })
end)

test("all that the page declares can be drawn", function(t)
  for _, name in ipairs { "arrow", "bridge", "torch", "ghost", "bat" } do
    world.spawn(name, { x = 1, y = 1 })
  end
  t:key "q"
  t:shows "Beware of the bats"
  t:equal(t:drawn "effect", { { "ripple", { strength = 0.002 } } })
end)
