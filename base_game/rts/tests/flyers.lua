local arena = require "rts.tests.lib.arena"

test("a flyer crosses water, woods and walls in a straight line", function(t)
  local blue, red = arena.open(t)
  arena.draw(20, 19, { "~T#", "~T#", "~T#" })
  arena.put(red, "palisade", 23, 20)
  local gryphon = arena.put(blue, "gryphon", 18, 20)
  t:command("move", { units = { gryphon }, x = 27, y = 20 })
  t:ticks(31)
  t:equal({ gryphon:cell() }, { 27, 20 })
end)

for kind, hits in pairs {
  footman = false,
  knight = false,
  catapult = false,
  archer = true,
  tower = true,
  ballista = true,
  gryphon = true,
  shaman = true,
} do
  test(("a %s %s a flyer"):format(kind, hits and "hits" or "cannot hit"), function(t)
    local blue, red = arena.open(t)
    local unit, wyvern = arena.put(blue, kind, 20, 20), arena.dummy(red, "wyvern", 19, 20)
    if not hits then arena.refused(t, "attack", { units = { unit }, target = wyvern }, "out_of_reach") end
    t:ticks(20)
    t:equal(wyvern.health.left < 80, hits)
  end)
end

test("an attack ends when its target takes wing", function(t)
  for _, ordered in ipairs { true, false } do
    local blue, red = arena.open(t)
    local footman, victim = arena.put(blue, "footman", 20, 20), arena.dummy(red, "grunt", 21, 20)
    if ordered then t:command("attack", { units = { footman }, target = victim }) end
    t:ticks(5)
    victim:add "rts_flying"
    local left = victim.health.left
    t:ticks(40)
    t:equal({ victim.health.left, footman.unit.order, footman.weapon.target }, { left, false, false })
  end
end)

test("a building goes up under a flyer, and does not move it", function(t)
  local blue, red = arena.open(t)
  local ours, theirs = arena.dummy(blue, "gryphon", 20, 20), arena.dummy(red, "wyvern", 21, 21)
  t:command("build", { units = { arena.put(blue, "worker", 19, 20) }, building = "farm", x = 20, y = 20 })
  t:ticks(90)
  t:equal({ #arena.owned(blue, "farm"), ours:distance(20, 20), theirs:distance(21, 21) }, { 1, 0, 0 })
end)
