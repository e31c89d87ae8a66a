test("the ball bounces, and Space turns it round", function(t)
  t:ticks(64)
  t:equal(t:state("ball").x, 14)
  t:key "space"
  t:ticks(2)
  t:equal(t:state("ball").x, 14.5)
end)
