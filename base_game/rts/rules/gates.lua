-- Walls and gates. A gate is open or shut to everyone alike, so all walkers can share one navigation.

local checks = require "rts.rules.checks"
local footprint = require "rts.rules.footprint"
local formation = require "rts.rules.formation"
local orders = require "rts.rules.orders"
local presence = require "core.rules.presence"
local targeting = require "rts.rules.targeting"
local terrain = require "rts.rules.terrain"

local gates = {}

local WALKERS = query { with = "unit", without = { "rts_flying", "rts_ship" }, team = "other" }
local WALLS = query { with = { "rts_wall", "health" }, team = "other", visible = true }
local GATES = query { with = { "rts_gate", "health" }, team = "other", visible = true }
local ANY_WALL = query { with = "rts_wall" }

--- How near an enemy makes a gate shut, and how far attackers go for a gate or a wall, in cells.
local ALARM, TO_A_GATE, TO_A_WALL = 5, 6, 10
--- Attackers would rather break through than go this many cells further.
local DETOUR = 12

gates.MODES = { "auto", "open", "shut" }

local saved = state { barred = {} }

trait "rts_wall" {
  doc = "A building that only stands in the way. It is not attacked unbidden, and keeps nobody in the match.",
}

trait "rts_gate" {
  doc = "A wall that can be walked through while it is open.",
  state = {
    mode = field.choice { "auto", of = gates.MODES, doc = 'On "auto" it is open unless an enemy is near.' },
    shut = field.boolean { false, doc = "Whether it is shut now." },
    since = field.integer { 0, doc = "The tick on which it last opened or shut." },
  },
}

---@param gate Entity
---@param mode "auto"|"open"|"shut"
function gates.set(gate, mode)
  if gate.rts_gate then gate.rts_gate.mode = mode end
end

--- An enemy in the gateway holds it open.
---@param gate Entity
---@return boolean
local function should_be_shut(gate)
  local mode = gate.rts_gate.mode
  if gate.site or mode == "open" then return false end
  local foe = gate:nearest(WALKERS, ALARM)
  if not foe then return mode == "shut" end
  return gate.rts_gate.shut or gate:distance(foe) > 0.5
end

--- Turns a gate's sprite to the line of the wall that it stands in.
---@param gate Entity
local function show(gate)
  local look, x, y = gate.look, gate:cell()
  if not look or gate.site then return end
  local along_y = #world.at(x, y - 1, ANY_WALL) + #world.at(x, y + 1, ANY_WALL)
    > #world.at(x - 1, y, ANY_WALL) + #world.at(x + 1, y, ANY_WALL)
  local animation = (gate.rts_gate.shut and "shut" or "open") .. (along_y and "_y" or "_x")
  if look.animation ~= animation then look.animation = animation end
end

--- Has a fighter attack a wall until there is a way to a place, and then go on with its order.
---@param entity Entity
---@param wall Entity
---@param place { x: number?, y: number? }
local function batter(entity, wall, place)
  local order, x, y = entity.unit.order, wall:cell()
  formation.release(entity)
  order.going, order.route = false, nil
  orders.interrupt(
    entity,
    { kind = "attack", target = wall, x = x, y = y, beyond = { x = place.x, y = place.y } }
  )
end

--- Where an attacker is making for, unless it is striking something already.
---@param entity Entity
---@return { x: number?, y: number? }?
local function bound_for(entity)
  local weapon, order = entity.weapon, entity.unit.order
  if not (weapon and order and (order.kind == "attack_move" or order.kind == "attack")) then return nil end
  local target = weapon.target
  if not target then return order.kind == "attack_move" and order or nil end
  if target.rts_wall or entity:distance(target) <= weapon.range then return nil end
  local x, y = target:cell()
  return { x = x, y = y }
end

--- Turns attackers on a gate that has shut in their faces. They would otherwise make for another that stands
--- open, and have that shut too, for ever.
---@param gate Entity
local function draw_attackers(gate)
  for _, foe in ipairs(gate:within(WALKERS, ALARM)) do
    local place = presence.on_board(foe, "unit") and presence.on_board(gate, "health") and bound_for(foe)
    if place and not targeting.forbids(foe, gate) and gates.shut_out(foe, place) then
      batter(foe, gate, place)
    end
  end
end

---@param gate Entity
---@param barred table<integer, Cell> Gains its cells if it is shut.
local function mind(gate, barred)
  local shut, left, top = should_be_shut(gate), gate:cell()
  if shut ~= gate.rts_gate.shut then
    gate.rts_gate.shut, gate.rts_gate.since = shut, world.tick()
    cue("gate", left, top)
  end
  show(gate)
  if not shut then return end
  local width, height = footprint.size(gate)
  for y = top, top + height - 1 do
    for x = left, left + width - 1 do
      if grid.contains(x, y) then barred[y * grid.size() + x] = { x = x, y = y } end
    end
  end
end

-- The bars are worked out afresh from the gates that stand, so none outlasts its gate, whatever became of that.
system "gates" {
  before = "movement",
  every = 3,
  run = function()
    local all = world.all "rts_gate"
    if #all == 0 and next(saved.barred) == nil then return end
    local barred = {}
    for _, gate in ipairs(all) do
      if presence.on_board(gate, "rts_gate") then mind(gate, barred) end
    end
    for key, cell in pairs(saved.barred) do
      if not barred[key] and grid.contains(cell.x, cell.y) then
        grid.set(terrain.BARRED, cell.x, cell.y, 0)
      end
    end
    for _, cell in pairs(barred) do
      grid.set(terrain.BARRED, cell.x, cell.y, 1)
    end
    saved.barred = barred
    for _, gate in ipairs(all) do
      local shut = presence.on_board(gate, "rts_gate") and gate.rts_gate.shut
      if shut and (world.tick() - gate.rts_gate.since) % 12 == 0 then draw_attackers(gate) end
    end
  end,
}

--- Whether what is built leaves a walker no way to a place, or only a long way round.
---@param entity Entity
---@param place { x: number?, y: number? }
---@return boolean
function gates.shut_out(entity, place)
  if not terrain.walks(entity) then return false end
  local x, y = entity:cell()
  local to_x, to_y = grid.nearest_open(terrain.WAYS, place.x or x, place.y or y)
  if not to_x then return false end
  local direct, cost = grid.path(terrain.LAND, x, y, to_x, to_y)
  return direct ~= nil and not grid.path(terrain.WAYS, x, y, to_x, to_y, { limit = cost + DETOUR })
end

--- Has a fighter who has got as far as it can break the nearest gate or wall, if one keeps it from its goal.
---@param entity Entity
---@param order rts.Order
---@return boolean breaching
function gates.breach(entity, order)
  if #world.all "rts_wall" == 0 or not (entity.weapon and entity.team) then return false end
  local standing = targeting.filter(entity, nil, function(wall)
    return not wall.rts_gate or wall.rts_gate.shut
  end)
  local wall = entity:nearest(GATES, TO_A_GATE, standing) or entity:nearest(WALLS, TO_A_WALL, standing)
  if not (wall and gates.shut_out(entity, order)) then return false end
  batter(entity, wall, order)
  return true
end

command "gate" {
  doc = "Open a gate, shut it, or leave it to shut while an enemy is near.",
  args = {
    building = field.entity { with = "rts_gate", required = true, doc = "The gate." },
    mode = field.choice { "auto", of = gates.MODES, doc = "What it is to do." },
  },
  check = function(player, args)
    return checks.building(player, args.building)
  end,
  apply = function(_, args)
    gates.set(args.building, args.mode)
  end,
}

return gates
