local arena = require "rts.tests.lib.arena"

-- Building and its need for each faction; health, size, gold, wood, seconds, supply.
local PLANS = {
  { "town_hall", false, "great_hall", false, 1200, 3, 1200, 800, 20, 10 },
  { "farm", "town_hall", "pig_farm", "great_hall", 400, 2, 100, 50, 8, 4 },
  { "barracks", "town_hall", "horde_barracks", "great_hall", 800, 3, 200, 150, 15, 0 },
  { "lumber_mill", "town_hall", "war_mill", "great_hall", 600, 2, 150, 100, 10, 0 },
  { "blacksmith", "lumber_mill", "horde_blacksmith", "war_mill", 600, 2, 200, 150, 12, 0 },
  { "stable", "barracks", "bestiary", "horde_barracks", 500, 3, 300, 150, 15, 0 },
  { "tower", "lumber_mill", "guard_tower", "war_mill", 500, 2, 200, 100, 10, 0 },
  { "church", "keep", "altar", "stronghold", 700, 3, 350, 200, 15, 0 },
}

for _, row in ipairs(PLANS) do
  local health, size, gold, wood, seconds, supply = unpack(row, 5)
  for side, builder in pairs { [1] = "worker", [3] = "peon" } do
    local name, need = row[side], row[side + 1]

    test(("a %s builds a %s"):format(builder, name), function(t)
      local blue = arena.open(t)
      -- A wall of a building keeps Blue in the match without unlocking anything.
      arena.put(blue, "farm", 10, 2)
      arena.hall(blue):despawn()
      local args = { units = { arena.put(blue, builder, 19, 20) }, building = name, x = 20, y = 20 }
      if need then
        arena.refused(t, "build", args, "locked")
        arena.put(blue, need, 2, 10)
      end
      t:command("build", args)
      t:equal(arena.funds(blue), { 2000 - gold, 1000 - wood })
      t:ticks(seconds * 10 - 1)
      local building, fed = world.at(20, 20)[1], blue.supply.most
      t:ok(building.site and building.health.left < health)
      t:ticks(2)
      t:equal(
        { building.prototype.short, building.site == nil, building.health.left },
        { name, true, health }
      )
      t:equal(blue.supply.most, fed + supply)
      t:equal(
        { grid.open("ground", 19 + size, 19 + size), grid.open("ground", 20 + size, 20) },
        { false, true }
      )
    end)
  end
end

for faction, better in pairs { kingdom = "keep", horde = "stronghold" } do
  test(("a hall becomes a %s, and still counts as a hall"):format(better), function(t)
    local blue = arena.open(t, { faction_1 = faction })
    local hall = arena.hall(blue)
    hall.health.left = 1100
    t:command("research", { building = hall, upgrade = better })
    t:equal(arena.funds(blue), { 1200, 600 })
    arena.refused(t, "research", { building = hall, upgrade = better }, "under_way")
    t:ticks(251)
    t:equal({ hall.prototype.short, hall.health.left, blue.supply.most }, { better, 1300, 10 })
    local worker = arena.put(blue, hall.producer.makes[1], 8, 4)
    t:command("build", { units = { worker }, building = worker.worker.builds[1], x = 9, y = 4 })
    arena.refused(t, "research", { building = hall, upgrade = better }, "unable")
  end)
end

for _, name in ipairs { "tower", "guard_tower" } do
  test(("a %s shoots what comes within 6 cells"):format(name), function(t)
    local blue, red = arena.open(t)
    arena.put(blue, name, 20, 20)
    local far = arena.dummy(red, "peon", 28, 20)
    t:ticks(30)
    t:equal(far.health.left, 30)
    far:set_position(27, 20)
    t:wait(12, function()
      return far.health.left == 24
    end)
    t:ticks(12)
    t:equal(far.health.left, 18)
  end)
end
