test("the tutorial waits for the first chop", function(t)
  t:shows "Press C to chop."
  t:key "c"
  t:press "Got it"
  t:hides "Tutorial"
end)

test("the setting feeds the system", function(t)
  t:start { setup = { ["hints.growth"] = 5 } }
  t:ticks(2)
  t:equal(t:state("hints").moss, 10)
end)
