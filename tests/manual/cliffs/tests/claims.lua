test("a walker goes round rock, and a climber leaps it, up to the ceiling", function(t)
  grid.set("rock", 1, 0, 1)
  t:equal({ #grid.path("walk", 0, 0, 2, 0), #grid.path("climb", 0, 0, 2, 0) }, { 5, 2 })
  t:equal(grid.path("climb", 0, 0, 0, 11), nil)
  grid.tune("climb", { ceiling = 11 })
  t:equal(#grid.path("climb", 0, 0, 0, 11), 12)
end)

local function costs_of(cells)
  local costs = {}
  for index, cell in ipairs(cells) do
    costs[index] = cell.cost
  end
  return costs
end

test("a reach finds the cheapest way to each cell, and refuses a cost that is not one", function(t)
  grid.set("rock", 1, 0, 1)
  local function cost(_, _, x, y)
    return grid.get("rock", x, y) == 0 and 1 or 4
  end
  local cells = grid.reach(0, 0, { cost = cost, limit = 4 })
  local beyond = cells[table.find(costs_of(cells), 4) + 1]
  t:equal(costs_of(cells), { 0, 1, 2, 2, 3, 3, 3, 4, 4, 4, 4, 4, 4 })
  t:equal({ beyond.x, beyond.y, beyond.from.x, beyond.from.y }, { 2, 0, 2, 1 })
  t:fails(function()
    grid.reach(0, 0, { cost = math.min })
  end, "above 0")
end)
