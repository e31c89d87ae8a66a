local aiming = require "core.rules.aiming"

local ROCK = layer "test_rock" {}
local EYES = vision "test_eyes" { blocked_by = ROCK }
local POST, ALL = prototype "test_post" {}, query {}

test("an arc holds what is ahead, near enough and in sight", function(t)
  grid.resize(12, 12)
  grid.set(ROCK, 4, 4, 1)
  local posts = {}
  for index, at in ipairs { { 5, 5 }, { 3, 6 }, { 3, 4 }, { 7, 5 }, { 5, 7 }, { 1, 5 }, { 3, 3 } } do
    posts[index] = world.spawn(POST, { x = at[1], y = at[2] })
  end
  t:near(aiming.bearing(posts[1], posts[5]), math.pi / 2, 1e-9)
  t:near(aiming.bearing(posts[1], { x = 6, y = 4 }), -math.pi / 4, 1e-9)
  grid.set(ROCK, 4, 5, 1)
  local found = aiming.in_arc(posts[1], ALL, EYES, { angle = math.pi, spread = 1.6, radius = 3 })
  t:equal(found, { posts[5] })
end)
