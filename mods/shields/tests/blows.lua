local health = require "core.rules.health"

test("a shield halves three blows", function(t)
  local goblin, left = world.spawn("tower:goblin", { fighter = { dexterity = 0 } }), {}
  for blow = 1, 4 do
    health.hit(goblin, { damage = 2 })
    left[blow] = goblin.health.left
  end
  t:equal(left, { 11, 10, 9, 7 })
end)
