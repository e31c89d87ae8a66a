test("a click flips a cross of lamps", function(t)
  grid.fill("lit", 1)
  t:click(0, 0)
  t:equal({ grid.get("lit", 0, 0), grid.get("lit", 0, 1), grid.get("lit", 1, 1) }, { 0, 0, 1 })
end)

test("the bot puts them all out", function(t)
  for seed = 1, 5 do
    t:start { seed = seed }
    t:bots()
    t:wait(5000, world.outcome)
    t:shows "All out"
  end
end)
