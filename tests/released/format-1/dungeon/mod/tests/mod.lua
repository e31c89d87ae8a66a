test("the bot wins the campaign", function(t)
  t:start { setup = { campaign = "old_dungeon:errand", animated = false } }
  t:equal(#world.all "creature", 5)
  t:bots()
  t:equal(t:wait(5000, world.outcome).result, "won")
end)
