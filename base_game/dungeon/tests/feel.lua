local board = require "dungeon.tests.lib.board"

test("the tutorial follows a hero through a first turn", function(t)
  board.draw(t, "B . . . d")
  board.moves(4)
  t:click(1, 0)
  t:shows "Click the same place again"
  t:click(1, 0)
  t:hears "step"
  t:shows "Click an enemy twice"
  t:equal(t:music(), "dungeon:steel")
  t:click(4, 0)
  t:click(4, 0)
  t:hears "dice"
  t:hears "core:clash"
  t:shows "Press End turn or Space"
  t:key "space"
  t:ticks(5)
  t:press "Got it"
  t:hides "Tutorial"
end)

test("a door is heard, and with no foe in sight the music is calm", function(t)
  board.draw(t, "B+.")
  t:click(0.5, 0)
  t:click(0.5, 0)
  t:hears "door"
  t:equal(t:music(), "dungeon:halls")
end)

prototype "pike" {
  extends = "dungeon:any_item",
  info = { name = "Pike" },
  equipment = {
    passives = { { figure = "attack", add = 7 } },
    on_use = {
      {
        target = "range",
        range = 3,
        effects = { { effect = "dungeon:damage", dice = 5, against = "mind" } },
      },
    },
  },
}

test("tooltips give the figures that the traits hold", function(t)
  local hero = board.draw(t, "B .")
  board.give(hero, "pike")
  for _, line in ipairs { "Attack +7", "Attack dice: 5", "Blocked by: Mind", "Range: 3" } do
    t:shows(line)
  end
end)
