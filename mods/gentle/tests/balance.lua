test("enemies have three quarters of their health, and mines pay half as much again", function(t)
  t:equal(prototypes.get("tower:goblin").health.max, 9)
  t:equal(prototypes.get("tower:gold_mine").mine.gold, 6)
end)
