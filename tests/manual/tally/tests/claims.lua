test("state can be changed, and a file's local cannot", function(t)
  t:command "right"
  t:equal(t:state("tally").waves, 1)
  t:fails(function()
    t:command "wrong"
  end, "waves")
end)
