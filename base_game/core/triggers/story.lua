-- Triggers that tell the story: dialogue, objectives, timers and the end.
-- translate: no

local countdowns = require "core.rules.countdowns"
local dialogue = require "core.rules.dialogue"
local ending = require "core.rules.ending"
local objectives = require "core.rules.objectives"

local TEXT = field.text { required = true }
local SPEAKER = field.prototype { with = "info", doc = "With none, the narrator." }

action "say" {
  sentence = "{who} says {text}",
  group = "Story",
  fields = { who = SPEAKER, text = TEXT },
  waits = true,
  run = dialogue.say,
}

action "ask" {
  sentence = "{who} asks {text} with the answers {choices}",
  doc = "It gives the number of the first answer that any player chooses.",
  group = "Story",
  fields = {
    who = SPEAKER,
    text = TEXT,
    choices = field.list { { "Yes", "No" }, of = field.text {} },
    default = field.integer { 1, min = 1, doc = "The answer if nobody gives one in time." },
  },
  waits = true,
  gives = "answer",
  run = dialogue.say,
}

action "brief" {
  sentence = "Show the briefing {title}: {text}",
  doc = "A match on one machine is paused while it is read.",
  group = "Story",
  fields = { title = TEXT, text = TEXT, who = SPEAKER },
  waits = true,
  run = dialogue.say,
}

action "hint" {
  sentence = "Show the hint {text}",
  doc = "It stays under the objectives until the next hint. One with no text takes it away.",
  group = "Story",
  fields = { text = field.text {} },
  run = function(args)
    objectives.set_hint(args.text)
  end,
}

for result, sentence in pairs { won = "Win, saying {text}", lost = "Lose, saying {text}" } do
  action(result == "won" and "win" or "lose") {
    sentence = sentence,
    group = "Story",
    fields = { text = field.text {} },
    run = function(args)
      ending.conclude(result, args.text)
    end,
  }
end

---@param role string?
---@return any
local function objective(role)
  return field.name { kind = "objective", role = role, required = true }
end

action "objective" {
  sentence = "Show the objective {objective}: {text}",
  doc = "Showing it again changes its text and its mark.",
  group = "Objectives",
  fields = {
    objective = objective "opens",
    text = TEXT,
    at = field.place { doc = "Where it is marked on the map." },
    optional = field.boolean { false },
  },
  run = function(args)
    objectives.show(args.objective, args)
  end,
}

action "complete" {
  sentence = "Complete the objective {objective}",
  group = "Objectives",
  fields = { objective = objective "closes" },
  run = function(args)
    objectives.close(args.objective, "done")
  end,
}

action "fail" {
  sentence = "Fail the objective {objective}",
  group = "Objectives",
  fields = { objective = objective() },
  run = function(args)
    objectives.close(args.objective, "failed")
  end,
}

condition "objective" {
  sentence = "The objective {objective} is {is}",
  group = "Objectives",
  fields = {
    objective = objective(),
    is = field.choice { "done", of = { "hidden", "open", "done", "failed" } },
  },
  test = function(args)
    return objectives.status(args.objective) == args.is
  end,
}

trigger_event "objective_done" {
  sentence = "The objective {objective} is completed",
  group = "Objectives",
  fields = { objective = objective() },
  event = "objective_changed",
  matches = function(args, data)
    return data.objective == args.objective and data.status == "done"
  end,
}

local TIMER = field.name { kind = "timer", required = true }

action "timer" {
  sentence = "Start the timer {timer} of {seconds} seconds, shown as {text}",
  group = "Timers",
  fields = {
    timer = field.name { kind = "timer", role = "makes", required = true },
    seconds = field.number { 60, min = 0 },
    text = TEXT,
  },
  run = function(args)
    countdowns.start(args.timer, args.text, args.seconds)
  end,
}

action "stop_timer" {
  sentence = "Stop the timer {timer}",
  group = "Timers",
  fields = { timer = TIMER },
  run = function(args)
    countdowns.stop(args.timer)
  end,
}

trigger_event "timer_ends" {
  sentence = "The timer {timer} runs out",
  group = "Timers",
  fields = { timer = TIMER },
  event = "ran_out",
  matches = function(args, data)
    return data.timer == args.timer
  end,
}
