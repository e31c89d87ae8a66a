-- The first two missions, by clicks and keys alone, as their hints say.

local dialogue = require "core.rules.dialogue"
local lists = require "core.rules.lists"
local objectives = require "core.rules.objectives"
local places = require "core.rules.places"
local play = require "marches.tests.lib.play"

local function click(t, place, button)
  local x, y = places.cell(place)
  t:click(x, y, button)
end

local function box(t, place)
  local x, y = places.cell(place)
  t:drag(x - 6, y, x + 6, y)
end

local function march_on(t, place)
  t:key "q"
  t:key "a"
  click(t, place)
end

local function begin(t, mission, title)
  t:start { seed = 1, setup = { mission = mission } }
  t:ticks(1)
  t:shows(title)
  t:press "Begin"
  t:ticks(1)
end

local function build(t, worker, name, x, y)
  t:wait(100, function()
    return not worker:suspended()
  end)
  click(t, worker)
  t:press "Build"
  t:press(name)
  t:click(x, y)
end

test("the lesson is won by following its hints", function(t)
  begin(t, 1, "The Dark Beacon")
  t:shows "Drag a box"
  t:key "enter"
  box(t, "maren")
  t:equal(#t.me.selection, 4)
  click(t, "village", "right")
  play.until_objective(t, "village", "done", 400)
  t:shows "Brother Wick"
  for _ = 1, 2 do
    t:press "Go on"
    t:ticks(2)
  end
  t:shows "Dig 400 gold"
  local workers = places.things "villagers"
  for index, worker in ipairs(workers) do
    click(t, worker)
    click(t, index <= 2 and "mine" or "trees", "right")
  end
  t:wait(900, function()
    return holds "rts:stock" { gold = 400, wood = 200 }
  end)
  build(t, workers[3], "Farm", 23, 18)
  build(t, workers[4], "Barracks", 19, 19)
  play.until_objective(t, "build", "done", 600)
  t:wait(600, function()
    return holds "rts:stock" { gold = 540 }
  end)
  t:click(19, 19)
  for _ = 1, 4 do
    t:press "Footman"
  end
  play.until_objective(t, "scouts", "open", 600)
  march_on(t, "green")
  play.until_objective(t, "camp", "open", 600)
  while objectives.status "camp" == "open" and not world.outcome() do
    march_on(t, "camp")
    t:ticks(200)
  end
  t:key "q"
  click(t, "hilltop", "right")
  t:wait(600, world.outcome)
  t:shows "Harrow's beacon burns"
  t:shows "Next mission"
end)

for _, way in ipairs { "Take the ford", "Take the hill road" } do
  test("the escort is won by keeping beside it: " .. way, function(t)
    begin(t, 2, "The Long Road")
    while not world.outcome() do
      local line = dialogue.current()
      if line and line.choices then t:press(way) end
      local fighting = lists.find(world.all "soldier", function(unit)
        return unit.team == 1 and unit.weapon.target
      end)
      if not fighting then march_on(t, "wick") end
      t:ticks(30)
    end
    t:shows "The ember has reached Stonebridge."
    t:equal(holds "core:alive" { who = "ogres" }, way == "Take the ford")
  end)
end

test("the journal has what was said", function(t)
  begin(t, 1, "The Dark Beacon")
  t:ticks(200)
  t:hides "Mind the wolves"
  t:press "Journal"
  t:shows "Mind the wolves"
end)
