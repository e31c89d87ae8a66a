local arena = require "rts.tests.lib.arena"

test("two heralds add 2 to a footman's attack, while they are near", function(t)
  local blue = arena.open(t)
  local footman = arena.put(blue, "footman", 20, 20)
  arena.put(blue, "herald:herald", 21, 20)
  arena.put(blue, "herald:herald", 19, 20)
  t:ticks(5)
  t:equal(footman.weapon.attack, 8)
  footman:set_position(30, 30)
  t:ticks(10)
  t:equal(footman.weapon.attack, 6)
end)

test("the barracks trains one by its hotkey", function(t)
  local blue = arena.open(t)
  arena.put(blue, "blacksmith", 14, 14)
  t:click(arena.put(blue, "barracks", 10, 10):cell())
  t:key "h"
  t:ticks(91)
  t:equal(#arena.owned(blue, "herald:herald"), 1)
end)
