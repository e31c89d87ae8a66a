-- Items lie on the ground until a hero comes by. Some help for as long as they are carried, and some are used up.

local approach = require "rts.rules.approach"
local checks = require "rts.rules.checks"
local effects = require "rts.rules.effects"
local footprint = require "rts.rules.footprint"
local health = require "core.rules.health"
local heroes = require "rts.rules.heroes"
local info = require "core.rules.info"
local journal = require "rts.rules.journal"
local lists = require "core.rules.lists"
local orders = require "rts.rules.orders"
local presence = require "core.rules.presence"
local purse = require "rts.rules.purse"

local items = {}

local ITEMS = query { with = "rts_item" }

trait "rts_item" {
  doc = "Something that a hero can pick up. One that restores health or mana is used up by doing so.",
  config = {
    effects = effects.LIST,
    heals = field.integer { 0, min = 0, doc = "The health that it restores." },
    mana = field.integer { 0, min = 0, doc = "The mana that it restores." },
    gold = field.integer { 0, min = 0, doc = "If it is worth any, it is turned into this much gold at once." },
  },
  state = {
    dropped = field.boolean { false, doc = "Whether it was put down, and so is taken only on order." },
  },
}

local TOOK = event "took" {
  doc = "Addressed to a hero who has just picked something up.",
  fields = { item = field.prototype { with = "rts_item" } },
}

---@param entity Entity
---@param item Prototype
---@return boolean
local function has_room(entity, item)
  return item.rts_item.gold > 0 or #entity.rts_hero.items < entity.rts_hero.slots
end

---@param entity Entity
---@param item Prototype
---@return boolean taken
function items.give(entity, item)
  if not (entity.rts_hero and has_room(entity, item)) then return false end
  if item.rts_item.gold == 0 then
    table.insert(entity.rts_hero.items, item)
    heroes.refit(entity)
  elseif entity.owner then
    purse.receive(entity.owner, { gold = item.rts_item.gold, wood = 0 })
  end
  return true
end

---@param entity Entity
---@param item Prototype
---@return boolean
function items.has(entity, item)
  return entity.rts_hero ~= nil and lists.contains(entity.rts_hero.items, item)
end

---@param entity Entity
---@param slot integer
---@return Prototype? item What was there.
function items.remove(entity, slot)
  if not (entity.rts_hero and entity.rts_hero.items[slot]) then return nil end
  local item = table.remove(entity.rts_hero.items, slot)
  heroes.refit(entity)
  return item
end

--- Whether an item is one to be used up.
---@param item Prototype
---@return boolean
function items.usable(item)
  return item.rts_item ~= nil and item.rts_item.heals + item.rts_item.mana > 0
end

---@param entity Entity
---@param lying Entity
local function pick_up(entity, lying)
  local item, x, y = lying.prototype, lying:position()
  if not (item.rts_item and items.give(entity, item)) then return end
  cue("took", x, y)
  if entity.owner then
    journal.tell(entity.owner, ("%s finds: %s."):format(info.name(entity), info.name(lying)), entity)
  end
  lying:despawn()
  entity:emit(TOOK, { item = item })
end

---@param entity Entity
---@param order rts.Order
---@return integer?
local function take(entity, order)
  local lying = order.target
  ---@cast lying Entity
  local progress = presence.on_board(lying, "rts_item") and approach.step(entity, order, lying)
  if progress == "walking" then return approach.PATIENCE end
  if progress == "there" then pick_up(entity, lying) end
  if orders.stands(entity, order) then orders.finish(entity) end
end

orders.define("take", take, function(entity)
  return entity.rts_hero ~= nil
end)

system "items" {
  after = "movement",
  before = "combat",
  run = function()
    for _, entity in ipairs(world.all "rts_hero") do
      local lying = presence.on_board(entity, "rts_hero")
        and entity:nearest(ITEMS, footprint.REACH, function(other)
          return not other.rts_item.dropped
            and other.prototype.rts_item ~= nil
            and has_room(entity, other.prototype)
        end)
      if lying then pick_up(entity, lying) end
    end
  end,
}

---@param args table
---@return Entity?
local function fetcher(args)
  return (
    lists.least(checks.able(args.units, "rts_hero"), function(unit)
      local item = args.target.prototype
      return item.rts_item and has_room(unit, item) and unit:distance(args.target) or nil
    end)
  )
end

command "take" {
  doc = "Send the nearest of these heroes that has room to pick up an item.",
  args = {
    units = checks.UNITS,
    target = field.entity { with = "rts_item", required = true, doc = "What to pick up." },
    queue = checks.QUEUE,
  },
  check = function(player, args)
    local code, message = checks.units(player, args.units, "rts_hero", "carry items")
    if code then return code, message end
    code, message = checks.seen(player, args.target)
    if code then return code, message end
    if not fetcher(args) then return "full", "That hero can carry no more: drop something first." end
  end,
  apply = function(_, args)
    local x, y = args.target:cell()
    orders.give(assert(fetcher(args)), { kind = "take", target = args.target, x = x, y = y }, args.queue)
  end,
}

local CARRIED = {
  hero = field.entity { with = "rts_hero", required = true, doc = "Who carries it." },
  slot = field.integer { 1, min = 1, doc = "Its place among the hero's items." },
}

---@param player Entity
---@param args table
---@return string? code
---@return string? message
local function check_carried(player, args)
  local code, message = checks.units(player, { args.hero }, "rts_hero", "carry items")
  if code then return code, message end
  if not args.hero.rts_hero.items[args.slot] then
    return "nothing_there", "The hero carries nothing there."
  end
end

command "use" {
  doc = "Use up an item that a hero carries.",
  args = CARRIED,
  check = function(player, args)
    local code, message = check_carried(player, args)
    if code then return code, message end
    local item, caster = args.hero.rts_hero.items[args.slot], args.hero.caster
    if not items.usable(item) then return "unable", "That helps for as long as it is carried." end
    local heals = item.rts_item.heals > 0 and health.fraction(args.hero) < 1
    if not (heals or item.rts_item.mana > 0 and caster and caster.mana < caster.most_mana) then
      return "unharmed", "That would be wasted now."
    end
  end,
  apply = function(_, args)
    local entity, x, y = args.hero, args.hero:position()
    local item, caster = assert(items.remove(entity, args.slot)).rts_item, entity.caster
    if caster then caster.mana = math.min(caster.mana + item.mana, caster.most_mana) end
    cue("heal", x, y)
    if item.heals > 0 then health.heal(entity, item.heals, entity) end
  end,
}

command "drop" {
  doc = "Put down an item that a hero carries.",
  args = CARRIED,
  check = check_carried,
  apply = function(_, args)
    local x, y = args.hero:position()
    local lying = world.spawn(assert(items.remove(args.hero, args.slot)), { x = x, y = y })
    if lying.rts_item then lying.rts_item.dropped = true end
  end,
}

return items
