test("it has its own start and setup, and the rest of the RTS's", function(t)
  t:start { setup = { difficulty = "rts:hard", gift = 700 } }
  t:equal({ grid.size() }, { 48, 48 })
  t:equal({ #world.players(), world.players()[2].purse.gold, world.ticks(1) }, { 2, 700, 10 })
  t:fails(function()
    t:start { setup = { players = 3 } }
  end, "players")
end)

test("the RTS's view shows it, and its bot plays it", function(t)
  t:shows "500"
  t:bots()
  t:wait(100, function()
    return world.players()[1].purse.gold < 500
  end)
end)
