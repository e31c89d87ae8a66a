-- Spells, usable items and abilities: three ways to set off an event on purpose.
local events = require "dungeon.rules.events"
local figures = require "dungeon.rules.figures"
local info = require "core.rules.info"
local lists = require "core.rules.lists"
local log = require "dungeon.rules.log"
local match = require "dungeon.rules.match"
local movement = require "dungeon.rules.movement"
local packs = require "dungeon.rules.packs"

local powers = {}

local spells_of = memo(function(school)
  local spells = {}
  for _, spell in ipairs(prototypes.with "spell") do
    if spell.spell.school == school then spells[#spells + 1] = spell end
  end
  return spells
end)

---@param power Prototype
---@return dungeon.Step[]
function powers.event(power)
  local kind = power.spell or power.equipment or power.condition
  return kind and kind.on_use or {}
end

---All that a creature could use, spent or not: spells, then abilities, then items.
---@param who Entity
---@return Prototype[]
function powers.of(who)
  local all = {}
  ---@param list Prototype[]
  local function add(list)
    for _, power in ipairs(list) do
      if #powers.event(power) > 0 and not lists.contains(all, power) then all[#all + 1] = power end
    end
  end
  for _, school in ipairs(who.creature.schools) do
    add(spells_of(school))
  end
  add(who.creature.spells)
  add(figures.conditions(who))
  for _, stack in ipairs(packs.stacks(who)) do
    add { stack.item }
  end
  return all
end

---@param power Prototype
---@return boolean
function powers.is_free(power)
  return power.equipment ~= nil and power.equipment.free
end

---What the power could be aimed at; or, if it is not aimed, what its first step would affect.
---@param who Entity
---@param power Prototype
---@return Entity[]
function powers.targets(who, power)
  local event = powers.event(power)
  return events.candidates(events.aimed(event) or event[1], { source = who, user = who, cause = power })
end

---Why the active creature cannot use a power at all just now.
---@param who Entity
---@param power Prototype
---@return string? code, string? message
function powers.unready(who, power)
  local name = power.info and power.info.name or power.name
  if not lists.contains(powers.of(who), power) then
    return "unknown", info.name(who) .. " has no " .. name .. "."
  end
  if who.creature.spent[power] then return "spent", name .. " has been used on this level." end
  if match.turn.acted and not powers.is_free(power) then
    return "acted", "This creature has already acted this turn."
  end
end

---@param who Entity
---@param power Prototype
---@param target Entity?
---@return string? code, string? message
function powers.refusal(who, power, target)
  local code, message = powers.unready(who, power)
  if code then return code, message end
  local targets = powers.targets(who, power)
  if #targets == 0 then return "no_target", power.info.name .. " has nothing to work on from here." end
  if events.aimed(powers.event(power)) and not lists.contains(targets, target) then
    return "bad_target", "Pick one of the marked targets for " .. power.info.name .. "."
  end
end

---@param who Entity
---@param power Prototype
---@param target Entity?
function powers.use(who, power, target)
  if not powers.is_free(power) then movement.spend_action() end
  if not power.equipment then
    who.creature.spent[power] = true
  elseif power.equipment.consumed then
    packs.remove(who, power, 1)
  end
  log.add(info.name(who) .. (power.spell and " casts " or " uses ") .. power.info.name .. ".", who)
  local colour, x, y = power.spell and power.spell.colour or "white", who:cell()
  local to_x, to_y = (target or who):cell()
  if to_x ~= x or to_y ~= y then cue("shot", to_x, to_y, { x = x, y = y, colour = colour }) end
  cue("magic", to_x, to_y, { colour = colour })
  events.run(powers.event(power), { source = who, user = who, cause = power, chosen = target })
end

return powers
