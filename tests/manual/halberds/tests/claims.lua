test("a save of the pikes opens with its state and its renamed prototype", function(t)
  t:load "tests/pikes.json"
  t:equal(t:state("halberds").drilled, 3)
  t:equal(world.all("pikes_drill")[1].prototype.name, "halberds:halberdier")
end)
