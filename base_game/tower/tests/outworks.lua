require "tower.tests.lib.sparring"
local board = require "tower.tests.lib.board"
local site = require "tower.rules.site"
local wizard = require "tower.rules.wizard"

local function tower_with(t, picture, name, column, y)
  board.draw(t, picture)
  board.learn_everything()
  t:command("place", board.piece(name, column, y))
end

local function ticks_to_the_wizard(t)
  board.attack(t, { { "dummy", 0, 0 } })
  t:wait(1000, function()
    return wizard.get().health.left < 30
  end)
  return world.tick()
end

local SPIRE = ".....I .....I .....I .....I"

test("a moat slows the three ground cells beside it, and a parapet the climb past it", function(t)
  tower_with(t, SPIRE, "spire", 5, 0)
  local plain = ticks_to_the_wizard(t)
  tower_with(t, SPIRE, "moat", 5, 0)
  t:near(ticks_to_the_wizard(t) - plain, 3 * (50 - 20), 2)
  tower_with(t, SPIRE, "parapet", 5, 2)
  t:near(ticks_to_the_wizard(t) - plain, 20 / 0.35 - 20, 2)
end)

test("an enemy falls from under a cornice once, and then gets past", function(t)
  tower_with(t, SPIRE, "cornice", 4, 4)
  local dummy = board.attack(t, { { "dummy", 4, 2 } })
  t:wait(100, function()
    return board.where(dummy)[2] == 0
  end)
  t:wait(300, function()
    return wizard.get().health.left < 30
  end)
end)

test("a murder hole hits all that is under it, and a column to each side", function(t)
  tower_with(t, SPIRE, "murder_hole", 4, 4)
  local high, low, beside, beyond = board.attack(t, {
    { "dummy", 4, 2, still = true },
    { "dummy", 4, 1, still = true },
    { "dummy", 6, 2, still = true },
    { "dummy", 7, 2, still = true },
  })
  t:ticks(60)
  t:equal(
    { high.health.left, low.health.left, beside.health.left, beyond.health.left },
    { 990, 990, 990, 1000 }
  )
end)

test("flyers go round crenels", function(t)
  local function passes_beside(name)
    tower_with(t, ".....I ...III", name, 3, 1)
    for _, cell in ipairs(grid.path("fly", site.LEFT, 2, site.LEFT + 4, 2)) do
      if board.room(3, 1):distance(cell.x, cell.y) <= 1 then return true end
    end
    return false
  end
  t:equal({ passes_beside "spire", passes_beside "crenels" }, { true, false })
end)
