local FOES = query { with = "fish", team = "other" }
local DULL = query { with = "fish", without = "shiny" }
prototype "rock" { body = { width = 3, height = 2 }, fish = { speed = 7 }, shiny = {} }

local function carp(x, y, team)
  return world.spawn("carp", { x = x, y = y, team = team })
end

test("positions are kept to 1/1024", function(t)
  local fish = carp(0.1, -2.5)
  t:equal({ fish:position() }, { 102 / 1024, -2.5 })
end)

test("the nearest is within the radius, inclusive, and ties go to the lowest id", function(t)
  local me, friend, stray, first, second =
    carp(4, 4, 1), carp(4, 5, 1), carp(5, 4), carp(7, 4, 2), carp(1, 4, 3)
  t:equal({ me:nearest(FOES, 3), me:nearest(FOES, 2.999) }, { first })
  second:set_position(2, 4)
  t:equal(me:nearest(FOES, 3), second)
  t:equal(
    me:nearest(FOES, 3, function(fish)
      return fish.team == 2
    end),
    first
  )
  friend.team = 2
  t:equal(me:within(FOES, 2), { friend, second })
  t:equal(world.at(5, 4), { stray })
end)

test("distance is to the footprint", function(t)
  local rock = world.spawn("rock", { x = 1, y = 1 })
  t:equal({ rock:distance(carp(6, 6)), world.at(3, 2)[1] }, { 5, rock })
end)

test("a dead entity keeps its last values and is found no more", function(t)
  local fish = carp(1, 2, 3)
  fish:despawn()
  fish:despawn()
  fish:set_position(5, 5)
  t:equal({ fish:alive(), fish.team, fish.fish.speed, fish:position() }, { false, 3, 2, 1, 2 })
  t:equal({ world.all "fish", world.at(1, 2), world.entity(fish.id) }, { {}, {} })
end)

test("traits come and go, and lists stay in order of id", function(t)
  local a, b = carp(0, 0), carp(1, 0)
  b:add "shiny"
  a:add("shiny", { gleam = 5 })
  t:equal({ world.all "shiny", a.shiny.gleam, world.nearest(DULL, 0, 0, 9) }, { { a, b }, 5 })
  a:remove "shiny"
  a:add "shiny"
  b:remove "shiny"
  t:equal({ world.all "shiny", a.shiny.gleam, world.nearest(DULL, 0, 0, 9), b.shiny }, { { a }, 1, b })
end)

test("becoming keeps the id and shared state", function(t)
  local fish = world.spawn("carp", { fish = { hunger = 6 } })
  fish:become "rock"
  t:equal({ fish.fish.hunger, fish.fish.speed, fish.shiny.gleam, world.at(2, 1) }, { 6, 7, 1, { fish } })
end)

test("a suspended entity is off the board", function(t)
  local fish = carp(1, 1)
  fish:suspend()
  t:equal({ world.at(1, 1), world.all "fish" }, { {}, { fish } })
  fish:resume()
  t:equal(world.at(1, 1), { fish })
end)

test("modifiers add, multiply, clamp and end", function(t)
  local fish, other = world.spawn("carp", { fish = { speed = 3 } }), carp(0, 0)
  fish:modify("fish.speed", { times = 2, key = "haste", seconds = 1 })
  fish:modify("fish.speed", { add = 5, key = "fins" })
  fish:modify("fish.speed", { add = 1, key = "fins" })
  fish:modify("fish.bite", { times = 0.5, key = "fins" })
  t:ticks(9)
  t:equal({ fish.fish.speed, fish.fish.bite, other.fish.speed }, { 8, 1, 2 })
  t:ticks(1)
  t:equal(fish.fish.speed, 4)
  fish:unmodify "fins"
  fish:modify("fish.bite", { add = -9 })
  t:equal({ fish.fish.speed, fish.fish.bite }, { 3, 0 })
end)

test("a player's modifiers reach what it owns, now and later", function(t)
  local player = world.players()[1]
  local early, stray = world.spawn("carp", { owner = player }), carp(0, 0)
  player:modify_owned("fish.speed", { add = 1, key = "school" })
  local late = world.spawn("carp", { owner = player })
  t:equal({ early.fish.speed, late.fish.speed, stray.fish.speed }, { 3, 3, 2 })
  early.owner, stray.owner = nil, player
  t:equal({ early.fish.speed, stray.fish.speed }, { 2, 3 })
end)

test("a reset keeps the players and what it is told to", function(t)
  local kept, lost = carp(1, 1), carp(2, 2)
  world.reset { keep = { kept } }
  t:equal({ kept:alive(), lost:alive(), world.players()[1]:alive() }, { true, false, true })
end)
