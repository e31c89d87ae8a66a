-- Casters spend mana on spells that help friends or harm enemies.

local approach = require "rts.rules.approach"
local checks = require "rts.rules.checks"
local effects = require "rts.rules.effects"
local footprint = require "rts.rules.footprint"
local health = require "core.rules.health"
local lists = require "core.rules.lists"
local orders = require "rts.rules.orders"
local pose = require "rts.rules.pose"
local presence = require "core.rules.presence"
local targeting = require "rts.rules.targeting"

local casting = {}

local FRIENDS = query { with = { "unit", "health" }, team = "same" }
local FOES = query { with = { "unit", "health" }, team = "other", visible = true }
local BYSTANDERS = query { with = "health", team = "other" }

--- The orders that leave a caster free to cast unbidden, as being idle does.
local AT_LIBERTY = { attack_move = true, patrol = true, hold = true }

trait "spell" {
  doc = "Cast on one target: on a friendly unit if it heals or is `friendly`, and otherwise on an enemy.",
  config = {
    mana = field.integer { 0, min = 0, doc = "What it costs." },
    range = field.number { 4, min = footprint.REACH, doc = "In cells." },
    heals = field.integer { 0, min = 0, doc = "The health that it restores." },
    damage = field.integer { 0, min = 0, doc = "The damage that it deals, whatever the armour." },
    friendly = field.boolean { false, doc = "Whether it is cast on a friend, even if it does not heal." },
    radius = field.number { 0, min = 0, doc = "It works on all of its target's side within this many cells." },
    effects = effects.LIST,
    lasts = field.number { 10, min = 0.1, doc = "Seconds for which its effects last." },
    level = field.integer { 1, min = 1, doc = "The level at which a hero can cast it." },
    seconds = field.number { 1, min = 0.1, doc = "The wait before the caster's next spell." },
    unbidden = field.boolean { false, doc = "Whether casters use it by themselves." },
    visual = field.text { doc = "The visual that is cued on the target." },
    key = field.text { doc = "Its hotkey on the command card." },
  },
}

trait "caster" {
  doc = "Casts spells.",
  config = {
    spells = field.list { of = field.prototype { with = "spell" }, doc = "What it can cast." },
    most_mana = field.integer { 100, min = 0, doc = "The mana that it can hold." },
    regains = field.integer { 2, min = 0, doc = "Mana a second." },
  },
  state = {
    mana = field.integer { 100, min = 0, doc = "Mana now." },
    ready = field.integer { 0, doc = "The tick on which it can next cast." },
  },
}

event "cast" {
  doc = "Addressed to a caster whose spell has just taken effect. A mod's spell can do more on hearing it.",
  fields = { spell = field.prototype { with = "spell" }, target = field.entity {} },
}

---@param entity Entity
---@return boolean
local function wounded(entity)
  -- Every healer asks this of every friend near it, each second.
  local held = entity.health
  local left = held and held.left
  return left ~= nil and left < held.max and left > 0
end

--- Whether a spell is cast on friends.
---@param spell Prototype
---@return boolean
function casting.helps(spell)
  return spell.spell.heals > 0 or spell.spell.friendly
end

--- Whether a caster has a spell, and has come to its level.
---@param entity Entity
---@param spell Prototype
---@return boolean
function casting.knows(entity, spell)
  return lists.contains(entity.caster.spells, spell)
    and (not entity.rts_hero or entity.rts_hero.level >= spell.spell.level)
end

---@param entity Entity
---@param spell Prototype
---@return boolean
local function knows_and_affords(entity, spell)
  return entity.caster.mana >= spell.spell.mana and casting.knows(entity, spell)
end

---@param entity Entity
---@param prototype Prototype
---@param target Entity
local function touch(entity, prototype, target)
  local spell = prototype.spell
  effects.apply(target, spell.effects, prototype.name, spell.lasts)
  if spell.heals > 0 then health.heal(target, spell.heals, entity) end
  if spell.damage > 0 then health.hit(target, { damage = spell.damage, by = entity, kind = "spell" }) end
end

---@param entity Entity
---@param prototype Prototype
---@param target Entity
local function touch_those_near(entity, prototype, target)
  local helps, x, y = casting.helps(prototype), footprint.centre(target)
  if not entity.team then return end
  for _, other in
    ipairs(world.within(helps and FRIENDS or BYSTANDERS, x, y, prototype.spell.radius, entity.team))
  do
    -- Each blow is an event, whose handlers may have changed any of them.
    local stands = presence.on_board(entity)
      and presence.on_board(other)
      and (other.team == entity.team) == helps
    if stands and other ~= target then touch(entity, prototype, other) end
  end
end

---@param entity Entity
---@param prototype Prototype
---@param target Entity
local function cast(entity, prototype, target)
  local caster, spell = entity.caster, prototype.spell
  caster.mana, caster.ready = caster.mana - spell.mana, world.tick() + world.ticks(spell.seconds)
  local x, y = footprint.centre(target)
  local from_x, from_y = entity:position()
  if spell.visual then cue(spell.visual, x, y, { x = from_x, y = from_y, radius = spell.radius }) end
  touch(entity, prototype, target)
  if spell.radius > 0 then touch_those_near(entity, prototype, target) end
  entity:emit("cast", { spell = prototype, target = target })
end

---@param entity Entity
local function cast_unbidden(entity)
  for _, prototype in ipairs(entity.caster.spells) do
    local spell = prototype.spell
    if spell.unbidden and knows_and_affords(entity, prototype) then
      local allowed = targeting.filter(entity, prototype, spell.heals > 0 and wounded or nil)
      local target = entity:nearest(casting.helps(prototype) and FRIENDS or FOES, spell.range, allowed)
      if target then return cast(entity, prototype, target) end
    end
  end
end

---@param entity Entity
---@param order rts.Order
---@return integer?
local function cast_as_ordered(entity, order)
  local target = order.target
  ---@cast target Entity
  if order.done or not (presence.on_board(target, "health") and knows_and_affords(entity, order.spell)) then
    return orders.finish(entity)
  end
  local changed_sides = casting.helps(order.spell) ~= (target.team == entity.team)
  if changed_sides or checks.seen(entity, target) or targeting.forbids(entity, target, order.spell) then
    return orders.finish(entity)
  end
  local progress = approach.step(entity, order, target, order.spell.spell.range)
  if progress == "no_way" then return orders.finish(entity) end
  if progress == "walking" or entity.caster.ready > world.tick() then return 2 end
  pose.act(entity, "attack", footprint.centre(target))
  order.done = true
  cast(entity, order.spell, target)
  return world.ticks(order.spell.spell.seconds)
end

---@param entity Entity
---@return boolean
local function can_cast(entity)
  return entity.caster ~= nil and entity.team ~= nil
end

local obey = orders.runner({ cast = cast_as_ordered }, can_cast)

system "casting" {
  after = "movement",
  before = "combat",
  run = function()
    obey()
    local now, second = world.tick(), world.ticks(1)
    for _, entity in ipairs(world.all "caster") do
      if (now + entity.id) % second == 0 and can_cast(entity) and entity:alive() then
        local caster, order = entity.caster, entity.unit and entity.unit.order
        caster.mana = math.min(caster.mana + caster.regains, caster.most_mana)
        local free = (not order or AT_LIBERTY[order.kind]) and not entity:suspended()
        if free and caster.ready <= now then cast_unbidden(entity) end
      end
    end
  end,
}

command "cast" {
  doc = "Have each of these casters walk into range and cast a spell once.",
  args = {
    units = checks.UNITS,
    spell = field.prototype { with = "spell", required = true, doc = "What to cast." },
    target = field.entity { required = true, doc = "On whom." },
    queue = checks.QUEUE,
  },
  check = function(player, args)
    local code, message = checks.units(player, args.units, "caster", "cast spells")
    if code then return code, message end
    local adepts = lists.filter(checks.able(args.units, "caster"), function(unit)
      return lists.contains(unit.caster.spells, args.spell)
    end)
    if #adepts == 0 then return "unable", "None of these units knows that spell." end
    local target, spell = args.target, args.spell.spell
    adepts = lists.filter(adepts, function(unit)
      return casting.knows(unit, args.spell)
    end)
    if #adepts == 0 then return "locked", ("Reach level %d first."):format(spell.level) end
    code, message = checks.seen(player, target)
    if code then return code, message end
    if casting.helps(args.spell) then
      if not (target.unit and target.team == player.team) then
        return "bad_target", "Cast that on a friendly unit."
      end
      local wasted = spell.heals > 0 and spell.radius == 0 and not wounded(target)
      if wasted then return "unharmed", "That unit is not wounded." end
    elseif not target.health or target.team == player.team then
      return "bad_target", "Cast that on an enemy."
    end
    code, message = targeting.refusal(adepts, target, args.spell)
    if code then return code, message end
    for _, unit in ipairs(adepts) do
      if unit.caster.mana >= spell.mana then return end
    end
    return "no_mana", ("Not enough mana: it takes %d."):format(spell.mana)
  end,
  apply = function(_, args)
    local x, y = args.target:cell()
    for _, unit in ipairs(checks.able(args.units, "caster")) do
      if unit.caster and knows_and_affords(unit, args.spell) then
        orders.give(
          unit,
          { kind = "cast", spell = args.spell, target = args.target, x = x, y = y },
          args.queue
        )
      end
    end
  end,
}

return casting
