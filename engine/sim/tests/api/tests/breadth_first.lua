local function at(goal_x, goal_y)
  return function(x, y, steps)
    return x == goal_x and y == goal_y and steps
  end
end

test("a search goes round what its step refuses, to the nearest cell that its goal accepts", function(t)
  world.spawn("weed", { x = 1, y = 0 })
  local function clear(_, _, x, y)
    return #world.at(x, y) == 0
  end
  local route, steps = grid.search(0, 0, { step = clear, goal = at(2, 0) })
  t:equal(steps, 4)
  t:equal(route, { { x = 0, y = 0 }, { x = 0, y = 1 }, { x = 1, y = 1 }, { x = 2, y = 1 }, { x = 2, y = 0 } })
  t:equal(select(2, grid.search(0, 0, { step = clear, goal = at(2, 0), directions = 8 })), 2)
  t:equal(grid.search(0, 0, { step = clear, goal = at(2, 0), limit = 3 }), nil)
  t:equal(#grid.search(0, 0, { step = clear, goal = at(2, 0), limit = 4 }), 5)
end)

test("a search stays on the grid, and asks about each cell once", function(t)
  local asked = 0
  grid.search(3, 3, {
    goal = function()
      asked = asked + 1
    end,
  })
  t:equal(asked, 64)
  t:fails(function()
    grid.search(0.5, 0, { goal = at(0, 0) })
  end, "whole numbers")
end)
