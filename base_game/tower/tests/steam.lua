require "tower.tests.lib.sparring"
local board = require "tower.tests.lib.board"
local health = require "core.rules.health"
local pieces = require "tower.rules.pieces"
local relics = require "tower.rules.relics"
local site = require "tower.rules.site"
local steam = require "tower.rules.steam"
local wizard = require "tower.rules.wizard"

local function build(t, name, ...)
  for _, cell in ipairs { ... } do
    t:command("place", board.piece(name, cell[1], cell[2]))
  end
end

local function carried(column, y)
  return pieces.at("fitting", site.LEFT + column, y).pipe.carries
end

-- A boiler in column 4 with water on its left, and a steam turret at (5, 2) with an open side on its right.
local function steamworks(t)
  board.draw(
    t,
    [[
    ...III
    ...III
    ...III
  ]]
  )
  board.learn_everything()
  build(t, "boiler", { 4, 0 })
  build(t, "steam_turret", { 5, 2 })
  build(t, "pipe", { 3, 0 }, { 5, 1 })
end

test("a network carries water from the ground, or steam to a steam turret", function(t)
  steamworks(t)
  build(t, "pipe", { 3, 2 })
  t:equal({ carried(3, 0), carried(5, 1), carried(3, 2) }, { "water", "steam", "nothing" })
end)

test("no pipe and no turret may join water to steam", function(t)
  steamworks(t)
  t:refused("place", board.piece("pipe", 5, 0), "would_mix")
  t:refused("place", board.piece("steam_turret", 3, 1), "would_mix")
  build(t, "pipe", { 3, 1 })
  t:refused("place", board.piece("pipe", 4, 1), "would_mix")
end)

test("a boiler burns 0.25 mana a second, and charges one turret each second for 13 over 3 by 3", function(t)
  steamworks(t)
  local near, far, beyond = board.attack(t, {
    { "dummy", 6, 1, still = true },
    { "glider", 8, 3, still = true },
    { "dummy", 6, 0, still = true },
  })
  t:ticks(122)
  t:equal({ near.health.left, far.health.left, beyond.health.left }, { 974, 974, 1000 })
  t:near(wizard.get().mana.left, 19.5, 0.02)
end)

test("turrets share a boiler's output, which bellows raise", function(t)
  steamworks(t)
  build(t, "steam_turret", { 4, 2 })
  build(t, "pipe", { 5, 2 })
  t:command("modify", { room = board.room(4, 0), modification = "bellows" })
  local dummy = board.attack(t, { { "dummy", 6, 1, still = true } })
  t:wait(200, function()
    return dummy.health.left < 1000
  end)
  t:near(world.tick(), 90, 2)
end)

test("a broken room breaks its pipes at once", function(t)
  steamworks(t)
  board.attack(t, { { "dummy", 15, 0, still = true } })
  t:equal(steam.warning(board.room(4, 0)), nil)
  health.hit(board.room(3, 0), { damage = 99 })
  t:ticks(60)
  t:ok(steam.warning(board.room(4, 0)):find "needs water")
  t:equal(wizard.get().mana.left, 20)
end)

test("a mana spring gives 1.5 a second, only beside water", function(t)
  for _, wet in ipairs { false, true } do
    board.draw(t, "I")
    board.learn_everything()
    build(t, "mana_spring", { 1, 0 })
    if wet then build(t, "pipe", { 0, 0 }) end
    board.attack(t, { { "dummy", 15, 0, still = true } })
    wizard.spend_mana(20)
    t:ticks(240)
    t:near(wizard.get().mana.left, wet and 6 or 0, 0.001)
  end
end)

test("a wide room that is no buttress needs a room under each column", function(t)
  board.draw(t, "I")
  board.learn_everything()
  t:refused("place", board.piece("mana_spring", 0, 1), "no_support")
end)

test("each pipe after the first loses 12% of the steam", function(t)
  board.draw(t, "...I ...I ...I ...I ...I ...I")
  board.learn_everything()
  build(t, "boiler", { 3, 0 })
  build(t, "steam_turret", { 3, 5 })
  build(t, "pipe", { 3, 2 }, { 3, 3 }, { 3, 4 })
  build(t, "spire", { 2, 0 })
  build(t, "pipe", { 2, 0 })
  t:near(steam.supply(board.room(3, 5)), 3 * 0.88 * 0.88)
  t:shows "77%"
  relics.grant(prototypes.get "salamander_wool")
  board.settle()
  t:near(steam.supply(board.room(3, 5)), 3)
end)
