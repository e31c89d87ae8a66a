camera {
  zoom = 1,
  min_zoom = 1,
  start = function(me)
    me:look_at(256, 256)
  end,
}

overlay "rock" {
  draw = function(me, board)
    local x1, y1, x2, y2 = me:bounds()
    for y = math.floor(y1), y2 do
      for x = math.floor(x1), x2 do
        if grid.get("rock", x, y) == 1 then board:rect(x, y, 1, 1, "#707088") end
      end
    end
  end,
}
