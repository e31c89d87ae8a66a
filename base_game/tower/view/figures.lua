-- The real figures of a piece or an enemy, read from its traits, for tooltips and the inspector.

local combat = require "tower.rules.combat"
local lists = require "core.rules.lists"
local prices = require "tower.rules.prices"

local figures = {}

---@param share number
---@return integer
local function percent(share)
  return math.floor(share * 100 + 0.5)
end

---For each trait that is worth mentioning, the lines to say about its config. A line may be false.
---@type table<string, fun(config: table, thing: Entity|Prototype): (string|false)[]>
local SAYS = {}

function SAYS.weapon(weapon, thing)
  local damage = lists.map(thing.slot and thing.slot.volleys or { 0 }, function(volley)
    return volley + weapon.damage
  end)
  return {
    ("%s damage each %g s, within %g"):format(table.concat(damage, " / "), weapon.reload, weapon.range),
    weapon.splash > 0 and ("Also hits those within %g of the target"):format(weapon.splash),
    weapon.mana > 0 and ("%g mana a shot"):format(weapon.mana),
  }
end

function SAYS.spell(spell)
  local lasts = spell.pulses > 1 and (" each %g s for %g s"):format(spell.every, spell.every * spell.pulses)
    or ""
  return {
    ("%d mana, ready again after %g s"):format(spell.mana, spell.cooldown),
    spell.damage > 0 and ("%d damage%s, within %g"):format(spell.damage, lasts, spell.radius),
  }
end

function SAYS.enemy(enemy, thing)
  return {
    ("Attack %d, %g steps a second, bounty %d"):format(enemy.attack, enemy.speed, enemy.bounty),
    ("Dodges %d%% of a room's blows"):format(percent(combat.dodge_chance(thing, nil))),
    enemy.profile.info.description,
  }
end

function SAYS.barracks(barracks)
  local soldier = barracks.recruits.soldier
  return {
    ("Beds: %d"):format(barracks.beds),
    ("Upkeep: %d a wave for each sent"):format(soldier.upkeep),
  }
end

function SAYS.fighter(fighter)
  return { fighter.defence > 0 and ("Defence %d"):format(fighter.defence) }
end

function SAYS.slot(slot)
  return {
    ("Places: %d"):format(slot.places),
    slot.vantage > 0
      and ("%d%% more damage for each storey, up to %d"):format(percent(slot.vantage), slot.best_storey),
  }
end

function SAYS.tower_resists(resists)
  return { ("%s: takes only %d%%"):format(resists.tactic.info.name, percent(resists.takes)) }
end

function SAYS.spikes(spikes)
  return { ("%s damage, by level"):format(table.concat(spikes.damage, " / ")) }
end

---Gives a trait a line in tooltips and the inspector. An add-on calls this while loading.
---@param trait string
---@param sentence string In it, {field} is a field of the trait, and {field%} the same as a percentage.
function figures.describe(trait, sentence)
  SAYS[trait] = function(config)
    local line = sentence:gsub("{([%w_]+)(%%?)}", function(name, as_percent)
      return as_percent == "" and tostring(config[name]) or percent(config[name]) .. "%"
    end)
    return { line }
  end
end

for trait, sentence in pairs {
  tower_adapts = "Takes only {takes%} from the tactic that has hurt it most",
  tower_breeds = "Drops {count} young each {seconds} s",
  tower_drains = "Drinks {mana} mana a second, within {range} of a room",
  tower_explodes = "Deals {damage} to a room, {fuse} s after reaching it",
  tower_grounded = "Goes on the lowest {storeys} storeys",
  tower_moonwell = "{mana} mana, and {per_storey} more for each storey",
  tower_regenerates = "Heals {health} each {seconds} s",
  tower_steals = "Steals {gold} gold",
  tower_strafes = "Burns a room within {range} for {damage}, each {seconds} s",
  tower_warns = "Each wave comes {seconds} s later",
  archive = "{lore} lore a wave for each scholar",
  boiler = "Output {output}, for {mana} mana a second. Each pipe after the first loses {cools%}",
  chills = "Slows to {speed%} for {seconds} s",
  drops_stones = "{damage} damage each {reload} s, {depth} cells down",
  hastens = "Reloading takes {reload%} of the time, for {seconds} s",
  hinders = "Slows {whom} enemies within {reach} to {speed%}",
  hunts = "Shoots soldiers within {range} for {damage}, each {reload} s",
  market = "1 gold a wave for each {customers} residents, up to {most}",
  mends = "Restores {amount} health",
  mine = "{gold} gold for each wave cleared, less {loses} for each storey",
  spring = "{mana} mana a second",
  steam_turret = "{damage} damage; charges in {seconds} s divided by its share of the output",
  vault = "{interest%} of unspent gold a wave, up to {most}",
} do
  figures.describe(trait, sentence)
end

---@param thing Entity|Prototype
---@return (string|false)[][] lines A widget takes them as they are.
function figures.lines(thing)
  local lines = {}
  for trait, say in pairs(SAYS) do
    if thing[trait] then lines[#lines + 1] = say(thing[trait], thing) end
  end
  return lines
end

---@param kind Prototype
---@return Widget tooltip
function figures.card(kind)
  return ui.column {
    ui.label { kind.info and kind.info.name or kind.short, colour = "accent" },
    kind.info and ui.label { kind.info.description, colour = "dim" },
    figures.lines(kind),
    kind.piece and ui.label { ("Costs %d gold"):format((prices.piece(kind))), colour = "gold" },
    kind.health and ui.label(("Health %d"):format(kind.health.max)),
    width = 260,
  }
end

return figures
