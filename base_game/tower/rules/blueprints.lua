-- After each wave the player takes one of three blueprints: a room, a spell, or an improvement to what is built.
-- The offer waits through the build phase, so that it can be weighed against the coming wave.

local budget = require "tower.rules.budget"
local chance = require "core.rules.chance"
local lists = require "core.rules.lists"
local log = require "core.rules.log"
local pieces = require "tower.rules.pieces"
local research = require "tower.rules.research"
local run = require "tower.rules.run"
local waves = require "tower.rules.waves"

local saved = state { offer = {}, picks = 0, improvements = {} }

local blueprints = {}

trait "tower_improvement" {
  doc = "A blueprint that changes a figure of all that the player owns, each time that it is taken.",
  config = {
    field = field.text { required = true, doc = "The `trait.field` that it changes." },
    with = field.text { doc = "Only things with this trait are changed." },
    add = field.number { 0 },
    times = field.number { 1 },
    needs = field.text { "room", doc = "It is offered only while a piece with this trait stands." },
    most = field.integer { 2, min = 1, doc = "How often it can be taken." },
  },
}

blueprints.OFFERING = event "offering" {
  doc = "Blueprints are about to be offered. Change them, or how many may be taken.",
  fields = { blueprints = field.list { of = field.prototype {} }, picks = field.integer { 1 } },
}

---@return Prototype[] offer
---@return integer picks How many of them may still be taken.
function blueprints.offer()
  return saved.offer, saved.picks
end

---@param improvement Prototype
---@return integer times
function blueprints.taken(improvement)
  return saved.improvements[improvement] or 0
end

---@param kind Prototype
---@return boolean
local function is_wanted(kind)
  local improvement = kind.tower_improvement
  if improvement then
    return blueprints.taken(kind) < improvement.most and #pieces.all(improvement.needs) > 0
  end
  if research.allows(kind) then return false end
  if kind.tower_rare then return not kind.tower_rare.needs or research.allows(kind.tower_rare.needs) end
  return kind.locked.offered
end

---Draws an offer from the seed: a room, an improvement, and then anything.
---@param name string Offers with the same name are shuffled alike.
function blueprints.draw(name)
  local all = {}
  for _, trait in ipairs { "locked", "tower_rare", "tower_improvement" } do
    lists.extend(all, prototypes.with(trait))
  end
  local deck, drawn = lists.filter(chance.shuffled(all, chance.stream(name)), is_wanted), {}
  for index = 1, run.campaign().blueprints do
    local trait = ({ "piece", "tower_improvement" })[index]
    local kind = lists.find(deck, function(card)
      return trait and card[trait]
    end) or deck[1]
    lists.remove(deck, kind)
    drawn[#drawn + 1] = kind
  end
  local offer = emit(blueprints.OFFERING, { blueprints = drawn })
  saved.offer, saved.picks = offer.blueprints, #offer.blueprints > 0 and math.max(offer.picks, 0) or 0
end

---@param kind Prototype
function blueprints.grant(kind)
  local improvement = kind.tower_improvement
  if improvement then
    saved.improvements[kind] = blueprints.taken(kind) + 1
    world.players()[1]:modify_owned(improvement.field, {
      key = ("%s %d"):format(kind.name, saved.improvements[kind]),
      with = improvement.with,
      add = improvement.add,
      times = improvement.times,
    })
  else
    research.unlock(kind)
  end
  log.add(("Blueprint taken: %s."):format(kind.info.name), { colour = "lore" })
end

function blueprints.allow_another()
  saved.picks = saved.picks + 1
end

local function sell_the_rest()
  budget.earn(saved.picks * run.campaign().blueprint_gold)
  saved.offer, saved.picks = {}, 0
end

command "take_blueprint" {
  doc = "Takes one of the blueprints on offer. It cannot be undone.",
  args = { blueprint = field.prototype { required = true } },
  check = run.only_in("build", function(args)
    if saved.picks == 0 or not lists.contains(saved.offer, args.blueprint) then
      return "not_offered", "That is not on offer."
    end
    return nil
  end),
  apply = function(_, args)
    lists.remove(saved.offer, args.blueprint)
    saved.picks = saved.picks - 1
    blueprints.grant(args.blueprint)
    if saved.picks == 0 or #saved.offer == 0 then sell_the_rest() end
    emit(pieces.CHANGED, {})
  end,
}

command "sell_blueprints" {
  doc = "Takes gold in place of a blueprint, as starting the wave does.",
  check = run.only_in("build", function()
    if saved.picks == 0 then return "not_offered", "That is not on offer." end
    return nil
  end),
  apply = function()
    sell_the_rest()
    emit(pieces.CHANGED, {})
  end,
}

on(run.PHASE_BEGAN, function(began)
  if began.phase == "attack" then sell_the_rest() end
end)

on(waves.CLEARED, function(wave)
  if world.setup().map then blueprints.draw("blueprints " .. wave.number) end
end)

return blueprints
