overlay "moor" {
  draw = function(_, board)
    local width, height = grid.size()
    for y = 0, height - 1 do
      for x = 0, width - 1 do
        board:rect(x, y, 1, 1, grid.get("bog", x, y) == 0 and "#406030" or "#302820")
        board:outline(x, y, 1, 1, "black", 1)
      end
    end
    for _, sheep in ipairs(world.all "mover") do
      local x, y = board:where(sheep)
      board:disc(x, y, 0.3, "white")
    end
  end,
}
