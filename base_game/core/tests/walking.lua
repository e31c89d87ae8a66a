local walking = require "core.rules.walking"

local ROCK = layer "test_rock" {}
local WALK = navigation "test_walk" { blocked_by = ROCK }
local WALKER = prototype "test_walker" {}

local function before_a_wall()
  grid.resize(40, 8)
  for y = 0, 7 do
    grid.set(ROCK, 4, y, 1)
  end
  return world.spawn(WALKER, { x = 2, y = 2 })
end

test("a walker slides along a wall, and no long move takes it through", function(t)
  local walker = before_a_wall()
  walking.slide(walker, WALK, 0.3, 6, 3)
  local x, y = walker:position()
  t:near(x, 3.2, 0.01)
  t:near(y, 5, 0.01)
  walking.slide(walker, WALK, 0.3, -9, 9)
  x, y = walker:position()
  t:near(x, -0.2, 0.01)
  t:near(y, 7.2, 0.01)
end)

test("a walker who clips a doorpost gets through, and one who faces the wall stays", function(t)
  local walker = before_a_wall()
  grid.set(ROCK, 4, 2, 0)
  for y, is_through in pairs { [1.6] = true, [2.4] = true, [2.6] = false } do
    local gait = { speed = 4, radius = 0.3, due = 0 }
    walker:set_position(3, y)
    for _ = 1, world.ticks(1) do
      walking.step(walker, WALK, gait, 1, 0)
      t:ticks(1)
    end
    t:equal(walker:position() > 5, is_through)
    t:near(select(2, walker:position()), y, is_through and 0.4 or 0.01)
  end
end)

test("sending more steps, or longer ones, is no way to walk faster", function(t)
  local walker, gait = before_a_wall(), { speed = 4, radius = 0.3, due = 0 }
  walker:set_position(6, 2)
  for _ = 1, world.ticks(3) do
    for _ = 1, 5 do
      walking.step(walker, WALK, gait, 10, 0)
    end
    t:ticks(1)
  end
  t:near(walker:position(), 6 + 4 * 3.75, 0.3)
end)
