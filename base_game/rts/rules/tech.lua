-- The tech tree: what a player has finished, what that unlocks, and what upgrades do.

local purse = require "rts.rules.purse"

local tech = {}

trait "upgrade" {
  doc = "Researched once, it improves all that a player owns, now and later.",
  config = {
    effects = field.list {
      doc = "The modifiers that it adds.",
      of = field.record {
        fields = {
          field = field.text { required = true, doc = 'The number to change, as "trait.field".' },
          add = field.number { 0, doc = "What is added to it." },
          times = field.number { 1, doc = "What it is then multiplied by." },
          with = field.text { "unit", doc = "Only entities with this trait gain it." },
        },
      },
    },
  },
}

trait "learning" {
  doc = "A player's research.",
  state = { known = field.map { of = field.boolean {}, doc = "The finished upgrades, as keys." } },
}

trait "soldier" { doc = "A unit that is trained to fight, and gains from armour upgrades." }
trait "melee" { doc = "Gains from upgrades to hand weapons." }
trait "ranged" { doc = "Gains from upgrades to missiles." }

--- Whether the player has finished an upgrade, or owns a finished building that is or extends this one.
---@param player Entity
---@param wanted Prototype
---@return boolean
function tech.has(player, wanted)
  if wanted.upgrade then return player.learning.known[wanted] == true end
  for _, building in ipairs(world.all "building") do
    if building.owner == player and not building.site and building.prototype:is(wanted) then return true end
  end
  return false
end

--- Refuses what is not yet unlocked, or cannot be paid for.
---@param player Entity
---@param item Prototype
---@return string? code
---@return string? message
function tech.refusal(player, item)
  for _, need in ipairs(item.price.needs) do
    if not tech.has(player, need) then
      return "locked", ("%s %s first."):format(need.upgrade and "Research" or "Finish a", need.info.name)
    end
  end
  return purse.refusal(player, purse.price(player, item))
end

---@param player Entity
---@param upgrade Prototype
function tech.learn(player, upgrade)
  player.learning.known[upgrade] = true
  -- A modifier replaces one with its key and field, so effects that share both are made into one.
  local sums = {}
  for _, effect in ipairs(upgrade.upgrade.effects) do
    local key = upgrade.name .. "/" .. effect.with
    local sum = sums[key .. "/" .. effect.field] or { key = key, with = effect.with, add = 0, times = 1 }
    sum.add, sum.times = sum.add + effect.add, sum.times * effect.times
    sums[key .. "/" .. effect.field] = sum
    player:modify_owned(effect.field, sum)
  end
end

return tech
