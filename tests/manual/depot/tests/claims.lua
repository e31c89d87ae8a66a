local saved = require("depot.given").saved

test("a name is sent on Enter, cut to its length, and stays text", function(t)
  t:type("Name", "Ada")
  t:equal(saved.crew[1].name, "Miner 1")
  t:submit("Name", "[red]{ore}\nand far too long")
  t:shows "[red]{ore} and far t dug 3  today."
end)

test("a table makes only the rows that show, and follows its selection", function(t)
  t:shows "Miner 10"
  t:hides "Miner 11"
  t:scroll("Miner 2", 400)
  t:press "Miner 405"
  t:equal(t.me.member, 405)
  t.me.member = 77
  t:shows "Miner 77"
  t:hides "Miner 405"
  t:scroll("Miner 77", 9999)
  t:shows "Miner 491"
end)

test("tabs remember their page, and a window closes", function(t)
  t:hides "at work"
  t:press "Crew"
  t:shows "500 at work"
  t:hides "Ore dug"
  t:press "Close"
  t:hides "Ledger"
end)

test("ore is dragged onto the board, and from there into the bin", function(t)
  t:right_click "Ore: 3"
  t:shows "Drag it onto the ground."
  t:pick_up "Ore: 3"
  t:equal(ui.dragged(), "ore")
  t:fails(function()
    t:drop "Bin"
  end, "does not accept")
  t:drop(4, 5)
  t:equal({ saved.dug, #world.at(4, 5), ui.dragged() }, { 2, 1 })
  t:pick_up(4, 5)
  t:key "escape"
  t:equal({ ui.dragged(), t.me.in_menu }, {})
  t:pick_up(4, 5)
  t:drop "Bin"
  t:equal(world.at(4, 5), {})
end)

test("the menu keeps the other panels from being used, and saves and loads", function(t)
  t:key "escape"
  t:fails(function()
    t:press "Crew"
  end, "there is no button")
  t:press "Save"
  t:asked "save_game day 1"
  t:press "day 1"
  t:asked "load_game day 1"
  t:press "Settings"
  t:asked "open_menu settings"
  t:key "escape"
  t:hides "Resume"
end)

test("a text field that shows nothing and tells nobody is a mistake", function(t)
  t:fails(function()
    ui.text_field { hint = "Name" }
  end, "nothing hears it")
end)
