local arena = require "rts.tests.lib.arena"

-- Unit and building; gold, wood, seconds; health, speed, sight; range, reload, damage to a grunt.
local ROSTER = {
  { "worker", "town_hall", 75, 0, 5, 30, 2, 5, 1, 15, 1 },
  { "peon", "great_hall", 75, 0, 5, 30, 2, 5, 1, 15, 1 },
  { "footman", "barracks", 135, 0, 6, 60, 1.8, 5, 1, 12, 4 },
  { "grunt", "horde_barracks", 135, 0, 6, 60, 1.8, 5, 1, 12, 4 },
  { "archer", "lumber_mill", 150, 50, 7, 40, 2, 6, 6, 10, 10 },
  { "axethrower", "war_mill", 150, 50, 7, 40, 2.2, 6, 5, 9, 11 },
  { "knight", "stable", 250, 100, 9, 90, 2.5, 5, 1, 14, 7 },
  { "raider", "bestiary", 250, 100, 9, 90, 2.9, 5, 1, 14, 6 },
  { "ballista", "stable", 250, 300, 12, 110, 1, 9, 8, 28, 11 },
  { "catapult", "bestiary", 250, 300, 12, 110, 1, 9, 8, 30, 11 },
  { "cleric", "church", 200, 0, 8, 25, 1.8, 6, 4, 15, 1 },
  { "shaman", "altar", 200, 0, 8, 25, 1.8, 6, 4, 15, 1 },
  { "gryphon", "aviary", 300, 100, 12, 90, 3, 7, 3, 15, 9 },
  { "wyvern", "roost", 300, 100, 12, 80, 3.5, 7, 3, 15, 9 },
}

for _, row in ipairs(ROSTER) do
  local name, from, gold, wood, seconds, health, speed, sight, range, reload, damage = unpack(row)

  test(("a %s is trained at the %s"):format(name, from), function(t)
    local blue = arena.open(t)
    t:command("train", { building = arena.put(blue, from, 20, 20), unit = name })
    t:equal(arena.funds(blue), { 2000 - gold, 1000 - wood })
    t:ticks(seconds * 10 - 1)
    t:equal(#arena.owned(blue, name), 0)
    t:ticks(1)
    t:equal(arena.owned(blue, name)[1].health.left, health)
  end)

  test(("a %s sees %d cells and walks %s a second"):format(name, sight, speed), function(t)
    local unit = arena.put(arena.open(t), name, 20, 20)
    t:equal({ grid.visible(1, 20 + sight, 20), grid.visible(1, 21 + sight, 20) }, { true, false })
    t:command("move", { units = { unit }, x = 40, y = 20 })
    t:ticks(50)
    t:near(unit:distance(20, 20), speed * 5, 0.4)
  end)

  test(("a %s deals %d every %d ticks from %d away"):format(name, damage, reload, range), function(t)
    local blue, red = arena.open(t)
    local unit, victim = arena.put(blue, name, 20, 20), arena.dummy(red, "grunt", 20 + range, 20)
    if unit.caster then unit:remove "caster" end
    t:command("hold", { units = { unit } })
    t:wait(20, function()
      return victim.health.left < 60
    end)
    t:ticks(reload - 1)
    t:equal(victim.health.left, 60 - damage)
    t:ticks(1)
    t:equal(victim.health.left, 60 - 2 * damage)
  end)
end
