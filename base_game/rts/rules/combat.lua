-- Who fights whom. A fighter sleeps until its `wake` tick, so most of an army costs nothing in most ticks.

local agenda = require "rts.rules.agenda"
local blows = require "rts.rules.blows"
local checks = require "rts.rules.checks"
local footprint = require "rts.rules.footprint"
local formation = require "rts.rules.formation"
local journal = require "rts.rules.journal"
local lists = require "core.rules.lists"
local orders = require "rts.rules.orders"
local pose = require "rts.rules.pose"
local talents = require "rts.rules.talents"
local targeting = require "rts.rules.targeting"

--- Whom a weapon may choose, and which of those can fight back.
---@param ... string The traits of what it leaves alone.
---@return { foes: Query, threats: Query }
local function searches(...)
  return {
    foes = query { with = "health", without = { ... }, team = "other", visible = true },
    threats = query {
      with = { "health", "weapon" },
      without = { "site", ... },
      team = "other",
      visible = true,
    },
  }
end

local ANYWHERE, BELOW = searches "rts_wall", searches("rts_wall", "rts_flying")

--- Ticks between a fighter's looks around, and for which it leaves alone what it cannot reach.
local GLANCE, SULK = 5, 30
--- How far an idle unit can be lured, in cells, before it walks back.
local LEASH = 8

--- How each order lets a unit fight: by chasing what it sees, or only what is in range. With any other it does not.
local STANCES = { attack_move = "roam", patrol = "roam", hold = "stand", attack = "duel" }

---@param self Entity
local function wake(self)
  agenda.wake(self, "weapon")
end

trait "weapon" {
  doc = "Attacks enemies.",
  config = {
    attack = field.integer { 1, min = 0, doc = "Damage before armour." },
    range = field.number { footprint.REACH, min = footprint.REACH, doc = "In cells; 1.5 is hand to hand." },
    reload = field.number { 1, min = 0.1, doc = "Seconds between blows." },
    against_buildings = field.integer {
      50,
      min = 0,
      doc = "The percentage of its damage that buildings take.",
    },
    against_units = field.integer { 100, min = 0, doc = "The percentage of its damage that units take." },
    against = field.map {
      of = field.integer { min = 0 },
      doc = "By class of armour: a further percentage of its damage that such units take.",
    },
    air = field.boolean { false, doc = "Whether it can hit what flies." },
    splash = field.number { 0, min = 0, doc = "Enemies within this many cells of its target are hit too." },
    frenzy = field.integer { 0, min = 0, doc = "Added to its attack once it has lost half its health." },
    missile = field.prototype { with = "missile", doc = "What it looses; with none, blows land at once." },
  },
  state = {
    target = field.any { false, doc = "Whom it is fighting, or false." },
    post = field.any { false, doc = "Where it stood idle when it gave chase, or false." },
    ready = field.integer { 0, doc = "The tick on which it can next strike." },
    wake = field.integer { 0, doc = "The tick on which it next needs attention." },
    sulks = field.integer {
      0,
      doc = "Until this tick it chases nothing, having found no way to its last target.",
    },
  },
  on = { spawned = wake, arrived = wake },
}

--- The nearest enemy that can fight back, or else the nearest of any kind.
---@param entity Entity
---@param radius number
---@param among { foes: Query, threats: Query }
---@return Entity?
local function choose(entity, radius, among)
  local allowed = targeting.filter(entity)
  local foe = entity:nearest(among.foes, radius, allowed)
  if not foe or foe.weapon and not foe.site then return foe end
  return entity:nearest(among.threats, radius, allowed) or foe
end

---@param entity Entity
---@param target Entity|false
local function aim(entity, target)
  entity.weapon.target = target
  local unit = entity.unit
  if not unit then return end
  if entity:moving() then entity:stop() end
  pose.rest(entity)
  -- Whatever march this interrupts sets off again once there is no target.
  local order = unit.order
  if order and order.going then
    order.going = false
    if order.route then formation.release(entity) end
  end
  if order and not target then agenda.wake(entity, "unit") end
end

--- Keeps up an order to attack one target. One that slips into the fog is sought where it was last seen.
---@param entity Entity
---@param order rts.Order
---@return Entity?
local function quarry(entity, order)
  local target = order.target
  local foe = target and target.health and target.team ~= entity.team and target:alive()
  ---@cast target Entity
  foe = foe and targeting.reaches(entity, target) and not targeting.forbids(entity, target)
  if foe and target:visible_to(entity.team) then
    order.x, order.y = target:cell()
    return target
  end
  if foe then table.insert(entity.unit.queue, 1, { kind = "attack_move", x = order.x, y = order.y }) end
  orders.finish(entity)
  return nil
end

--- Closes in on a target that is out of range.
---@param entity Entity
---@param target Entity
---@param insist boolean Whether to get as near as can be when there is no way.
local function chase(entity, target, insist)
  if entity:moving() then return end
  local weapon = entity.weapon
  pose.rest(entity)
  if not entity:move_to(target, { within = weapon.range - 0.05, partial = insist }) and not insist then
    weapon.sulks = world.tick() + SULK
    aim(entity, false)
  end
end

--- Sends an idle unit back if it has chased too far.
---@param entity Entity
---@return boolean called_back
local function tug_leash(entity)
  local weapon, x, y = entity.weapon, entity:cell()
  weapon.post = weapon.post or { x = x, y = y }
  if entity:distance(weapon.post.x, weapon.post.y) <= LEASH then return false end
  orders.give(entity, { kind = "move", x = weapon.post.x, y = weapon.post.y, spread = 1 })
  return true
end

---@param entity Entity
---@param now integer
---@return integer? wake Nil while its order keeps it from fighting.
local function fight(entity, now)
  local weapon, unit = entity.weapon, entity.unit
  local order = unit and unit.order
  local stance = not unit and "stand" or not order and "roam" or STANCES[order.kind]
  local target, range = weapon.target, weapon.range
  if weapon.post and (order or not target) then weapon.post = false end
  if not stance then return nil end
  -- Each fighter looks around on a beat of its own, so that an army's searches are spread over the ticks.
  local next_glance = now + GLANCE - (now + entity.id) % GLANCE
  local team = entity.team
  if entity.site or not team then return next_glance end

  local in_range = target and entity:distance(target) <= range
  if stance == "duel" then
    target = quarry(entity, order)
    if not target then return now + 1 end
  elseif
    not (in_range and target.weapon and target.health and target.team ~= team and target:visible_to(team))
    or targeting.forbids(entity, target)
  then
    local roams = stance == "roam" and weapon.sulks <= now and entity.sight
    local radius = roams and math.max(roams.radius, range) or range
    target = choose(entity, radius, weapon.air and ANYWHERE or BELOW) or false
  end
  if target ~= weapon.target then
    aim(entity, target)
    in_range = target and entity:distance(target) <= range
  end
  if not target then return next_glance end
  if not in_range then
    if entity.mover and unit and (order or not tug_leash(entity)) then
      chase(entity, target, stance == "duel")
    end
    return next_glance
  end

  if unit and entity:moving() then entity:stop() end
  if weapon.ready <= now then
    if entity:suspended() then return next_glance end
    if target.rts_flying and not weapon.air then
      aim(entity, false) -- It has only now taken wing.
      return next_glance
    end
    weapon.ready = now + world.ticks(weapon.reload)
    blows.strike(entity, target)
  end
  return math.min(weapon.ready, now + 3 * GLANCE)
end

system "combat" {
  after = "movement",
  before = "deaths",
  run = function()
    local now, due = world.tick(), agenda.due "weapon"
    for index = 1, #due do
      world.prefetch(due, index, "weapon", "unit")
      local entity = due[index]
      local weapon = entity.weapon
      if weapon and weapon.wake <= now and entity:alive() then
        local tick = fight(entity, now)
        if not tick then
          weapon.wake = agenda.NEVER
        elseif entity.weapon then
          agenda.sleep(entity, "weapon", tick)
        end
      end
    end
  end,
}

on("core:hit", { phase = "after" }, function(hit, victim)
  local owner = victim.owner
  local x, y = footprint.centre(victim)
  local building = victim.building ~= nil
  cue("hit", x, y, { owner = owner, building = building })
  if not (owner and owner.journal) then return end
  journal.attacked(victim)
  if building and hit.by then talents.plunder(hit.by, victim) end
  -- An idle soldier who is struck from beyond its sight goes to look, instead of standing there to die.
  local unit, weapon = victim.unit, victim.weapon
  local idle = unit and weapon and not unit.order and not weapon.target
  if
    idle
    and victim.soldier
    and hit.by
    and hit.by.team ~= victim.team
    and targeting.reaches(victim, hit.by)
  then
    local from_x, from_y = hit.by:cell()
    orders.give(victim, { kind = "attack_move", x = from_x, y = from_y, spread = 2 })
  end
end)

--- Those of some units whose weapons can hit a target.
---@param units Entity[]
---@param target Entity
---@return Entity[]
local function armed_against(units, target)
  return lists.filter(checks.able(units, "weapon"), function(unit)
    return targeting.reaches(unit, target)
  end)
end

command "attack" {
  doc = "Attack one enemy until it falls.",
  args = {
    units = checks.UNITS,
    target = field.entity { required = true, doc = "The enemy, which must be in sight." },
    queue = checks.QUEUE,
  },
  check = function(player, args)
    local code, message = checks.units(player, args.units, "weapon", "attack")
    if code then return code, message end
    code, message = checks.seen(player, args.target)
    if code then return code, message end
    if not args.target.health or args.target.team == player.team then
      return "bad_target", "You can only attack enemy units and buildings."
    end
    local armed = armed_against(args.units, args.target)
    if #armed == 0 then return "out_of_reach", "None of these units can hit what flies." end
    return targeting.refusal(armed, args.target)
  end,
  apply = function(_, args)
    local x, y = args.target:cell()
    for _, unit in ipairs(armed_against(args.units, args.target)) do
      orders.give(unit, { kind = "attack", target = args.target, x = x, y = y }, args.queue)
    end
  end,
}
