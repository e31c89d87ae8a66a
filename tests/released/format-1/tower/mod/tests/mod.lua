test("the map's rooms are raised, and a wave pays its bonus", function(t)
  t:start { setup = { menu = false, map = false } }
  local before = #world.all "weapon"
  t:command "old_tower:raise"
  t:equal(#world.all "weapon", before + 1)
  t:shows "Bonuses: 0"
  emit("tower:wave_cleared", { number = 1, gold = 0 })
  t:shows "Bonuses: 1"
end)
