-- Neutral camps. Their guards belong to nobody, fight everyone who comes near, and never stray far.

local exits = require "rts.rules.exits"
local health = require "core.rules.health"
local journal = require "rts.rules.journal"
local lists = require "core.rules.lists"
local orders = require "rts.rules.orders"
local presence = require "core.rules.presence"
local purse = require "rts.rules.purse"

local camps = {}

--- The team of what is wild.
camps.TEAM = 99

--- How near its camp a guard is at home, and how far from it a guard gives up a chase, in cells.
local HOME, LEASH = 3, 10
--- The share of its health that a guard regains in each second at home and at peace.
local REST = 0.05

local CLEARED = event "cleared" {
  doc = "Addressed to a camp that has lost its last guard, just before it goes.",
  fields = { by = field.entity { doc = "The player who killed the last to fall, if any did." } },
}

---@param camp Entity
---@return Entity[]
local function guards_of(camp)
  return lists.filter(camp.rts_camp.band, function(guard)
    return guard.team == camps.TEAM and guard:alive()
  end)
end

---@param guard Entity
---@return boolean
local function idle(guard)
  return presence.on_board(guard, "unit")
    and not guard.unit.order
    and not (guard.weapon and guard.weapon.target)
end

trait "rts_wild" {
  doc = "Unless it is given an owner or a team, it is everyone's enemy.",
  state = { camp = field.entity { false, doc = "The camp that it guards." } },
  on = {
    spawned = function(self)
      if not self.team then self.team = camps.TEAM end
    end,
    ["core:hit"] = {
      phase = "after",
      run = function(self, hit)
        local camp, by = self.rts_wild.camp, hit.by
        if not (by and presence.on_board(camp, "rts_camp")) then return end
        camp.rts_camp.raider = by.owner or false
        local x, y = by:cell()
        for _, guard in ipairs(lists.filter(guards_of(camp), idle)) do
          orders.give(guard, { kind = "attack_move", x = x, y = y, spread = 1 })
        end
      end,
    },
  },
}

---@param camp Entity
local function muster(camp)
  local kinds, x, y = camp.rts_camp.guards, camp:cell()
  local cells = exits.spread(exits.nearest(x, y) or { x = x, y = y }, #kinds + 1)
  local band = camp.rts_camp.band
  for index, kind in ipairs(kinds) do
    local cell = cells[index + 1]
    local guard = world.spawn(kind, { x = cell.x, y = cell.y, team = camps.TEAM })
    if guard.rts_wild then guard.rts_wild.camp = camp end
    band[#band + 1] = guard
  end
end

---@param entity Entity
local function clear(entity)
  local camp, x, y = entity.rts_camp, entity:position()
  local raider = camp.raider or nil
  if raider and camp.gold > 0 then
    purse.receive(raider, { gold = camp.gold, wood = 0 })
    journal.tell(raider, ("The camp yields %d gold."):format(camp.gold), entity)
    cue("delivered", x, y, { owner = raider, gold = camp.gold, wood = 0 })
  end
  if #camp.loot > 0 then world.spawn(camp.loot[math.random(#camp.loot)], { x = x, y = y }) end
  entity:emit(CLEARED, { by = raider })
  entity:despawn()
end

---@param guard Entity
---@param camp Entity
local function keep_watch(guard, camp)
  local order, away = guard.unit.order, guard:distance(camp)
  if away > LEASH and not (order and order.kind == "move") or away > HOME and idle(guard) then
    local x, y = camp:cell()
    orders.give(guard, { kind = "move", x = x, y = y, spread = HOME - 1 })
  elseif idle(guard) and health.fraction(guard) < 1 and health.left(guard) > 0 then
    health.heal(guard, math.ceil(health.max(guard) * REST))
  end
end

trait "rts_camp" {
  doc = "Its guards appear with it. When the last has fallen, it leaves its loot and is gone.",
  config = {
    guards = field.list { of = field.prototype { with = "unit" }, doc = "Who guards it." },
    loot = field.list { of = field.prototype { with = "rts_item" }, doc = "It leaves one of these." },
    gold = field.integer { 0, min = 0, doc = "What the player who clears it is paid." },
  },
  state = {
    band = field.list { of = field.any {}, doc = "Its guards." },
    raider = field.entity { false, doc = "The player who last struck one of them." },
  },
  on = { spawned = muster },
  every = 10,
  tick = function(self)
    if self:suspended() then return end
    local guards = guards_of(self)
    if #guards == 0 then return clear(self) end
    for _, guard in ipairs(guards) do
      if presence.on_board(guard, "unit") then keep_watch(guard, self) end
    end
  end,
}

return camps
