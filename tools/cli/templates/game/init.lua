-- Catch the fireflies: click to walk. Save this file while the game runs, and it changes.

local saved = state { caught = 0, net = false }
local FIREFLIES = query { with = "firefly" }
local SIDE = 16

trait "firefly" {
  config = {
    restless = field.number { 0.05, min = 0, max = 1, doc = "The chance in a tick that it flies off." },
  },
  tick = function(self)
    if math.random() < self.firefly.restless then
      self:move_to(math.random(0, SIDE - 1), math.random(0, SIDE - 1))
    end
  end,
}

trait "net" {
  config = { reach = field.number { 1, min = 0, doc = "In cells." } },
  tick = function(self)
    local firefly = self:nearest(FIREFLIES, self.net.reach)
    if not firefly then return end
    firefly:despawn()
    saved.caught = saved.caught + 1
    if #world.all "firefly" == 0 then world.finish "won" end
  end,
}

prototype "firefly" { firefly = {}, mover = { speed = 2 } }
prototype "catcher" { net = {}, mover = { speed = 5 } }

game {
  title = "Fireflies",
  tick_rate = 20,
  setup = { fireflies = field.integer { 12, min = 1, doc = "How many there are to catch." } },
  start = function(setup)
    grid.resize(SIDE, SIDE)
    saved.net = world.spawn("catcher", { x = 0, y = 0, team = 1 })
    for _ = 1, setup.fireflies do
      world.spawn("firefly", { x = math.random(2, SIDE - 1), y = math.random(2, SIDE - 1), team = 2 })
    end
  end,
}

command "walk" {
  args = { x = field.integer { required = true }, y = field.integer { required = true } },
  check = function(_, to)
    if not grid.contains(to.x, to.y) then return "outside", "That is outside the meadow." end
  end,
  apply = function(_, to)
    saved.net:move_to(to.x, to.y)
  end,
}

bot "chaser" {
  every = 5,
  think = function(_, player)
    local firefly = saved.net:nearest(FIREFLIES, 2 * SIDE)
    if not firefly then return end
    local x, y = firefly:cell()
    player:command("walk", { x = x, y = y })
  end,
}

input "walk" {
  on_click = function(me, click)
    me:command("walk", { x = click.cell_x, y = click.cell_y })
  end,
}

panel "score" {
  dock = "top_left",
  view = function()
    return ui.heading(world.outcome() and "You caught them all!" or "Caught: " .. saved.caught)
  end,
}

return saved
