-- The bot. Each second its tasks carry on, its advisors propose more, and its personality weighs what they propose.

local counters = require "rts.bot.counters"
local crews = require "rts.bot.crews"
local lists = require "core.rules.lists"
local purse = require "rts.rules.purse"
local take_survey = require "rts.bot.survey"

local ADVISORS = {
  require "rts.bot.advisors.economy",
  require "rts.bot.advisors.army",
  require "rts.bot.advisors.expansion",
  require "rts.bot.advisors.defence",
  require "rts.bot.advisors.scouting",
  require "rts.bot.advisors.heroes",
  require "rts.bot.advisors.navy",
}

---@class rts.Task
---@field kind string A key of `TASKS`.
---@field concern string The weight of the personality that applies to it.
---@field urgency number About 0.5 for routine, and 2 for an emergency.
---@field key? any No two tasks with one key run at once.
---@field item? Prototype What it buys.
---@field units? Entity[] Those that it has claimed.
---@field [string] any

---@class rts.TaskKind
---@field start fun(task: rts.Task, survey: rts.Survey): boolean Returns whether it could.
---@field carry_on? fun(task: rts.Task, survey: rts.Survey): boolean Returns whether there is more to do.

---@type table<string, rts.TaskKind>
local TASKS = {
  attack = require "rts.bot.tasks.attack",
  construct = require "rts.bot.tasks.construct",
  defend = require "rts.bot.tasks.defend",
  ferry = require "rts.bot.tasks.ferry",
  fortify = require "rts.bot.tasks.fortify",
  labour = require "rts.bot.tasks.labour",
  mend = require "rts.bot.tasks.mend",
  produce = require "rts.bot.tasks.produce",
  raid = require "rts.bot.tasks.raid",
  scout = require "rts.bot.tasks.scout",
  sorcery = require "rts.bot.tasks.sorcery",
}

--- Even a concern with no weight counts for this much.
local BASE_WEIGHT = 0.5

---@param doc string
---@return any
local function weight(doc)
  return field.number { 0.5, min = 0, max = 1, doc = doc }
end

trait "personality" {
  doc = "How a bot weighs its advisors.",
  config = {
    economy = weight "How many workers it wants.",
    army = weight "How much it puts troops before other things.",
    expansion = weight "How early it builds halls at new mines.",
    defence = weight "How many towers it builds, and how readily it comes home.",
    scouting = weight "How often it sends out a scout.",
    aggression = weight "How small an army it will attack with.",
    technology = weight "How early it wants better buildings and upgrades.",
  },
}

---@param survey rts.Survey
---@return rts.Task[] proposals Best first.
local function take_advice(survey)
  local proposals = {}
  ---@param task rts.Task
  local function propose(task)
    task.score = task.urgency * (BASE_WEIGHT + survey.nature[task.concern])
    proposals[#proposals + 1] = task
  end
  for _, advise in ipairs(ADVISORS) do
    advise(survey, propose)
  end
  table.sort(proposals, function(a, b)
    return a.score > b.score
  end)
  return proposals
end

--- Starts what can be paid for. What cannot is saved up for, at the expense of everything that is wanted less.
---@param survey rts.Survey
---@param proposals rts.Task[]
local function decide(survey, proposals)
  local tasks, running = survey.mind.tasks, {}
  local gold, wood = survey.player.purse.gold, survey.player.purse.wood
  for _, task in ipairs(tasks) do
    running[task.key] = true
  end
  for _, task in ipairs(proposals) do
    local kind, price =
      TASKS[task.kind], task.item and task.item.price and purse.price(survey.player, task.item)
    task.key, task.units = task.key or task.kind, {}
    if not running[task.key] then
      local affordable = not price or price.gold <= math.max(gold, 0) and price.wood <= math.max(wood, 0)
      local started = affordable and kind.start(task, survey)
      if price and (started or not affordable and survey.mind.earning) then
        gold, wood = gold - price.gold, wood - price.wood
      end
      running[task.key] = started
      if started and kind.carry_on then table.insert(tasks, task) end
    end
  end
end

bot "general" {
  doc = "Plays any faction by its seat's personality, and sees only what its fog allows.",
  state = {
    tasks = {},
    visited = {},
    tried = {},
    earning = true,
    last_scout = 0,
    last_attack = 0,
    feared = 0,
    no_site = {},
    no_trees = 0,
    scouted = {},
  },
  every = 10,
  think = function(self, player)
    for _, task in ipairs(self.tasks) do
      task.units = lists.filter(task.units, function(unit)
        return crews.obeys(player, unit)
      end)
    end
    local survey = take_survey(player, self)
    if not survey then return end
    counters.note(survey)
    self.tasks = lists.filter(self.tasks, function(task)
      return TASKS[task.kind].carry_on(task, survey)
    end)
    decide(survey, take_advice(survey))
  end,
}
