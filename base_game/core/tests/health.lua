local health = require "core.rules.health"

trait "core_test_witness" {
  state = { deaths = 0, dealt = 0 },
  on = {
    died = function(self)
      self.core_test_witness.deaths = self.core_test_witness.deaths + 1
    end,
    dealt_hit = function(self, hit)
      self.core_test_witness.dealt = self.core_test_witness.dealt + hit.damage
    end,
  },
}

trait "core_test_armour" {
  on = {
    hit = {
      phase = "reduce",
      run = function(_, hit)
        hit.damage = hit.damage - 3
        hit.cancelled = hit.kind == "tickle"
      end,
    },
  },
}

prototype "dummy" { health = { max = 10 }, core_test_witness = {} }
prototype "knight" { extends = "dummy", core_test_armour = {} }

test("health starts full unless it is given", function(t)
  t:equal(world.spawn("dummy").health.left, 10)
  t:equal(world.spawn("dummy", { health = { left = 4 } }).health.left, 4)
end)

test("a blow takes health, and whoever struck it hears of it", function(t)
  local victim, striker = world.spawn "dummy", world.spawn "dummy"
  t:equal(health.hit(victim, { damage = 4, by = striker }), 4)
  t:equal(victim.health.left, 6)
  t:equal(striker.core_test_witness.dealt, 4)
end)

test("a mod can soften a blow or cancel it, and a blow never heals", function(t)
  local knight = world.spawn "knight"
  t:equal(health.hit(knight, { damage = 5 }), 2)
  t:equal(health.hit(knight, { damage = 1 }), 0)
  t:equal(health.hit(knight, { damage = 9, kind = "tickle" }), nil)
  t:equal(knight.health.left, 8)
end)

test("nothing dies twice", function(t)
  local victim = world.spawn "dummy"
  health.hit(victim, { damage = 50 })
  t:equal(health.hit(victim, { damage = 50 }), nil)
  t:equal({ victim.health.left, victim.core_test_witness.deaths }, { 0, 1 })
end)

test("healing stops at the maximum", function(t)
  local patient = world.spawn("dummy", { health = { left = 7 } })
  t:equal(health.heal(patient, 5), 3)
  t:equal(health.fraction(patient), 1)
end)

test("health follows a lowered maximum", function(t)
  local victim = world.spawn "dummy"
  victim:modify("health.max", { key = "curse", add = -6 })
  health.hit(victim, { damage = 1 })
  t:equal(victim.health.left, 3)
end)

test("what has lost its health cannot be hurt or healed, and reads as whole", function(t)
  local thing = world.spawn(prototypes.with("health")[1])
  thing:remove "health"
  health.restore(thing)
  t:equal({ health.heal(thing, 3), health.fraction(thing), health.hit(thing, { damage = 5 }) }, { 0, 1 })
end)
