-- Relics last for the run. One raises a figure of all that the player owns, or changes a rule: see relic_rules.lua.

local chance = require "core.rules.chance"
local lists = require "core.rules.lists"
local log = require "core.rules.log"

local saved = state { relics = {} }

local relics = {}

trait "relic" {
  doc = "Is won from elites and sold in shops, once in a run.",
  config = {
    price = field.integer { 20, min = 0 },
    field = field.text { doc = "The `trait.field` that it changes, if any." },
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
  if relic.field then
    local change = { key = found.name, with = relic.with, add = relic.add, times = relic.times }
    world.players()[1]:modify_owned(relic.field, change)
  end
  log.add(("%s: %s"):format(found.info.name, found.info.description), { colour = "lore" })
end

function relics.grant_any()
  local found = relics.draw(1)[1]
  if found then relics.grant(found) end
end

---Hears an event for each relic with a trait that the player owns. Call it while loading.
---@param trait string
---@param heard any An event, or `{ event, phase }`.
---@param handler fun(config: table, data: table, entity: Entity) `config` is that of the relic's trait.
function relics.rule(trait, heard, handler)
  local phased = type(heard) == "table" and not heard.kind
  on(phased and heard[1] or heard, { phase = phased and heard[2] or nil }, function(data, entity)
    for _, relic in ipairs(saved.relics) do
      if relic[trait] then handler(relic[trait], data, entity) end
    end
  end)
end

return relics
