test("every row is made, whether or not there is a loading screen", function(t)
  t:equal({ grid.get("height", 0, 0), grid.get("height", 127, 127) }, { 0, 127 * 127 % 100 })
end)
