test("a click picks the fish under it, and a panel that goes into another shows it", function(t)
  t:hides "Fed"
  t:click(2, 2)
  t:equal(t.me.selected, world.all("fish")[1])
  t:shows "Fed 0 times"
  t:click(5, 5)
  t:hides "Fed"
end)

test("a button sends its command, by press or by key, until it is refused with the reason", function(t)
  t:click(2, 2)
  t:press "Feed"
  t:key "f"
  t:key "shift+f"
  t:shows "Food: 0"
  t:fails(function()
    t:press "Feed"
  end, "There is no food left.")
  t:key "f"
  t:shows "Fed 3 times"
end)

test("a cue plays for its time and then goes", function(t)
  t:click(2, 2)
  t:press "Feed"
  t:shows "Yum"
  for _ = 1, 5 do
    t:point(0, 0)
  end
  t:hides "Yum"
end)

test("a filter hides entities from drawing and from picking", function(t)
  t:shows "2 in view"
  t:press "Only mine"
  t:shows "1 in view"
  t:click(9, 5)
  t:equal(t.me.selected, false)
end)

test("the fog hides entities and their cues", function(t)
  t:start { setup = { fog = true } }
  t:shows "1 in view"
  t:command("feed", { fish = world.all("fish")[2] })
  t:hides "Yum"
end)

test("later inputs hear a key first, and true keeps it from the rest", function(t)
  t:key "k"
  t:key "ctrl+k"
  t:equal(t.me.heard, { "third", "second" })
end)

test("a choice hands over the option, and a drag knows where it began", function(t)
  t:press "large"
  t:equal(t.me.size, "large")
  t:drag(1, 1, 6, 3)
  t:shows "From 1 to 6"
end)

test("each test starts from the declared locals", function(t)
  t:equal(t.me.heard, {})
  t:equal(t.me.size, "small")
end)
