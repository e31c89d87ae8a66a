test("the button and its key switch the lamp", function(t)
  t:press "Light"
  t:shows "Put out"
  t:equal(t:state("beacon").lit, true)
  t:key "l"
  t:shows "Light"
end)
