local health = require "core.rules.health"

prototype "brawler" { health = { max = 20 } }

test("one with a quarter of its health strikes twice as hard", function(t)
  local striker, victim = world.spawn "brawler", world.spawn "brawler"
  t:equal(health.hit(victim, { damage = 3, by = striker }), 3)
  striker.health.left = 5
  t:equal(health.hit(victim, { damage = 3, by = striker }), 6)
end)
