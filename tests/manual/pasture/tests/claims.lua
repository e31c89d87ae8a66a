test("the wolf eats the two sheep in reach, nearest first, and is slowed once", function(t)
  local wolf = world.all("hungry")[1]
  t:ticks(20)
  t:equal({ wolf.hungry.meals, world.entity(2) }, { 1 })
  t:ticks(80)
  t:equal({ wolf.hungry.meals, #world.all "woolly", wolf.mover.speed }, { 2, 1, 2 })
end)

test("modifiers add before they multiply", function(t)
  local wolf = world.all("hungry")[1]
  wolf:modify("mover.speed", { times = 0.5 })
  wolf:modify("mover.speed", { add = 2 })
  t:equal(wolf.mover.speed, 3)
end)
