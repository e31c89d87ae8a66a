-- Puts a prototype's or an entity's numbers into words, so that a mod's unit explains itself.

local icons = require "rts.view.icons"
local info = require "core.rules.info"
local lists = require "core.rules.lists"
local footprint = require "rts.rules.footprint"
local purse = require "rts.rules.purse"

local figures = {}

---@param thing Entity|Prototype
---@return string
function figures.name(thing)
  return info.name(thing)
end

local CLASSES = {
  light = "light troops",
  infantry = "infantry",
  cavalry = "cavalry",
  engine = "siege and ships",
  flyer = "flyers",
  hero = "heroes",
}

--- A figure, with what upgrades have added to it.
---@param now number
---@param base number
---@return string
local function improved(now, base)
  return now == base and ("%g"):format(now) or ("%g %+g"):format(base, now - base)
end

--- How a thing fights, moves and feeds, as labels in pairs.
---@param thing Entity|Prototype
---@return Widget[]
function figures.of(thing)
  local base, labels = thing.prototype or thing, {}
  ---@param name string
  ---@param value string
  local function add(name, value)
    labels[#labels + 1] = ui.label { name, colour = "dim", size = 13, width = 52 }
    labels[#labels + 1] = ui.label { value, size = 13, width = 52 }
  end
  local weapon = thing.weapon
  if thing == base and thing.health then add("Health", tostring(thing.health.max)) end
  if weapon then
    add("Attack", improved(weapon.attack, (base.weapon or weapon).attack))
    add("Reload", ("%g s"):format(weapon.reload))
    add("Range", weapon.range > footprint.REACH and ("%g"):format(weapon.range) or "melee")
  end
  if thing.armour and (thing.unit or thing.armour.value > 0) then
    add("Armour", improved(thing.armour.value, (base.armour or thing.armour).value))
  end
  if thing.mover then add("Speed", ("%.2g"):format(thing.mover.speed)) end
  if thing.sight then add("Sight", ("%g"):format(thing.sight.radius)) end
  if thing.building and thing.building.supply > 0 then add("Feeds", tostring(thing.building.supply)) end
  if thing.spell then
    add("Mana", tostring(thing.spell.mana))
    add("Range", ("%g"):format(thing.spell.range))
    if thing.spell.level > 1 then add("Level", tostring(thing.spell.level)) end
    if thing.spell.damage > 0 then add("Damage", tostring(thing.spell.damage)) end
    if thing.spell.heals > 0 then add("Heals", tostring(thing.spell.heals)) end
  end
  return labels
end

--- What sets a unit apart, a line for each thing.
---@param thing Entity|Prototype
---@return string[]
function figures.talents(thing)
  local lines, weapon, armour = {}, thing.weapon, thing.armour
  if weapon then
    for class, percent in pairs(weapon.against) do
      lines[#lines + 1] = ("%d%% damage to %s"):format(percent, CLASSES[class] or class)
    end
    lines[#lines + 1] = weapon.air and "Hits flyers" or nil
    lines[#lines + 1] = weapon.splash > 0
        and ("Hits all enemies within %g of its target"):format(weapon.splash)
      or nil
    lines[#lines + 1] = weapon.frenzy > 0 and ("+%d attack when badly wounded"):format(weapon.frenzy) or nil
  end
  lines[#lines + 1] = armour
      and armour.shield > 0
      and ("Its shield stops %d%% of a missile"):format(armour.shield)
    or nil
  lines[#lines + 1] = thing.rts_regenerates and "Its wounds close by themselves" or nil
  lines[#lines + 1] = thing.rts_plunders
      and ("Plunders %d gold with each blow on a building"):format(thing.rts_plunders.gold)
    or nil
  return lines
end

---@param text string
---@return Widget
local function talent(text)
  return ui.label { text, colour = "friend", size = 13 }
end

---@param player Entity
---@param item Prototype
---@return Widget
local function price(player, item)
  local cost, held = purse.price(player, item), player.purse
  return ui.row {
    cost.gold > 0 and icons.amount("gold", cost.gold, cost.gold > held.gold and "foe" or nil),
    cost.wood > 0 and icons.amount("wood", cost.wood, cost.wood > held.wood and "foe" or nil),
    item.unit ~= nil and icons.amount("food", item.unit.supply),
    ui.label { ("%g s"):format(item.price.seconds), colour = "dim" },
    gap = 12,
  }
end

---@param effect { field: string, add: number, times: number }
---@return Widget
local function gain(effect)
  local owner, name = effect.field:match "^(.*)%.(.*)$"
  name = (name == "value" and owner or name):gsub("^%l", string.upper)
  local text = effect.times == 1 and ("%s %+g"):format(name, effect.add)
    or effect.add == 0 and ("%s × %g"):format(name, effect.times)
    or ("%s %+g, × %g"):format(name, effect.add, effect.times)
  return talent(text)
end

--- The tooltip of something that can be built, trained, researched or cast.
---@param player Entity
---@param item Prototype
---@return Widget
function figures.tooltip(player, item)
  local numbers, makes = figures.of(item), item.producer and item.producer.makes or {}
  return ui.column {
    ui.heading(figures.name(item)),
    item.price ~= nil and price(player, item),
    item.info ~= nil and item.info.description ~= nil and ui.label(item.info.description),
    item.upgrade ~= nil and lists.map(item.upgrade.effects, gain),
    #numbers > 0 and ui.grid { numbers, columns = 4 },
    lists.map(figures.talents(item), talent),
    #makes > 0 and ui.label {
      "Makes: " .. table.concat(lists.map(makes, figures.name), ", "),
      colour = "dim",
      size = 13,
    },
  }
end

return figures
