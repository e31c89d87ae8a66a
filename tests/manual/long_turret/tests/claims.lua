test("the turret sees far, and goblins are twice as tough", function(t)
  t:equal({ world.spawn("long_turret").weapon.range, world.spawn("tower:goblin").health.left }, { 5, 24 })
end)
