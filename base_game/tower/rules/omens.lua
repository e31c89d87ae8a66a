-- The branching map. Each wave has up to three omens, and the one that the player follows decides what comes with it:
-- a plain fight, elites that guard a relic, a shop, a dilemma, or at the end the boss.

local blueprints = require "tower.rules.blueprints"
local budget = require "tower.rules.budget"
local chance = require "core.rules.chance"
local lists = require "core.rules.lists"
local prices = require "tower.rules.prices"
local relics = require "tower.rules.relics"
local research = require "tower.rules.research"
local run = require "tower.rules.run"
local waves = require "tower.rules.waves"
local wizard = require "tower.rules.wizard"

---@class tower.Node
---@field omen Prototype
---@field lane integer
---@field leads_to integer[] Lanes of the next stage.

local LANES = { 1, 2, 3 }
local MIDDLE = 2

local saved = state { stages = {}, lanes_taken = {}, wares = {} }

local omens = {}

trait "omen" {
  doc = "A kind of place on the map.",
  config = {
    weight = field.number { 1, min = 0, doc = "How often it is drawn." },
    from_wave = field.integer { 2, min = 1 },
    ends = field.choice {
      of = { "first", "last" },
      doc = "It is the one omen of the first wave, or of the last.",
    },
    brings = field.list {
      of = field.record {
        fields = {
          enemy = field.prototype { with = "enemy", required = true },
          per_wave = field.number {
            0,
            min = 0,
            doc = "Times the wave's number, rounded up; at least 1 comes.",
          },
        },
      },
    },
    relic = field.boolean { false, doc = "Clearing its wave wins a relic." },
    sells = field.integer { 0, min = 0, doc = "How many relics it offers." },
    choices = field.list {
      of = field.record {
        fields = {
          text = field.text { required = true },
          gold = field.integer { 0 },
          lore = field.integer { 0 },
          relic = field.boolean { false },
          blueprint = field.boolean { false, doc = "One more of the blueprints on offer may be taken." },
          health = field.integer { 0, doc = "Added to the wizard's, for good." },
          angers = field.prototype { with = "enemy", doc = "One of these joins the wave." },
        },
      },
      doc = "For a dilemma. Let one of them cost nothing.",
    },
  },
}

---@param wave integer
---@return tower.Node[]
local function draw_stage(wave)
  local last = run.campaign().waves
  local ends = wave == 1 and "first" or wave == last and "last" or nil
  local pool = lists.filter(prototypes.with "omen", function(kind)
    return kind.omen.ends == ends and (ends or kind.omen.from_wave <= wave)
  end)
  return lists.map(ends and { MIDDLE } or LANES, function(lane)
    local omen = chance.weighted(pool, function(kind)
      -- Every node leads to the middle lane, so nobody is ever forced to meet elites.
      return lane == MIDDLE and kind.omen.relic and 0 or kind.omen.weight
    end)
    -- Each choice is between different things.
    lists.remove(pool, omen)
    local fork = lane == MIDDLE and ({ 1, 3 })[math.random(2)] or MIDDLE
    local leads_to = wave + 1 == last and { MIDDLE }
      or ends and LANES
      or { math.min(lane, fork), math.max(lane, fork) }
    return omen and { omen = omen, lane = lane, leads_to = lists.copy(leads_to) }
  end)
end

---Draws the map from the seed.
function omens.cast()
  for wave = 1, run.campaign().waves do
    saved.stages[wave] = draw_stage(wave)
  end
  saved.lanes_taken = { MIDDLE }
end

---@return tower.Node[][] stages By wave; none in a run without the map.
function omens.stages()
  return saved.stages
end

---@param wave integer
---@return tower.Node? node The one that was followed.
function omens.followed(wave)
  return lists.find(saved.stages[wave] or {}, function(node)
    return node.lane == saved.lanes_taken[wave]
  end)
end

---@return tower.Node[] nodes Those that can be followed to the coming wave.
function omens.ahead()
  local here = omens.followed(run.wave() - 1)
  return lists.filter(here and saved.stages[run.wave()] or {}, function(node)
    return here and lists.contains(here.leads_to, node.lane)
  end)
end

---@param omen Prototype
---@param wave integer
---@return { kind: Prototype, count: integer }[]
function omens.escort(omen, wave)
  return lists.map(omen.omen.brings, function(entry)
    return { kind = entry.enemy, count = math.max(math.ceil(entry.per_wave * wave), 1) }
  end)
end

---@return Prototype? omen That of the wave being fought or built for.
function omens.current()
  local node = omens.followed(run.wave())
  return node and node.omen
end

---@return Prototype? omen That of the last wave, which names the boss.
function omens.last()
  local node = (saved.stages[#saved.stages] or {})[1]
  return node and node.omen
end

---@return Prototype[] relics What the shop has left.
function omens.wares()
  return saved.wares
end

on(run.ADVANCING, function(advance)
  if advance.phase == "build" and #omens.ahead() > 0 then advance.phase = "map" end
end)

on(waves.CLEARED, function()
  local omen = omens.current()
  if omen and omen.omen.relic then relics.grant_any() end
end)

command "follow" {
  doc = "Chooses the omen of the coming wave.",
  args = { lane = field.integer { required = true } },
  check = run.only_in("map", function(args)
    for _, node in ipairs(omens.ahead()) do
      if node.lane == args.lane then return nil end
    end
    return "no_path", "No path leads there from here."
  end),
  apply = function(_, args)
    saved.lanes_taken[run.wave()] = args.lane
    local omen = assert(omens.current())
    for _, entry in ipairs(omens.escort(omen, run.wave())) do
      waves.reinforce(entry.kind, entry.count)
    end
    saved.wares = relics.draw(omen.omen.sells)
    run.enter(#omen.omen.choices > 0 and "dilemma" or omen.omen.sells > 0 and "shop" or "build")
  end,
}

command "buy" {
  args = { relic = field.prototype { with = "relic", required = true } },
  check = run.only_in("shop", function(args)
    if not lists.contains(saved.wares, args.relic) then
      return "not_for_sale", "That is not for sale here."
    end
    return budget.refusal(prices.relic(args.relic))
  end),
  apply = function(_, args)
    budget.earn(-prices.relic(args.relic))
    lists.remove(saved.wares, args.relic)
    relics.grant(args.relic)
  end,
}

command "leave_shop" {
  check = run.only_in "shop",
  apply = function()
    run.enter "build"
  end,
}

command "choose" {
  doc = "Answers a dilemma.",
  args = { choice = field.integer { required = true } },
  check = run.only_in("dilemma", function(args)
    local choice = assert(omens.current()).omen.choices[args.choice]
    if not choice then return "no_such_choice", "That is not one of the choices." end
    if research.lore() + choice.lore < 0 then return "no_lore", "You have too little lore." end
    return budget.refusal(-choice.gold)
  end),
  apply = function(_, args)
    local choice = assert(omens.current()).omen.choices[args.choice]
    budget.earn(choice.gold)
    research.earn(choice.lore)
    if choice.relic then relics.grant_any() end
    if choice.blueprint then blueprints.allow_another() end
    if choice.health ~= 0 and wizard.get():alive() then
      wizard.get():modify("health.max", { add = choice.health, min = 1 })
    end
    if choice.angers then waves.reinforce(choice.angers, 1) end
    run.enter "build"
  end,
}

return omens
