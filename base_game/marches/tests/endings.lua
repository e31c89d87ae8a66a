local countdowns = require "core.rules.countdowns"
local objectives = require "core.rules.objectives"
local play = require "marches.tests.lib.play"

for mission = 1, 6 do
  test("the bot wins mission " .. mission, function(t)
    play.bot_wins(t, mission, mission)
  end)
end

local function is_lost(t, most, reason)
  local outcome = t:wait(most, world.outcome)
  t:equal(outcome.result, "lost")
  t:ok(outcome.text:find(reason, 1, true), outcome.text)
end

for mission, reason in pairs { [2] = "Wick fell", [3] = "Town Hall has fallen" } do
  test("the enemy wins mission " .. mission .. " against a player who does nothing", function(t)
    t:start { seed = 1, setup = { mission = mission } }
    is_lost(t, 9000, reason)
    t:equal(objectives.all()[1].status, "failed")
  end)
end

-- Sitting each of these out would take longer than all the other tests, so the timer is cut short.
for mission, reason in pairs { [1] = "Night fell", [4] = "Dawn came", [5] = "tide turned", [6] = "has landed" } do
  test("mission " .. mission .. " has a deadline that runs while the player does nothing", function(t)
    t:start { seed = 1, setup = { mission = mission } }
    local deadline = t:wait(world.ticks(70), function()
      return countdowns.all()[1]
    end)
    countdowns.start(deadline.name, deadline.text, 1)
    is_lost(t, world.ticks(1), reason)
  end)
end
