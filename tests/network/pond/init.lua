local pond = state { fish = 0, stuck = false, cast_by_bots = 0, ripples = 0 }

trait "angler" { state = { caught = 0 } }
prototype "person" { angler = {} }

game {
  title = "Pond",
  tick_rate = 20,
  setup = {
    players = field.integer { 2, min = 1, max = 4 },
    stock = field.integer { 3, min = 0 },
    team_1 = field.integer { 1, min = 1, max = 4 },
    team_2 = field.integer { 2, min = 1, max = 4 },
  },
  start = function(setup)
    pond.fish = setup.stock
    for seat = 1, setup.players do
      world.add_player("person", { team = setup["team_" .. seat] or seat })
    end
  end,
}

system "current" {
  run = function()
    while pond.stuck do
      local _ = math.random()
    end
  end,
}

command "catch" {
  check = function()
    if pond.fish == 0 then return "empty", "The pond is empty." end
  end,
  apply = function(player)
    pond.fish = pond.fish - 1
    player.angler.caught = player.angler.caught + 1
  end,
}

command "restock" {
  developer = true,
  apply = function()
    pond.fish = 100
  end,
}

local ripples = script "ripples" {
  run = function(player)
    for ring = 1, math.huge do
      wait(2)
      pond.ripples = ring * player.id
    end
  end,
}

command "throw" {
  apply = function(player)
    ripples:start(player)
  end,
}

command "snag" {
  apply = function()
    pond.fish = -1
    error "the line snags"
  end,
}

command "dam" {
  apply = function()
    pond.stuck = true
  end,
}

bot "idler" {
  think = function()
    pond.cast_by_bots = pond.cast_by_bots + 1
  end,
}
