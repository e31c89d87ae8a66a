test("a click selects a tree, whose panel chops it, and a key selects nothing", function(t)
  t:hides "Oak"
  t:click(8, 8)
  t:shows "Oak"
  t:key "c"
  t:equal(world.all("regrows")[1].regrows.wood, 0)
  t:drag(1, 1, 4, 4)
  t:key "ctrl+d"
  t:hides "Oak"
end)
