-- Relics: lasting boosts to all that the player owns.

local chance = require "core.rules.chance"
local lists = require "core.rules.lists"
local log = require "core.rules.log"

local saved = state { relics = {} }

local relics = {}

trait "relic" {
  doc = "Is won from elites and sold in shops, once in a run.",
  config = {
    price = field.integer { 20, min = 0 },
    field = field.text { required = true, doc = "The `trait.field` that it changes." },
    with = field.text { doc = "Only things with this trait are changed." },
    add = field.number { 0 },
    times = field.number { 1 },
  },
}

---@return Prototype[]
function relics.owned()
  return saved.relics
end

---@param count integer
---@return Prototype[] drawn Up to so many that are not owned.
function relics.draw(count)
  local unowned = lists.filter(prototypes.with "relic", function(relic)
    return not lists.contains(saved.relics, relic)
  end)
  return { unpack(chance.shuffled(unowned), 1, math.min(count, #unowned)) }
end

---@param found Prototype
function relics.grant(found)
  local relic = found.relic
  table.insert(saved.relics, found)
  world
    .players()[1]
    :modify_owned(relic.field, { key = found.name, with = relic.with, add = relic.add, times = relic.times })
  log.add(("%s: %s"):format(found.info.name, found.info.description), { colour = "lore" })
end

function relics.grant_any()
  local found = relics.draw(1)[1]
  if found then relics.grant(found) end
end

return relics
