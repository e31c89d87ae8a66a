local health = require "core.rules.health"

test("the third blow hurts more", function(t)
  local goblin, left = world.spawn("tower:goblin", { fighter = { dexterity = 0 } }), {}
  for blow = 1, 3 do
    health.hit(goblin, { damage = 2 })
    left[blow] = goblin.health.left
  end
  t:equal(left, { 10, 8, 2 })
end)
