-- selene: allow(unscoped_variables)
saved = state { raids = 0, taken = 0, bounty = 0, recalled = false, report = false }

navigation "ride" {}
prototype "rider" { health = { max = 20 }, mover = { navigation = "ride", speed = 4 } }
prototype "scout" { extends = "rider" }

-- selene: allow(unscoped_variables)
ford = {}

function ford.holds(_, column)
  return column[1]:cell() == 3
end

-- selene: allow(unscoped_variables, unused_variable)
function reinforce(place)
  return { world.spawn("rider", { x = place == "west" and 0 or 7 }) }
end

-- selene: allow(unscoped_variables, unused_variable)
function raid()
  saved.raids = saved.raids + 1
end

game {
  tick_rate = 2,
  start = function()
    grid.resize(8, 1)
  end,
}

return saved
