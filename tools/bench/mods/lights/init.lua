local WIDTH, HEIGHT = 60, 33
local COLOURS = { "red", "green", "blue", "gold" }

layer "rock" {}
vision "eyes" { blocked_by = "rock" }
camera { zoom = 2 }
lighting { ambient = "#202030", shadows = "eyes" }

game {
  setup = { lights = field.integer { 200, min = 0 }, radius = field.integer { 6, min = 1 } },
  start = function()
    grid.resize(WIDTH, HEIGHT)
    for y = 0, HEIGHT - 1 do
      for x = 0, WIDTH - 1 do
        local is_wall = x % 12 == 0 and y % 11 < 8 or y % 11 == 0 and x % 12 < 9
        if is_wall or math.random(20) == 1 then grid.set("rock", x, y, 1) end
      end
    end
  end,
}

overlay "lights" {
  draw = function(me, board)
    local setup = world.setup()
    for index = 1, setup.lights do
      local x, y = (index * 7.31 + me.time) % (WIDTH - 1), (index * 3.17 + me.time / 2) % (HEIGHT - 1)
      board:light(x, y, setup.radius, COLOURS[index % 4 + 1], { flicker = 0.2 })
    end
  end,
}
