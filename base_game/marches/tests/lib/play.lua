local dialogue = require "core.rules.dialogue"
local objectives = require "core.rules.objectives"
local places = require "core.rules.places"

local play = {}

--- Starts a mission, and passes its briefing for everyone.
function play.begin(t, setup, progress)
  t:start { seed = 1, setup = setup, progress = progress }
  t:ticks(1)
  for _, player in ipairs(world.players()) do
    if not player.seat.bot then t:command("core:reply", { line = dialogue.current().number }, player) end
  end
  t:ticks(1)
  return places.things("maren")[1]
end

function play.until_objective(t, name, status, most)
  t:wait(most, function()
    return objectives.status(name) == status
  end)
end

--- The bot wins on normal, and leaves no objective that had to be done.
function play.bot_wins(t, mission, seed)
  t:start { seed = seed, setup = { mission = mission } }
  t:bots()
  local outcome = t:wait(9000, world.outcome)
  t:equal({ outcome.result, outcome.mission }, { "won", mission }, outcome.text)
  for _, objective in ipairs(objectives.all()) do
    t:ok(objective.optional or objective.status == "done", objective.name)
  end
end

return play
