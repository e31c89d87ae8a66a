local board = require "tower.tests.lib.board"
local hand = require "tower.view.hand"
local run = require "tower.rules.run"
local site = require "tower.rules.site"

local X = site.LEFT

prototype "observatory" {
  extends = "tower:turret",
  info = { name = "Observatory" },
  piece = { cost = 2, group = "Learning" },
}

test("the title screen leads to the first build phase", function(t)
  t:shows "The Wizard's Tower"
  t:press "Begin"
  t:shows "Wave 1 of 10"
  t:shows "3 × Goblin"
end)

test("a blueprint builds by click and by drag, and the drag is undone at once", function(t)
  board.draw(t, "")
  t:press "Spire"
  t:click(X, 0)
  t:drag(X + 1, 0, X + 1, 2)
  t:equal(board.picture(), ".I .I II")
  t:key "ctrl+z"
  t:equal(board.picture(), "I")
end)

test("the ghost gives its verdict and the reason", function(t)
  board.draw(t, "I")
  t:press "Turret"
  t:point(X + 5, 0)
  t:shows "It must touch the tower along a side."
  t:point(X, 0)
  t:shows "-7 gold"
end)

test("Esc, Select, a second click or a new phase puts the blueprint down", function(t)
  board.draw(t, "I")
  local ways = { { t.key, "escape" }, { t.press, "Select" }, { t.press, "Spire" }, { t.press, "Start wave" } }
  for _, way in ipairs(ways) do
    t:press "Spire"
    t:ok(hand.blueprint(t.me))
    way[1](t, way[2])
    t:equal(hand.blueprint(t.me), nil, way[2])
  end
end)

test("a right-click acts on the layer of the tool in hand", function(t)
  board.draw(t, "iii")
  t:click(X + 2, 0, "right")
  t:press "Stair"
  t:click(X + 1, 0, "right")
  t:equal(board.picture(), "iI")
end)

test("clicking a room with an empty hand inspects and modifies it", function(t)
  board.draw(t, "BS")
  t:click(X, 0)
  t:press "Recruit"
  t:shows "Soldiers: 1 of 5"
  t:click(X + 1, 0)
  t:press "Gallery"
  t:shows "4 wanted, 1 sent"
end)

test("pointing at a slot that nobody can reach says so", function(t)
  board.draw(t, "S B")
  t:hides "it needs stairs"
  t:point(X, 1)
  t:shows "it needs stairs"
end)

test("a mod's room is in the library by itself", function(t)
  board.draw(t, "")
  t:shows "Learning"
  t:press "Observatory"
  t:click(X, 0)
  t:equal(board.room(0, 0).prototype.short, "observatory")
end)

test("developer mode adds gold and skips waves, up to the victory screen", function(t)
  board.draw(t, "I", 0)
  t:hides "Skip wave"
  t.me.developer = true
  t:press "+50 gold"
  t:shows "50 gold"
  for _ = 1, 10 do
    t:press "Skip wave"
  end
  t:shows "Victory"
  t:press "Play on"
  t:equal({ run.phase(), run.wave() }, { "build", 11 })
end)

test("the wizard's fall shows the game over screen", function(t)
  board.draw(t, "I")
  board.attack(t, { { "brute", 0, 1 }, { "brute", 0, 1 }, { "brute", 0, 1 } })
  t:wait(600, world.outcome)
  t:shows "Game over"
end)

test("each layer can be switched off, and on again", function(t)
  board.draw(t, "BS")
  for label, key in pairs { Rooms = "rooms", Infrastructure = "infrastructure", Soldiers = "soldiers" } do
    t:press(label)
    t:equal(t.me.hidden_layers[key], true)
    t:press(label)
    t:equal(t.me.hidden_layers[key], false)
  end
end)

test("a player whose tower is gone can give up", function(t)
  board.draw(t, "I", 0)
  t:command "skip_wave"
  t:hides "Give up"
  t:command("remove", board.at(0, 0))
  t:press "Give up"
  t:equal(world.outcome(), { result = "defeat", waves = 1 })
end)

test("the closing screen takes an outcome that a mod has made up", function(t)
  world.finish "called off"
  t:shows "New run"
end)

test("a room stays selected through its wave, and then gives way to the next forecast", function(t)
  board.draw(t, "I")
  t:click(X, 0)
  t:command "start_wave"
  t:shows "Plain stone"
  t:command "skip_wave"
  t:shows "Next wave"
end)
