layer "rock" {}
layer "bed" { holds = "prototypes", remembered = true }
navigation "four" { blocked_by = "rock", directions = 4 }
navigation "eight" { blocked_by = "rock", directions = 8 }
vision "eye" { blocked_by = "rock" }
navigation "leap" {
  leaps = { { 2, 0 } },
  reads = "rock",
  radius = 2,
  params = { effort = 3 },
  step = function(x, _, to_x, to_y, params)
    if grid.get("rock", to_x, to_y) == 0 then return to_x - x == 2 and params.effort or 1 end
  end,
}

local arrivals = {}
trait "homing" {
  on = {
    arrived = function(self)
      arrivals[self] = world.tick()
    end,
  },
}
prototype "swimmer" {
  mover = { navigation = "four", speed = 5 },
  sight = { vision = "eye", radius = 3 },
  homing = {},
}
prototype "boulder" { body = { blocks = "rock" } }

local function draw(rows)
  grid.resize(#rows[1], #rows)
  for y, row in ipairs(rows) do
    for x = 1, #row do
      grid.set("rock", x - 1, y - 1, row:sub(x, x) == "#" and 1 or 0)
    end
  end
end

test("a route has every cell, and diagonals do not cut corners", function(t)
  draw { ".#", ".." }
  t:equal(grid.path("eight", 0, 0, 1, 1), { { x = 0, y = 0 }, { x = 0, y = 1 }, { x = 1, y = 1 } })
  t:equal(grid.path("eight", 0, 0, 0, 0), { { x = 0, y = 0 } })
  t:equal(grid.path("four", 0, 0, 1, 0), nil)
  t:equal(grid.path("four", 0, 0, 1, 1, { avoid = { { x = 0, y = 1 } } }), nil)
end)

test("resizing keeps the cells", function(t)
  grid.set("bed", 1, 1, "weed")
  grid.resize(2, 30)
  t:equal(
    { grid.get("bed", 1, 1), grid.get("rock", 1, 29), grid.get("bed", 0, 0) },
    { prototypes.get "weed", 0 }
  )
end)

test("a rule is baked again where cells and params change", function(t)
  local function cost()
    return (select(2, grid.path("leap", 0, 0, 4, 0)))
  end
  draw { "....." }
  t:equal(cost(), 4)
  grid.set("rock", 2, 0, 1)
  t:equal(cost(), 5)
  grid.tune("leap", { effort = 0.5 })
  t:equal(cost(), 2.5)
  world.spawn("boulder", { x = 3, y = 0 })
  t:equal(cost(), nil)
end)

test("a mover arrives, at the speed that its modifiers give", function(t)
  local fish = world.spawn "swimmer"
  fish:modify("mover.speed", { times = 2 })
  t:ok(fish:move_to(5, 0))
  t:ticks(20)
  t:equal({ arrivals[fish], fish:moving(), fish:position() }, { 5, false, 5, 0 })
end)

test("a fog remembers what it saw", function(t)
  draw { "..#.", "...." }
  grid.set("bed", 1, 0, "weed")
  local fish = world.spawn("swimmer", { team = 1 })
  t:equal(
    { grid.visible(1, 2, 0), grid.visible(1, 3, 0), grid.sees("eye", 3, 0, 0, 0) },
    { true, false, false }
  )
  t:ticks(1)
  fish:despawn()
  grid.set("bed", 1, 0, nil)
  t:equal(
    { grid.visible(1, 1, 0), grid.explored(1, 1, 0), grid.recall(1, "bed", 1, 0).short },
    { false, true, "weed" }
  )
end)
