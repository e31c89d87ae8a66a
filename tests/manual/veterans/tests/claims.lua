local health = require "core.rules.health"

test("a turret gains 1 damage for each ten hits, and the wizard none", function(t)
  local turret, brute = world.spawn "tower:turret", world.spawn "tower:brute"
  for _ = 1, 20 do
    health.hit(brute, { damage = 1, by = turret, kind = "magic" })
  end
  t:equal({ turret.weapon.damage, prototypes.get("tower:wizard").veterans_rank }, { 7 })
end)
