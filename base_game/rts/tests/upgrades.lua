local arena = require "rts.tests.lib.arena"
local tech = require "rts.rules.tech"

-- The line of upgrades, where, what it changes and by how much, who gains, and who does not.
local LINES = {
  { "weapons", "blacksmith", "weapon", "attack", 2, "footman", "archer" },
  { "weapons", "horde_blacksmith", "weapon", "attack", 2, "raider", "catapult" },
  { "armour", "blacksmith", "armour", "value", 1, "knight", "worker" },
  { "armour", "horde_blacksmith", "armour", "value", 1, "axethrower", "peon" },
  { "missiles", "lumber_mill", "weapon", "attack", 2, "archer", "footman" },
  { "missiles", "war_mill", "weapon", "attack", 2, "axethrower", "grunt" },
}

for _, row in ipairs(LINES) do
  local line, where, trait, number, step, gains, passed_over = unpack(row)
  test(("both %s upgrades at the %s improve each %s, old and new"):format(line, where, gains), function(t)
    local blue, red = arena.open(t)
    local building = arena.put(blue, where, 20, 20)
    local old, other = arena.put(blue, gains, 10, 10), arena.put(blue, passed_over, 12, 10)
    local enemy = arena.put(red, gains, 40, 40)
    local function gain(unit)
      return unit[trait][number] - unit.prototype[trait][number]
    end
    arena.refused(t, "research", { building = building, upgrade = line .. "_2" }, "locked")
    for level, funds in ipairs { { 1800, 900 }, { 1400, 700 } } do
      local args = { building = building, upgrade = line .. "_" .. level }
      t:command("research", args)
      t:equal(arena.funds(blue), funds)
      arena.refused(
        t,
        "research",
        { building = arena.put(blue, where, 20 + 3 * level, 20), upgrade = args.upgrade },
        "under_way"
      )
      t:ticks(100 + 100 * level)
      local new = arena.put(blue, gains, 10, 10 + 2 * level)
      t:equal({ gain(old), gain(new), gain(other), gain(enemy) }, { step * level, step * level, 0, 0 })
      arena.refused(t, "research", args, "known")
    end
  end)
end

prototype "test_fury" {
  extends = "weapons_1",
  upgrade = {
    effects = {
      { field = "weapon.attack", add = 2 },
      { field = "weapon.attack", times = 2 },
      { field = "weapon.attack", add = 1, times = 3 },
      { field = "weapon.attack", add = 10, with = "ranged" },
    },
  },
}

test("every effect of an upgrade counts once, however many share a field", function(t)
  local blue = arena.open(t)
  local footman, archer = arena.put(blue, "footman", 20, 20), arena.put(blue, "archer", 22, 20)
  for _ = 1, 2 do
    tech.learn(blue, prototypes.get "test_fury")
    t:equal({ footman.weapon.attack, archer.weapon.attack }, { (6 + 3) * 6, (6 + 13) * 6 })
  end
end)
