layer "rock" {}
layer "spare" {}
layer "bed" { holds = "prototypes" }
navigation "four" { blocked_by = "rock" }

local function each_cell(visit)
  local width, height = grid.size()
  for y = 0, height - 1 do
    for x = 0, width - 1 do
      visit(x, y)
    end
  end
end

test("an area is filled and counted as far as it is on the grid", function(t)
  grid.fill("rock", 3, { x = -2, y = 6, width = 5, height = 9 })
  grid.fill("bed", "weed", { x = 1, y = 1, width = 2, height = 0 })
  t:equal(
    grid.count("rock", 3) == 6 and grid.count("rock", 0, { x = 2, y = 5, width = 2, height = 2 }) == 3,
    true
  )
  t:equal(grid.count("bed", nil) == 64 and grid.count("bed", "carp") == 0, true)
  t:equal(not grid.open("four", 2, 7) and grid.open("four", 3, 7), true)
end)

test("noise keeps to its range, is smooth, and follows its seed", function(t)
  grid.resize(64, 64)
  local function made(seed)
    grid.noise("spare", { seed = seed, low = -20, high = 20, octaves = 1 })
    local least, most, sum = 0, 0, 0
    each_cell(function(x, y)
      local value = grid.get("spare", x, y)
      t:equal(x == 0 or math.abs(value - grid.get("spare", x - 1, y)) <= 5, true)
      least, most, sum = math.min(least, value), math.max(most, value), sum + value * (x + y)
    end)
    t:equal(least >= -20 and least < -8 and most <= 20 and most > 8, true)
    return sum
  end
  t:equal(made(1) == made(1) and made(1) ~= made(2) and made() ~= made(), true)
end)

test("neighbours are counted as a loop would", function(t)
  each_cell(function(x, y)
    grid.set("rock", x, y, math.random(0, 2))
  end)
  for _, directions in ipairs { 4, 8 } do
    grid.count_neighbours("rock", "spare", 0, directions)
    each_cell(function(x, y)
      local count = 0
      for _, cell in ipairs(grid.neighbours(x, y, directions)) do
        if grid.get("rock", cell.x, cell.y) == 0 then count = count + 1 end
      end
      t:equal(grid.get("spare", x, y) == count, true)
    end)
  end
end)

test("a flood stops at other values, and crosses corners only in eight directions", function(t)
  for place = 0, 7 do
    grid.set("rock", place, place, 1)
  end
  t:equal(grid.flood_fill("rock", 7, 0, 5) == 28 and grid.flood_fill("rock", 7, 0, 5) == 0, true)
  t:equal(grid.flood_fill("rock", 0, 0, 2) == 1 and grid.flood_fill("rock", 1, 1, 2, 8) == 7, true)
  t:equal(grid.flood_fill("bed", 0, 0, "weed") == 64 and not pcall(grid.flood_fill, "rock", 8, 0, 1), true)
end)

test("a copy converts each value once, and changes nothing if it fails", function(t)
  grid.fill("rock", 7, { x = 0, y = 0, width = 8, height = 2 })
  grid.copy("rock", "spare")
  grid.set("rock", 0, 0, 1)
  local asked = {}
  grid.copy({ "rock", "spare" }, "bed", function(rock, spare)
    table.insert(asked, rock .. "/" .. spare)
    return rock == 7 and "weed" or rock == 1 and "carp" or nil
  end)
  t:equal(table.concat(asked, " ") == "0/0 1/7 7/7", true)
  t:equal(grid.count("bed", "weed") == 15 and grid.get("bed", 0, 0) == prototypes.get "carp", true)
  t:equal(not pcall(grid.copy, "bed", "rock") and not pcall(grid.copy, "bed", "rock", tostring), true)
  t:equal(grid.count("rock", 7) == 15, true)
end)
