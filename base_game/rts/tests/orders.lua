local arena = require "rts.tests.lib.arena"

test("a move ignores enemies on the way", function(t)
  local blue, red = arena.open(t)
  local footman, grunt = arena.put(blue, "footman", 10, 20), arena.dummy(red, "grunt", 16, 22)
  t:command("move", { units = { footman }, x = 30, y = 20 })
  arena.until_idle(t, footman, 130)
  t:equal({ grunt.health.left, footman:cell() }, { 60, 30, 20 })
end)

test("an attack-move fights what it meets, and then goes on", function(t)
  local blue, red = arena.open(t)
  local footman, peon = arena.put(blue, "footman", 10, 20), arena.dummy(red, "peon", 18, 23)
  t:command("attack_move", { units = { footman }, x = 30, y = 20 })
  arena.until_idle(t, footman, 250)
  t:equal({ peon:alive(), footman:cell() }, { false, 30, 20 })
end)

test("an attack keeps to its target, past nearer ones", function(t)
  local blue, red = arena.open(t)
  local footman = arena.put(blue, "footman", 20, 20)
  local near, far = arena.dummy(red, "peon", 20, 21), arena.dummy(red, "peon", 25, 20)
  t:command("attack", { units = { footman }, target = far })
  arena.until_idle(t, footman, 120)
  t:equal({ far:alive(), near.health.left }, { false, 30 })
end)

test("a target that slips into the fog is sought where it was last seen", function(t)
  local blue, red = arena.open(t)
  local footman, peon = arena.put(blue, "footman", 20, 20), arena.dummy(red, "peon", 25, 20)
  t:command("attack", { units = { footman }, target = peon })
  t:ticks(2)
  peon:set_position(25, 40)
  arena.until_idle(t, footman, 100)
  t:equal({ footman:cell() }, { 25, 20 })
end)

test("stop forgets the order and the queue", function(t)
  local footman = arena.put(arena.open(t), "footman", 10, 20)
  t:command("move", { units = { footman }, x = 30, y = 20 })
  t:command("move", { units = { footman }, x = 30, y = 30, queue = true })
  t:ticks(10)
  t:command("stop", { units = { footman } })
  local x, y = footman:position()
  t:ticks(30)
  t:equal({ footman:distance(x, y), footman.unit.order, #footman.unit.queue }, { 0, false, 0 })
end)

test("an idle unit engages what it sees, and a holding one only what is in range", function(t)
  local blue, red = arena.open(t)
  local footman, grunt = arena.put(blue, "footman", 20, 20), arena.dummy(red, "grunt", 24, 20)
  t:command("hold", { units = { footman } })
  t:ticks(40)
  t:equal({ grunt.health.left, footman:position() }, { 60, 20, 20 })
  t:command("stop", { units = { footman } })
  t:ticks(40)
  t:ok(grunt.health.left < 60)
end)

test("a patrol goes back and forth, and fights what it meets", function(t)
  local blue, red = arena.open(t)
  local footman = arena.put(blue, "footman", 20, 20)
  local function reaches(x)
    t:wait(160, function()
      return footman:distance(x, 20) < 0.5
    end)
  end
  t:command("patrol", { units = { footman }, x = 30, y = 20 })
  reaches(30)
  reaches(20)
  local peon = arena.dummy(red, "peon", 27, 23)
  reaches(30)
  t:equal({ peon:alive(), footman.unit.order.kind }, { false, "patrol" })
end)

test("queued orders are carried out in turn", function(t)
  local blue, red = arena.open(t)
  local footman, peon = arena.put(blue, "footman", 20, 20), arena.dummy(red, "peon", 24, 20)
  local units, kinds = { footman }, {}
  t:command("move", { units = units, x = 22, y = 22, queue = true })
  t:command("attack", { units = units, target = peon, queue = true })
  t:command("attack_move", { units = units, x = 24, y = 26, queue = true })
  t:command("patrol", { units = units, x = 28, y = 26, queue = true })
  t:command("hold", { units = units, queue = true })
  for _ = 1, 250 do
    if footman.unit.order.kind ~= kinds[#kinds] then table.insert(kinds, footman.unit.order.kind) end
    t:ticks(1)
  end
  t:equal(kinds, { "move", "attack", "attack_move", "patrol", "hold" })
  t:equal({ peon:alive(), footman:cell() }, { false, 28, 26 })
end)

test("an unreachable goal, or one off the map, means the nearest cell that can be reached", function(t)
  local footman = arena.put(arena.open(t), "footman", 10, 20)
  arena.draw(19, 18, { "~~~~~~", "~....~", "~....~", "~....~", "~~~~~~" })
  t:command("move", { units = { footman }, x = 20, y = 20 })
  arena.until_idle(t, footman, 100)
  t:equal({ footman:cell() }, { 18, 20 })
  t:command("move", { units = { footman }, x = -1e9, y = 20 })
  arena.until_idle(t, footman, 150)
  t:equal({ footman:cell() }, { 0, 20 })
end)

test("an enemy that cannot be reached does not hold up an attack-move", function(t)
  local blue, red = arena.open(t)
  local footman = arena.put(blue, "footman", 10, 20)
  arena.draw(18, 22, { "~~~", "~.~", "~~~" })
  arena.dummy(red, "grunt", 19, 23)
  t:command("attack_move", { units = { footman }, x = 30, y = 20 })
  arena.until_idle(t, footman, 160)
  t:equal({ footman:cell() }, { 30, 20 })
end)

test("a building placed across a route sends its walkers round", function(t)
  local blue = arena.open(t)
  local footman = arena.put(blue, "footman", 10, 20)
  t:command("move", { units = { footman }, x = 30, y = 20 })
  t:ticks(10)
  t:command("build", { units = { arena.put(blue, "worker", 20, 18) }, building = "barracks", x = 20, y = 19 })
  t:wait(150, function()
    t:ok(grid.open("ground", footman:cell()))
    return not footman.unit.order
  end)
  t:equal({ footman:cell() }, { 30, 20 })
end)

test("nobody can order another player's unit, even an ally's", function(t)
  local blue, red, green = arena.open(t, { players = 3, team_3 = 1 })
  local mine, foe = arena.put(blue, "worker", 20, 20), arena.put(red, "grunt", 22, 20)
  for _, unit in ipairs { arena.put(red, "peon", 21, 20), arena.put(green, "worker", 20, 21) } do
    local units = { mine, unit }
    for _, name in ipairs { "move", "attack_move", "patrol", "gather" } do
      arena.refused(t, name, { units = units, x = 1, y = 1 }, "not_yours")
    end
    for _, name in ipairs { "stop", "hold", "deliver" } do
      arena.refused(t, name, { units = units }, "not_yours")
    end
    arena.refused(t, "attack", { units = units, target = foe }, "not_yours")
    arena.refused(t, "cast", { units = units, spell = "lightning", target = foe }, "not_yours")
    arena.refused(t, "repair", { units = units, target = arena.hall(blue) }, "not_yours")
    arena.refused(t, "build", { units = units, building = "farm", x = 17, y = 20 }, "not_yours")
  end
  arena.refused(t, "move", { units = {}, x = 1, y = 1 }, "no_units")
end)

test("an unseen, friendly or dead target is refused", function(t)
  local blue, red = arena.open(t)
  local units, hidden = { arena.put(blue, "worker", 20, 20) }, arena.put(red, "grunt", 30, 20)
  arena.refused(t, "attack", { units = units, target = hidden }, "unseen")
  arena.refused(t, "repair", { units = units, target = arena.hall(red) }, "unseen")
  arena.refused(t, "attack", { units = units, target = arena.hall(blue) }, "bad_target")
  arena.refused(
    t,
    "attack",
    { units = units, target = world.spawn("gold_mine", { x = 22, y = 20 }) },
    "bad_target"
  )
  hidden:despawn()
  arena.refused(t, "attack", { units = units, target = hidden }, "bad_argument")
end)
