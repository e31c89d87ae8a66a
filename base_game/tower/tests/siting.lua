-- What a room costs and gives by where it stands.
require "tower.tests.lib.sparring"
local board = require "tower.tests.lib.board"
local boosts = require "tower.rules.boosts"
local budget = require "tower.rules.budget"
local income = require "tower.rules.income"
local punctuality = require "tower.rules.punctuality"
local site = require "tower.rules.site"
local soldiers = require "tower.rules.soldiers"
local wizard = require "tower.rules.wizard"

test("from the fifth storey, each adds 1 to a room's price, and that is refunded too", function(t)
  board.draw(t, "I I I", 20)
  for y, left in ipairs { 17, 13, 8, 2 } do
    t:command("place", board.piece("spire", 0, y + 2))
    t:equal(budget.left(), left)
  end
  t:press "Spire"
  t:command("remove", board.at(0, 6))
  t:equal(budget.left(), 8)
  t:point(site.LEFT, 6)
  t:shows "-6 gold (3 for the height)"
  t:command("place", board.piece("stair", 0, 5))
  t:equal(budget.left(), 6)
end)

test("a mine pays 1 less for each storey", function(t)
  board.draw(t, "M M M M M M")
  t:equal(income.total(), 4 + 3 + 2 + 1)
end)

test("barracks stay on the lowest two storeys, and a slot gains 6% for each storey", function(t)
  board.draw(t, "i i i i i i")
  t:refused("place", board.piece("barracks", 0, 2), "too_high")
  t:command("place", board.piece("barracks", 0, 1))
  t:command("place", board.piece("slot", 0, 5))
  t:command("recruit", { barracks = board.room(0, 1) })
  local dummy = board.attack(t, { { "dummy", 1, 3, still = true } })
  t:wait(400, function()
    return dummy.health.left < 1000
  end)
  t:equal(1000 - dummy.health.left, 7)
end)

test("the time that a slot shows is the time that its soldiers take", function(t)
  for _, way in ipairs { "stair", "elevator" } do
    board.draw(t, ".SI .II .II .II BII")
    for y = 0, 4 do
      t:command("place", board.piece(way, 2, y))
    end
    local slot = board.room(1, 4)
    t:command("modify", { room = slot, modification = "gallery" })
    for _ = 1, 4 do
      t:command("recruit", { barracks = board.room(0, 0) })
    end
    local promised = punctuality.arrivals()[slot]
    t:shows(("%d s"):format(math.ceil(promised)))
    board.attack(t, { { "dummy", 15, 0, still = true } })
    t:wait(2000, function()
      return #soldiers.present(slot) == 4
    end)
    t:near(world.tick() / 60, promised, 0.2)
  end
end)

test("spikes are blunt after ten pricks, until the next wave", function(t)
  board.draw(t, ".....I .....I .....I .....I")
  t:command("modify", { room = board.room(5, 1), modification = "spikes" })
  for _ = 1, 2 do
    local crowd, pricked = {}, 0
    for index = 1, 12 do
      crowd[index] = { "dummy", 4, 0 }
    end
    crowd = { board.attack(t, crowd) }
    t:ticks(30)
    for _, dummy in ipairs(crowd) do
      pricked = pricked + (dummy.health.left < 1000 and 1 or 0)
    end
    t:equal(pricked, 10)
    t:command "skip_wave"
  end
end)

test("a moonwell gives 8 mana and 1 for each storey, but none under a room", function(t)
  board.draw(t, "I I")
  t:command("place", board.piece("moonwell", 0, 2))
  t:equal({ wizard.mana() }, { 30, 30 })
  t:command("place", board.piece("spire", 0, 3))
  t:equal({ wizard.mana() }, { 20, 20 })
  t:point(site.LEFT, 2)
  t:shows "It gathers nothing under another room."
end)

test("a prism betters the turrets beside it, once, and for as long as it stands", function(t)
  board.draw(t, "T.. ITT")
  board.learn_everything()
  t:command("place", board.piece("prism", 0, 0))
  t:command("place", board.piece("prism", 1, 1))
  local function damages()
    return { board.room(0, 1).weapon.damage, board.room(1, 0).weapon.damage, board.room(2, 0).weapon.damage }
  end
  t:equal(damages(), { 8, 8, 5 })
  t:command "revert"
  t:equal(damages(), { 5, 5, 5 })
end)

test("the seed lays deposits, and a mine over a vein pays 2 more", function(t)
  local function veins(seed)
    t:start { seed = seed, setup = { menu = false } }
    local columns = {}
    for x, kind in pairs(boosts.deposits()) do
      if kind.short == "vein" then table.insert(columns, x) end
    end
    return columns
  end
  t:ok(table.concat(veins(1), " ") ~= table.concat(veins(2), " "))
  local x = veins(1)[1]
  t:command("place", { piece = "gold_mine", x = x, y = 0 })
  t:equal(income.total(), 6)
  t:point(x, -1)
  t:shows "Vein of gold"
end)

test("an alarm bell puts the wave off by 6 s", function(t)
  board.draw(t, "I")
  board.add("alarm_bell", 1, 0)
  t:command "start_wave"
  t:wait(400, function()
    return world.all("enemy")[1]
  end)
  t:equal(world.tick(), 361)
end)

test("an owl roost takes flyers, and lets the rest pass", function(t)
  board.draw(t, "")
  board.add("owl_roost", 5, 0)
  board.settle()
  local walker, flyer = board.attack(t, { { "dummy", 3, 0, still = true }, { "glider", 9, 3, still = true } })
  t:ticks(10)
  t:equal({ walker.health.left, flyer.health.left }, { 1000, 990 })
end)
