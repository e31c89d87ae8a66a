local island = require "colony.rules.island"
local works = require "colony.rules.works"

local saved = island.saved
local KINDS =
  { W = "woodcutter", S = "sawmill", F = "furnace", M = "mine", L = "lamp", Y = "splitter", R = "ramp" }

--- Builds from (8, 10) on cleared grass. The lighthouse covers columns 14 to 16 of rows 10 to 12.
local function build(t, rows)
  grid.fill("deposit", nil)
  saved.stores.plank, saved.stores.iron = 100, 100
  for row, text in ipairs(rows) do
    for column, mark in ipairs(text:split "") do
      local x, y, way = 7 + column, 9 + row, table.find({ ">", "v", "<", "^" }, mark)
      grid.set("deposit", x, y, mark == "W" and "trees" or mark == "M" and "rocks" or nil)
      if mark ~= "." then
        t:command("build", { kind = way and "belt" or KINDS[mark], x = x, y = y, way = way })
      end
    end
  end
  saved.stores.plank, saved.stores.iron = 0, 0
  for _, entity in ipairs(world.all "settler") do
    entity.settler.knack = prototypes.get "kiln"
  end
end

local function made(t, good, ticks)
  local before = saved.stores[good] or 0
  t:ticks(ticks)
  return (saved.stores[good] or 0) - before
end

test("logs ride to a sawmill, and its planks to the stores, one in four seconds", function(t)
  build(t, { "W>>S>>" })
  t:ticks(200)
  t:equal(made(t, "plank", 400), 10)
  t:equal(saved.stores.log, nil)
end)

test("a furnace waits for both ore and logs, and a belt backs up behind what is not wanted", function(t)
  build(t, { "M>>F>>", "W>>>S." })
  t:command("salvage", { building = works.at(12, 11) })
  t:ticks(600)
  t:equal({ saved.stores.iron, works.lacks(works.at(11, 10)).short }, { 0, "log" })
  t:equal(works.at(9, 10).belt.load.prototype.short, "ore")
  t:command("build", { kind = "belt", x = 11, y = 11, way = 4 })
  t:ok(made(t, "iron", 90) > 0)
end)

test("a splitter shares goods out, and a ramp throws them over a cell", function(t)
  build(t, { "W>YRL>", "..>>S>" })
  t:ticks(690)
  t:ok(saved.stores.log > 5 and math.abs(saved.stores.log - saved.stores.plank) <= 2, inspect(saved.stores))
end)

test("work stops at night, but for where a lamp shines", function(t)
  build(t, { ".....W" })
  t:ticks(island.DUSK + 20)
  t:equal({ made(t, "log", 120), t:ambient() }, { 0, "#505a9c" })
  saved.stores.plank, saved.stores.iron = 2, 2
  t:command("build", { kind = "lamp", x = 10, y = 10 })
  t:ok(made(t, "log", 120) >= 3)
end)

test("a knack doubles the pace, and hunger halves it", function(t)
  build(t, { ".....W" })
  t:ticks(60)
  local own = works.at(13, 10).machine.worker.settler
  t:equal(made(t, "log", 120), 4)
  own.knack = prototypes.get "woodcutter"
  t:equal(made(t, "log", 120), 8)
  own.hungry = true
  t:equal(made(t, "log", 120), 4)
end)

test("a castaway joins when all have eaten, and the game is lost when the days run out", function(t)
  t:start { setup = { days = 6 } }
  t:ticks(island.DAY)
  t:equal({ #world.all "settler", saved.stores.fish }, { 5, 4 })
  t:ticks(island.DAY)
  t:equal({ #world.all "settler", world.all("settler")[5].settler.hungry }, { 5, true })
  t:ticks(4 * island.DAY)
  t:shows "The ship passed in the dark."
end)

test("buildings need their ground and their price, and salvage gives it all back", function(t)
  t:refused("build", { kind = "belt", x = 0, y = 0 }, "water")
  t:refused("build", { kind = "belt", x = -5, y = 99 }, "water")
  t:refused("build", { kind = "belt", x = 15, y = 11 }, "taken")
  t:refused("build", { kind = "mine", x = 13, y = 10 }, "ground")
  t:refused("build", { kind = "kiln", x = 13, y = 10 }, "poor")
  t:pick_up "Sawmill"
  t:drop(13, 10)
  t:equal(saved.stores.plank, 16)
  t:pick_up(13, 10)
  t:drop "stores"
  t:equal({ saved.stores.plank, (works.at(13, 10)) }, { 20 })
end)

test("a drag with the belt in hand lays a line that turns, around what is there", function(t)
  build(t, { ".S" })
  t:press "Belt"
  t:drag(9, 10, 11, 10)
  t:drag(11, 10, 11, 12)
  t:equal({ works.at(10, 10).belt.way, works.at(11, 10).belt.way, works.at(11, 12).belt.way }, { 1, 2, 2 })
  t:ok(works.at(9, 10).machine)
  t:click(11, 12, "right")
  t:ok(works.at(11, 12), "the first right click only puts the belt down")
  t:click(11, 12, "right")
  t:equal(works.at(11, 12), nil)
end)

test("goods are dragged from the stores into a machine, and settlers from their list", function(t)
  build(t, { "S.S" })
  t:ticks(10)
  saved.stores.log = 7
  t:pick_up "Log"
  t:drop(8, 10)
  t:equal(saved.stores.log, 3)
  local first, second = works.at(8, 10).machine.worker, works.at(10, 10).machine.worker
  t:press "Settlers"
  t:pick_up(first.settler.name)
  t:drop(10, 10)
  t:equal({ works.at(8, 10).machine.worker, works.at(10, 10).machine.worker }, { second, first })
end)

test("a settler takes any name, as it is", function(t)
  local settler = world.all("settler")[2]
  t:press "Settlers"
  t:press(settler.settler.name)
  t:submit("Name", "[red]Zoë {x}")
  t:shows "[red]Zoë {x} is twice as quick"
  t:submit("Name", "   ")
  t:shows "A name has from 1 to 16 letters."
  t:refused("rename", { settler = settler, name = ("é"):rep(17) }, "name")
end)

test("the menu saves under the day's name", function(t)
  t:key "escape"
  t:press "Save"
  t:asked "save_game day 1"
end)

test("the bot lights the lighthouse", function(t)
  t:bots()
  t:wait(12 * island.DAY, world.outcome)
  t:shows "The ship has seen your light!"
end)
