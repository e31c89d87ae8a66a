local board = require "dungeon.tests.lib.board"

test("the wizard knows the nova, which hurls back the living and not the dead", function(t)
  local skeleton, _, dummy = board.draw(t, "k W d . .")
  board.use(t, "nova:frost_nova")
  t:equal({ board.at(skeleton), board.at(dummy) }, { { 0, 0 }, { 4, 0 } })
end)
