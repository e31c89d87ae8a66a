local campaign = require "core.rules.campaign"
local campaign_view = require "core.view.campaign"
local objectives = require "core.rules.objectives"
local places = require "core.rules.places"

local saved = state { heard = {}, answer = false }

layer "rock" {}
navigation "walk" { blocked_by = { "rock" } }
prototype "walker" {
  info = { name = "Walker" },
  health = { max = 10 },
  mover = { navigation = "walk", speed = 20 },
}
prototype "arrow" {}

local FORD = map "ford" { file = "tests/lib/ford.json" }

local AMBUSH = script "ambush" {
  map = "ford",
  run = function()
    act "objective" { objective = "cross", text = "Cross the ford", at = "ford" }
    wait_for(when "enters" { who = "hero", region = "ford" }, "ford")
    wait(world.ticks(5), "lull")
    act "spawn" { what = "walker", count = 3, at = "woods", seat = 7, name = "raiders" }
    wait_for(act "say" { who = "walker", text = "Ambush!" }, "cry")
    wait_until(function()
      return not holds "alive" { who = "raiders" }
    end, "fight")
    act "complete" { objective = "cross" }
    act "win" { text = "Across." }
  end,
}

for _, name in ipairs { "entered", "left" } do
  on(name, function(data, entity)
    table.insert(saved.heard, entity.prototype.short .. " " .. name .. " " .. data.region)
  end)
end

local function lay()
  grid.resize(FORD.width, FORD.height)
  for _, thing in ipairs(FORD.things) do
    places.name(world.spawn(thing.prototype, { x = thing.x, y = thing.y, team = thing.team }), thing.name)
  end
  places.open(FORD)
  return places.things("hero")[1]
end

test("a match that uses none of it saves none of it", function(t)
  t:ticks(3)
  local kept = t:state "core"
  for _, key in ipairs { "open_map", "names", "objectives", "hint", "countdowns", "dialogue", "variables" } do
    t:equal(kept[key], nil, key)
  end
  t:hides "Objectives"
end)

test("the ambush at the ford, from first to last", function(t)
  local hero = lay()
  t:ticks(1)
  t:shows "Cross the ford"
  world.spawn("walker", { x = 8, y = 0 })
  t:ticks(world.ticks(6))
  t:equal(places.things "raiders", {}, "only the hero springs it")
  hero:set_position(8, 1)
  t:ticks(world.ticks(5))
  t:equal(places.things "raiders", {})
  t:ticks(1)
  t:equal(#places.inside "woods", 3)
  t:equal(places.things("raiders")[1].team, 7)
  t:shows "Ambush!"
  t:press "Go on"
  t:hides "Ambush!"
  act "damage" { who = "raiders", amount = 10 }
  t:ticks(2)
  t:equal(objectives.status "cross", "done")
  t:equal(world.outcome(), { result = "won", text = "Across." })
end)

test(
  "a region of several rectangles is entered and left once, and not by who starts in it or dies in it",
  function(t)
    local hero = lay()
    for _, cell in ipairs { { 1, 2 }, { 9, 1 }, { 9, 2 }, { 11, 3 }, { 12, 3 }, { 17, 6 } } do
      hero:set_position(cell[1], cell[2])
      t:ticks(1)
    end
    hero:despawn()
    t:ticks(1)
    t:equal(
      saved.heard,
      { "walker left camp", "walker entered ford", "walker left ford", "walker entered woods" }
    )
  end
)

test("with nobody named, a trigger is not about missiles", function(t)
  lay()
  world.spawn("arrow", { x = 8, y = 1 })
  t:equal(holds "inside" { region = "ford" }, false)
  t:equal(holds "inside" { region = "ford", kind = "arrow" }, true)
  t:equal(holds "inside" { region = "camp", team = 2 }, false)
  t:equal(holds "inside" { region = "camp", team = 1 }, true)
end)

test("closing a map stops its scripts, and opening it starts them afresh", function(t)
  lay()
  t:ticks(5)
  t:equal(#AMBUSH:running(), 1)
  places.open(FORD)
  t:equal(#AMBUSH:running(), 0)
  t:ticks(1)
  t:equal(#AMBUSH:running(), 1)
  places.close()
  t:ticks(2)
  t:equal(#AMBUSH:running(), 0)
end)

test("slips are named", function(t)
  lay()
  for text, slip in pairs {
    ['no region "frod"'] = function()
      return holds "inside" { region = "frod" }
    end,
    ['did you mean "text"'] = function()
      act "say" { txet = "Hello" }
    end,
    ['there is no action "sya"'] = function()
      act "sya" {}
    end,
    ["the name of a region or a thing"] = function()
      act "look" { at = 3 }
    end,
  } do
    t:fails(slip, text)
  end
end)

local QUESTION = script "question" {
  run = function()
    act "say" { text = "First" }
    saved.answer =
      wait_for(act "ask" { text = "Which way?", choices = { "Left", "Right", "Back" }, default = 3 })
  end,
}

test("lines take turns, each waits for every person, and the first answer counts", function(t)
  t:seat(2, { name = "Bo" })
  local other = world.players()[2]
  QUESTION:start()
  t:key "enter"
  t:ticks(2)
  t:hides "First"
  t:hides "Which way?"
  t:refused("reply", { line = 2, answer = 1 }, "too_late", other)
  t:command("reply", { line = 1 }, other)
  t:ticks(1)
  t:refused("reply", { line = 2 }, "no_such_answer")
  t:refused("reply", { line = 2, answer = 4 }, "no_such_answer")
  t:press "Right"
  t:refused("reply", { line = 2, answer = 1 }, "too_late", other)
  t:ticks(1)
  t:equal(saved.answer, 2)
end)

test("a question that nobody answers takes its default", function(t)
  QUESTION:start()
  t:ticks(world.ticks(40))
  t:equal(saved.answer, 3)
end)

test("a briefing pauses one machine until it is passed", function(t)
  local briefing = act "brief" { title = "The Ford", text = "Cross it.", who = "walker" }
  t:shows "The Ford"
  t:equal(t.me.paused, true)
  t:press "Begin"
  t:equal(t.me.paused, false)
  t:ticks(1)
  t:equal(briefing:alive(), false)
end)

local RACE = script "race" {
  run = function()
    saved.answer =
      wait_any { late = when "timer_ends" { timer = "tide" }, told = when "signalled" { signal = "go" } }
  end,
}

test("a timer is shown, runs out once, and starts over under the same name", function(t)
  RACE:start()
  act "timer" { timer = "other", text = "Other", seconds = 1 }
  act "timer" { timer = "tide", text = "High tide", seconds = 5 }
  t:ticks(world.ticks(4))
  act "timer" { timer = "tide", text = "High tide", seconds = 65 }
  t:ticks(world.ticks(4))
  t:shows "High tide  1:01"
  t:equal(saved.answer, false)
  t:ticks(world.ticks(61))
  t:equal(saved.answer, "late")
  t:hides "High tide"
end)

test("a stopped timer never runs out, and a signal is heard by name", function(t)
  RACE:start()
  act "timer" { timer = "tide", text = "High tide", seconds = 1 }
  act "stop_timer" { timer = "tide" }
  act "signal" { signal = "stay" }
  t:ticks(world.ticks(2))
  t:equal(saved.answer, false)
  act "signal" { signal = "go" }
  t:equal(saved.answer, "told")
end)

test("an objective ends once", function(t)
  act "complete" { objective = "cross" }
  t:ok(holds "objective" { objective = "cross", is = "hidden" })
  act "objective" { objective = "cross", text = "Cross", optional = true }
  t:shows "Cross (optional)"
  act "fail" { objective = "cross" }
  act "complete" { objective = "cross" }
  t:ok(holds "objective" { objective = "cross", is = "failed" })
end)

test("variables start at 0", function(t)
  act "add" { variable = "carts", value = 2 }
  t:ok(holds "variable" { variable = "carts", is = "exactly", value = 2 })
  act "set" { variable = "carts", value = 0 }
  t:equal(holds "variable" { variable = "carts" }, false)
end)

test("a revealed place is in sight for its time, and then stays explored", function(t)
  lay()
  act "reveal" { at = "woods", radius = 2, seconds = 1 }
  t:ok(grid.visible(1, 17, 6))
  t:ticks(world.ticks(1))
  t:equal({ grid.visible(1, 17, 6), grid.explored(1, 17, 6), grid.explored(1, 9, 1) }, { false, true, false })
end)

test(
  "the camera's steps reach the screen with no fault, and go nowhere for a thing that has gone",
  function(t)
    lay():despawn()
    act "look" { at = "hero" }
    act "look" { at = "woods" }
    act "shake" {}
    act "objective" { objective = "find", text = "Find her", at = "hero" }
    t:shows "Find her"
    t:hides "Look"
  end
)

local kept = progress(campaign.PROGRESS)
local WON = award "won"(campaign.AWARD)
-- Out of order, as when the editor has added an earlier one to the end of a file.
local TWO = prototype "two" { info = { name = "Two" }, core_mission = { after = { "one" } } }
local ONE = prototype "one" { info = { name = "One" }, core_mission = {} }

panel "missions" {
  view = function()
    return campaign_view(kept, {
      choose = function(me, number)
        me.chosen = number
      end,
    })
  end,
}

test("winning unlocks the next mission, carries into it, and keeps the best rank", function(t)
  t:equal(campaign.next(kept), ONE)
  t:shows "Locked"
  earn(WON, { mission = ONE, rank = 3, carried = { level = 2 } })
  earn(WON, { mission = ONE, rank = 1, carried = { level = 4 } })
  t:start { progress = t:progress() }
  t:equal(campaign.next(kept), TWO)
  t:equal(campaign.victory(kept, ONE).rank, 3)
  t:equal(campaign.carried_into(kept, TWO), { level = 4 })
  t:equal(campaign.carried_into(kept, ONE), nil)
  t:press "2. Two"
  t:equal(t.me.chosen, 2)
end)
