-- Heroes grow with the enemies who fall near them. One who falls can be trained again, and comes back as it was.

local effects = require "rts.rules.effects"
local health = require "core.rules.health"
local info = require "core.rules.info"
local journal = require "rts.rules.journal"
local lists = require "core.rules.lists"

local heroes = {}

--- The experience at which each level begins.
heroes.LEVELS = { 0, 60, 160, 300, 480, 700 }

--- How near a hero must be to learn from a death, in cells.
local WITNESS = 10
--- The health of a fallen unit, and of a building, that is worth 1 experience.
local UNIT_WORTH, BUILDING_WORTH = 3, 20

local saved = state { fallen_heroes = {} }

---@alias rts.HeroRecord { level: integer, experience: integer, items: string[] }

--- Gives a hero what its level and items are worth. What it gains in health comes unhurt.
---@param entity Entity
function heroes.refit(entity)
  local hero, wounds = entity.rts_hero, health.max(entity) - health.left(entity)
  local gains = {
    { field = "health.max", add = hero.health * (hero.level - 1), times = 1 },
    { field = "weapon.attack", add = hero.attack * (hero.level - 1), times = 1 },
    { field = "caster.most_mana", add = hero.mana * (hero.level - 1), times = 1 },
  }
  for _, item in ipairs(hero.items) do
    if item.rts_item then lists.extend(gains, item.rts_item.effects) end
  end
  entity:unmodify "hero"
  effects.apply(entity, gains, "hero")
  if entity.health and entity.health.left ~= 0 then
    entity.health.left = math.max(entity.health.max - wounds, 1)
  end
end

trait "rts_hero" {
  doc = "Gains levels, and carries items. A player may have one of each kind.",
  config = {
    health = field.integer { 30, min = 0, doc = "The health that it gains with each level." },
    attack = field.integer { 2, min = 0, doc = "The attack that it gains with each level." },
    mana = field.integer { 15, min = 0, doc = "The mana that it gains with each level." },
    slots = field.integer { 4, min = 0, doc = "How many items it can carry." },
  },
  state = {
    level = field.integer { 1, min = 1, max = #heroes.LEVELS, doc = "Its level." },
    experience = field.integer { 0, min = 0, doc = "What it has gained in all." },
    items = field.list { of = field.prototype { with = "rts_item" }, doc = "What it carries." },
  },
  on = {
    spawned = function(self)
      self.rts_hero.experience = math.max(self.rts_hero.experience, heroes.LEVELS[self.rts_hero.level])
      heroes.refit(self)
    end,
  },
}

local LEVELLED = event "levelled" {
  doc = "Addressed to a hero who has just gained a level, or several.",
  fields = { level = field.integer { doc = "Its level now." } },
}

--- Changes a hero's level, with no fanfare.
---@param entity Entity
---@param level integer
function heroes.set_level(entity, level)
  local hero = entity.rts_hero
  if not hero then return end
  hero.level = math.max(math.min(level, #heroes.LEVELS), 1)
  hero.experience = heroes.LEVELS[hero.level]
  heroes.refit(entity)
end

---@param entity Entity
---@param experience integer
function heroes.gain(entity, experience)
  local hero = entity.rts_hero
  if not hero then return end
  local level = hero.level
  hero.experience = math.min(hero.experience + experience, heroes.LEVELS[#heroes.LEVELS])
  while hero.experience >= (heroes.LEVELS[level + 1] or math.huge) do
    level = level + 1
  end
  if level == hero.level then return end
  hero.level = level
  heroes.refit(entity)
  local x, y = entity:position()
  cue("levelled", x, y)
  if entity.owner then
    journal.tell(entity.owner, ("%s has reached level %d."):format(info.name(entity), level), entity)
  end
  entity:emit(LEVELLED, { level = level })
end

--- What a hero has earned, as plain values that can be kept between matches.
---@param entity Entity
---@return rts.HeroRecord
function heroes.record(entity)
  local hero = entity.rts_hero
  local items = lists.map(hero.items, function(item)
    return item.name
  end)
  return { level = hero.level, experience = hero.experience, items = items }
end

--- Makes a hero what a record says. Items that no longer exist are left out.
---@param entity Entity
---@param record rts.HeroRecord
function heroes.restore(entity, record)
  local hero = entity.rts_hero
  if not hero then return end
  hero.items = lists.map(record.items or {}, function(name)
    return lists.find(prototypes.with "rts_item", function(item)
      return item.name == name
    end)
  end)
  heroes.set_level(entity, record.level)
  hero.experience = math.max(hero.experience, record.experience or 0)
end

--- A player's hero of one kind, on the board or off it.
---@param player Entity
---@param kind Prototype
---@return Entity?
function heroes.living(player, kind)
  return lists.find(world.all "rts_hero", function(entity)
    return entity.owner == player and entity.prototype == kind
  end)
end

--- The heroes of the killer's team who saw it share what the victim was worth.
---@param victim Entity
---@param team integer
---@param all Entity[]
local function share_out(victim, team, all)
  local witnesses = lists.filter(all, function(hero)
    local watching = hero.team == team and health.left(hero) > 0 and not hero:suspended()
    return watching and hero:distance(victim) <= WITNESS
  end)
  local worth = health.max(victim) / (victim.building and BUILDING_WORTH or UNIT_WORTH)
  for _, hero in ipairs(witnesses) do
    if hero:alive() then heroes.gain(hero, math.ceil(worth / #witnesses)) end
  end
end

--- Takes note of one who has fallen, just before it is removed.
---@param victim Entity
---@param team integer? The killer's.
---@param all Entity[] Every hero.
function heroes.witness(victim, team, all)
  local owner = victim.owner
  if victim.rts_hero and owner then
    saved.fallen_heroes[owner] = saved.fallen_heroes[owner] or {}
    saved.fallen_heroes[owner][victim.prototype.name] = heroes.record(victim)
  end
  if team and team ~= victim.team and not victim.rts_wall then share_out(victim, team, all) end
end

--- Gives a newly trained hero what it had when it fell, if it has fallen before.
---@param entity Entity
function heroes.revive(entity)
  local records, name = saved.fallen_heroes[entity.owner or false], entity.prototype.name
  if not (entity.rts_hero and records and records[name]) then return end
  heroes.restore(entity, records[name])
  records[name] = nil
end

return heroes
