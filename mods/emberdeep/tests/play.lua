local crypt = require "emberdeep.crypt"

-- The first hero, in a floor with no monsters.
local function alone(t, setup)
  t:start { seed = 1, setup = setup }
  for _, monster in ipairs(world.all "monster") do
    monster:despawn()
  end
  local hero = world.all("hero")[1]
  return hero, hero:position()
end

test("a key moves the hero before any tick, and for as long as it is held", function(t)
  local hero, x = alone(t)
  t:hold "d"
  t:ok(hero:position() > x)
  t:play(9)
  t:release "d"
  t:play(9)
  t:near(hero:position() - x, 10 * hero.hero.speed / 30, 0.02)
end)

test("at one screen, a gamepad plays the second hero, who gets the first back up", function(t)
  local first = alone(t, { players = 2 })
  local second = world.all("hero")[2]
  t:stick("left", 0, 0.5)
  t:equal(select(2, second:position()) > select(2, first:position()), true)
  first.health.left = 0
  t:ticks(30)
  t:equal(first.health.left, 4)
end)

test("a skeleton shows its blow, which a dash avoids", function(t)
  local hero, x, y = alone(t)
  world.spawn("skeleton", { x = x + 1, y = y, team = 2 })
  t:ticks(12)
  t:equal(#t:drawn "polygon", 1)
  t:key "pad_a"
  t:ticks(10)
  t:equal(hero.health.left, 12)
  t:wait(90, function()
    return hero.health.left == 10
  end)
end)

test("thrown fire finds a foe, and shrinks the torch's light", function(t)
  local _, x, y = alone(t)
  local rat, radius = world.spawn("rat", { x = x, y = y + 3, team = 2 }), t:drawn("light")[1][3]
  t:key "mouse_right"
  t:wait(10, function()
    return not rat:alive()
  end)
  t:ok(t:drawn("light")[1][3] < radius)
end)

test("the braziers open the stairs, below which a boon waits", function(t)
  local hero = alone(t)
  for _, thing in ipairs { world.all("stairs")[1], unpack(world.all "brazier") } do
    hero:set_position(thing:position())
    t:ticks(6)
  end
  t:shows "The stairs are open."
  hero:set_position(world.all("stairs")[1]:position())
  t:ticks(10)
  t:press(hero.hero.offer[2].boon.text)
  t:equal({ crypt.saved.floor, hero.hero.offer }, { 2, false })
end)

test("the bot reaches the third floor", function(t)
  t:start { seed = 1 }
  t:bots()
  t:wait(world.ticks(300), function()
    return crypt.saved.floor == 3
  end)
end)

test("the last hero's fall ends the game, and Enter starts another", function(t)
  require("core.rules.health").hit(alone(t), { damage = 12 })
  t:shows "Your torch goes out"
  t:key "enter"
  t:equal({ world.outcome() or false, crypt.saved.floor }, { false, 1 })
end)
