-- The real figures of spells, items and creatures, read from their traits, so that a mod's explain themselves.
local figures = require "dungeon.rules.figures"
local info = require "core.rules.info"
local lists = require "core.rules.lists"
local powers = require "dungeon.rules.powers"

local tooltips = {}

---@param figure string
---@return string
local function title(figure)
  return (figure:gsub("_", " "):gsub("^%l", string.upper))
end

---@param passive table
---@return (string|false)[]
local function passive_lines(passive)
  local name = title(passive.figure)
  return {
    passive.add ~= 0 and ("%s %+g"):format(name, passive.add),
    passive.times ~= 1 and ("%s × %g"):format(name, passive.times),
    passive.at_least > 0 and ("%s at least %g"):format(name, passive.at_least),
  }
end

---@param values dungeon.Effect
---@return any lines
local function effect_lines(values)
  local kind, what = values.effect.name, values.what
  if kind == "dungeon:damage" then
    return {
      values.amount > 0 and ("Damage: %d"):format(values.amount),
      values.dice > 0 and ("Attack dice: %d"):format(values.dice),
      values.against ~= "nothing" and ("Blocked by: %s"):format(title(values.against)),
    }
  end
  if kind == "dungeon:heal" then return ("Heals: %d"):format(values.amount) end
  if kind == "dungeon:push" then return ("Pushes, in tiles: %d"):format(values.amount) end
  if kind == "dungeon:change_figure" then return ("%s %+d"):format(title(values.figure), values.amount) end
  return kind == "dungeon:add_condition" and what and lists.map(what.condition.passives, passive_lines)
end

---@param step dungeon.Step
---@return table lines
local function step_lines(step)
  local reaches = step.target == "range" or step.target == "sight"
  return { lists.map(step.effects, effect_lines), reaches and ("Range: %g"):format(step.range) }
end

---For a spell, an ability or an item.
---@param power Prototype
---@return Widget
function tooltips.power(power)
  local event, worn, equipment = powers.event(power), power.equipment or power.condition, power.equipment
  local cost = powers.is_free(power) and "Takes no action."
    or equipment and "Takes the turn's action."
    or "Takes the turn's action, once a level."
  return ui.column {
    ui.label { power.info.name, colour = "accent" },
    power.info.description ~= "" and ui.label { power.info.description, colour = "dim" },
    worn and lists.map(worn.passives, passive_lines),
    lists.map(event, step_lines),
    #event > 0 and ui.label { cost, colour = "story" },
    equipment and equipment.price > 1 and ("Price: %d"):format(equipment.price),
    gap = 2,
    width = 240,
  }
end

---What a creature's figures mean, as they stand.
---@param who Entity
---@return Widget
function tooltips.creature(who)
  return ui.column {
    ui.label { info.name(who), colour = "accent" },
    ("Attack dice: %d. Each wounds on 3 faces of 6."):format(figures.get(who, "attack")),
    ("Defence dice: %d. Each blocks a wound on %d of 6."):format(
      figures.get(who, "defence"),
      figures.get(who, "blocks")
    ),
    ("Mind dice: %d. They block magic."):format(figures.get(who, "mind")),
    ("Disarms a trap on %d of 6."):format(figures.get(who, "disarm")),
    gap = 2,
    width = 290,
  }
end

return tooltips
