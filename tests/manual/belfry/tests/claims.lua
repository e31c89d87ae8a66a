test("the belfry's tooltip gives its figure", function(t)
  t:press "Begin"
  t:shows "1 gold a wave for each storey below it"
end)
