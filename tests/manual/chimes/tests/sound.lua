test("a key and a cue ring the bell, and the music changes with the match", function(t)
  t:key "r"
  t:hears "ding"
  cue("ding", 0, 0)
  t:hears "ding"
  t:equal(t:music(), "chimes:lull")
  t:ticks(101)
  t:equal(t:music(), "chimes:chase")
end)
