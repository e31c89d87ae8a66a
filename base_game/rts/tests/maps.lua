local arena = require "rts.tests.lib.arena"
local lists = require "core.rules.lists"
local terrain = require "rts.rules.terrain"

local function census(size)
  local cells = {}
  for y = 0, size - 1 do
    for x = 0, size - 1 do
      local name = grid.get("terrain", x, y).short
      cells[name] = (cells[name] or 0) + 100 / size / size
    end
  end
  return cells
end

local function doorstep(building)
  local x, y = building:cell()
  return x - 1, y + 1
end

--- The gold and wood around a hall, by distance, and how far it is to everything else that is mined.
local function riches(hall)
  local x, y = hall:cell()
  local wood, mines = 0, {}
  for dy = -12, 12 do
    for dx = -12, 12 do
      wood = wood + terrain.wood(x + 1 + dx, y + 1 + dy)
    end
  end
  for _, mine in ipairs(world.all "mine") do
    mines[#mines + 1] = math.floor(hall:distance(mine) * 10)
  end
  table.sort(mines)
  return { wood = wood, mines = mines }
end

for _, case in ipairs { { 48, 2 }, { 48, 4 }, { 64, 2 }, { 65, 3 }, { 96, 4 }, { 192, 2 } } do
  local size, players = case[1] - case[1] % 2, case[2]
  test(
    ("maps of %d cells for %d are connected, fair and of the right mix"):format(case[1], players),
    function(t)
      for seed = 1, size > 100 and 1 or 5 do
        t:start { seed = seed, setup = { size = case[1], players = players } }
        local mix = census(size)
        t:near(mix.water, 12, 0.5)
        t:near(mix.forest, 15, 0.5)
        t:near(mix.stone, 4, 0.5)
        local halls = lists.map(world.players(), arena.hall)
        local x, y = doorstep(halls[1])
        for _, landmark in ipairs(world.all "landmark") do
          t:ok(grid.reachable("ground", x, y, doorstep(landmark)), "every hall and mine can be reached")
        end
        t:ok(riches(halls[1]).wood >= 10000 and riches(halls[1]).mines[2] < 80)
        for seat = 2, players do
          t:equal(riches(halls[seat]), riches(halls[1]))
          t:ok(halls[seat]:distance(halls[1]) >= size - 26)
        end
      end
    end
  )
end

test("the seed decides the map", function(t)
  local function row(seed)
    t:start { seed = seed }
    local names = {}
    for x = 0, 63 do
      names[#names + 1] = grid.get("terrain", x, 40).short
    end
    return table.concat(names)
  end
  t:equal(row(7), row(7))
  t:ok(row(7) ~= row(8))
end)

test("a drawn map gives the ground and the starts, in order", function(t)
  local _, red = arena.open(t)
  t:equal({ grid.get("terrain", 0, 0).short, grid.open("ground", 0, 0) }, { "water", false })
  t:equal({ arena.hall(red):cell() }, { 43, 43 })
end)

local OUTPOST = map "outpost" { file = "tests/lib/outpost.json" }

test("a player whom a map gives units needs no start, and is in until the last of them falls", function(t)
  t:start { setup = { map = OUTPOST, people = 2 } }
  local blue, red = unpack(world.players())
  local footman, marshal = arena.owned(blue, "footman")[1], arena.owned(blue, "marshal")[1]
  t:equal({ arena.hall(blue), arena.hall(red):cell() }, { nil, 26, 26 })
  t:equal({ marshal.health.left, world.all("rts_wild")[1].owner }, { 320 })
  arena.put(red, "farm", 20, 20):despawn()
  footman:despawn()
  t:ticks(20)
  t:equal(world.outcome(), nil)
  marshal:despawn()
  t:ticks(11)
  t:equal(world.outcome().team, 2)
end)

test("a player with no start can resign, and one with nothing at all is refused", function(t)
  t:start { setup = { map = OUTPOST, people = 2 } }
  t:command("resign", {})
  t:ticks(1)
  t:equal(world.outcome().team, 2)
  t:fails(function()
    t:start { setup = { map = OUTPOST, players = 3 } }
  end, "1 starts for 3 players")
end)

for name, seats in pairs {
  two_fords = 2,
  old_wood = 2,
  high_pass = 2,
  twin_isles = 2,
  crossroads = 4,
  black_mere = 4,
} do
  test(("%s seats %d, who are equally rich and start in peace"):format(name, seats), function(t)
    t:start { setup = { map = name, players = seats, people = seats } }
    local halls = lists.map(world.players(), arena.hall)
    local x, y = doorstep(halls[1])
    t:ok(riches(halls[1]).wood >= 10000 and riches(halls[1]).mines[2] < 80)
    for seat = 2, seats do
      t:equal(riches(halls[seat]), riches(halls[1]))
      t:equal(grid.reachable("ground", x, y, doorstep(halls[seat])), name ~= "twin_isles")
    end
    t:ticks(50)
    for _, player in ipairs(world.players()) do
      t:equal(player.journal.attacked, false)
    end
  end)
end
