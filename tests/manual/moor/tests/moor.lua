test("the sheep goes round the ring of bog", function(t)
  local sheep = world.all("mover")[1]
  t:equal(grid.distance(0, 3, 8, 3), 8)
  t:equal(select(2, grid.path("walk", 0, 3, 8, 3)), 10)
  t:wait(200, function()
    return not sheep:moving()
  end)
  t:equal({ sheep:cell() }, { 8, 3 })
end)

test("the neighbours of 1,1 are as drawn", function(t)
  local listed = {}
  for index, cell in ipairs(grid.neighbours(1, 1)) do
    listed[index] = cell.x .. "," .. cell.y
  end
  t:equal(table.concat(listed, " "), "2,1 2,2 1,2 0,1 1,0 2,0")
end)
