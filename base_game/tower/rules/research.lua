-- Lore, the second currency, and the research that it buys. Research is part of the draft, so it can be undone.

local draft = require "tower.rules.draft"
local lists = require "core.rules.lists"
local pieces = require "tower.rules.pieces"
local prices = require "tower.rules.prices"
local run = require "tower.rules.run"
local soldiers = require "tower.rules.soldiers"
local waves = require "tower.rules.waves"
local wizard = require "tower.rules.wizard"

local research = {}

trait "research" {
  doc = "Can be studied, to unlock whatever names it in `locked`.",
  config = { lore = field.integer { 1, min = 0, doc = "Its price." } },
}

trait "locked" {
  doc = "A piece or a spell that must be researched first, or taken as a blueprint.",
  config = {
    by = field.prototype { with = "research", required = true },
    offered = field.boolean { true, doc = "Whether it is ever offered as a blueprint of its own." },
    brings = field.list { of = field.prototype {}, doc = "What its blueprint unlocks too." },
  },
}

trait "tower_rare" {
  doc = "A piece or a spell that is had only as a blueprint.",
  config = { needs = field.prototype { doc = "It is offered only once this can be built." } },
}

trait "learning" {
  doc = "What the wizard knows.",
  config = { per_wave = field.integer { 1, min = 0, doc = "Lore for each wave cleared." } },
  state = {
    lore = field.integer { 0 },
    known = field.list { of = field.prototype { with = "research" } },
    blueprints = field.list {
      of = field.prototype {},
      doc = "The pieces and spells that he has without research.",
    },
  },
}

trait "archive" {
  doc = "A slot whose occupants find lore.",
  config = { lore = field.integer { 1, min = 0, doc = "For each one who is there when a wave is cleared." } },
}

local IGNORANCE = { lore = 0, per_wave = 0, known = {}, blueprints = {} }

---@return table learning
local function learning()
  return wizard.get().learning or IGNORANCE
end

---@return integer
function research.lore()
  return learning().lore
end

---@param amount integer
function research.earn(amount)
  local mage = wizard.get()
  if mage.learning and mage:alive() then mage.learning.lore = research.lore() + amount end
end

---@param subject Prototype
---@return boolean
function research.known(subject)
  return lists.contains(learning().known, subject)
end

---@param thing Prototype
---@return boolean
function research.allows(thing)
  if not (thing.locked or thing.tower_rare) or thing.locked and research.known(thing.locked.by) then
    return true
  end
  return lists.contains(learning().blueprints, thing)
end

---Allows a piece or a spell for good, with no research.
---@param thing Prototype
function research.unlock(thing)
  local mage = wizard.get()
  if not (mage.learning and mage:alive()) then return end
  table.insert(mage.learning.blueprints, thing)
  lists.extend(mage.learning.blueprints, thing.locked and thing.locked.brings or {})
end

---@param subject Prototype
---@return integer lore Each subject that is known makes the next dearer.
function research.price(subject)
  return (prices.of(subject, subject.research.lore + run.campaign().study_surcharge * #learning().known))
end

---A command's refusal, if the thing is still locked.
---@param thing Prototype
---@return string? code
---@return string? message
function research.refusal(thing)
  if research.allows(thing) then return nil end
  if not thing.locked then return "locked", "You do not have that blueprint." end
  return "locked", ("Research %s first."):format(thing.locked.by.info.name)
end

prototype "needs_research" { building_rule = { judge = research.refusal } }

command "study" {
  doc = "Spends lore on a subject.",
  args = { subject = field.prototype { with = "research", required = true } },
  check = run.only_in("build", function(args)
    if research.known(args.subject) then return "known", "The wizard knows this already." end
    local short = research.price(args.subject) - research.lore()
    if short > 0 then return "no_lore", ("You need %d more lore."):format(short) end
    return nil
  end),
  apply = function(_, args)
    local known, price = lists.copy(learning().known), research.price(args.subject)
    known[#known + 1] = args.subject
    draft.edit(function()
      draft.set(wizard.get(), "learning", "known", known)
      draft.set(wizard.get(), "learning", "lore", research.lore() - price)
    end)
  end,
}

on(waves.CLEARED, function()
  research.earn(learning().per_wave)
  for _, room in ipairs(pieces.all "archive") do
    local found, x, y = room.archive.lore * #soldiers.present(room), room:position()
    research.earn(found)
    if found > 0 then cue("core:number", x, y, { text = ("+%d lore"):format(found), colour = "lore" }) end
  end
end)

return research
