-- Turns a click on the board or the minimap into commands: the obvious ones, or the one that is being aimed.

local health = require "core.rules.health"
local lists = require "core.rules.lists"
local memory = require "rts.rules.memory"
local selection = require "rts.view.selection"
local terrain = require "rts.rules.terrain"

local orders = {}

---@class rts.Aim
---@field command string
---@field prompt string What the player is asked to click.
---@field item? Prototype The building or the spell.

---@class rts.Spot
---@field x number
---@field y number
---@field target? Entity What was clicked, if anything.

--- Sends a command for some units, and marks the spot if it is accepted.
---@param me Me
---@param command string
---@param units Entity[]
---@param args table
---@param spot rts.Spot
---@return boolean accepted
local function send(me, command, units, args, spot)
  args.units, args.queue = units, me.shift == true
  if not me:command(command, args) then return false end
  local hostile = command == "attack" or command == "attack_move"
  me:play(hostile and "charge" or "ordered")
  me.mark =
    { x = spot.x, y = spot.y, target = args.target, time = me.time, colour = hostile and "foe" or "friend" }
  return true
end

--- The cell of the mine or the tree at a spot. A tree's crown hides the cell behind it, so that counts too.
---@param me Me
---@param spot rts.Spot
---@return Cell?
local function resource(me, spot)
  local team, target = me.player.team, spot.target
  if target and target.mine then
    local x, y = target:cell()
    return { x = x, y = y }
  end
  for _, nearer in ipairs { 0.5, 1 } do
    local x, y = math.floor(spot.x + nearer), math.floor(spot.y + nearer)
    if grid.contains(x, y) and (terrain.wooded(team, x, y) or memory.mine_at(team, x, y)) then
      return { x = x, y = y }
    end
  end
  return nil
end

---@param me Me
---@param target Entity?
---@return boolean
local function hostile(me, target)
  return target ~= nil and target.health ~= nil and target.team ~= me.player.team
end

--- Whether an enemy building was last seen on a spot. It cannot be a target while it is out of sight.
---@param me Me
---@param spot rts.Spot
---@return boolean
local function enemy_remembered(me, spot)
  for _, seen in pairs(memory.of(me.player.team)) do
    local body, across, down = seen.prototype.body, spot.x - seen.x + 0.5, spot.y - seen.y + 0.5
    if seen.owner and body and across >= 0 and across < body.width and down >= 0 and down < body.height then
      return true
    end
  end
  return false
end

---@param worker Entity
---@param depot table
---@return boolean
local function can_unload(worker, depot)
  return depot.gold and worker.worker.gold > 0 or depot.wood and worker.worker.wood > 0
end

--- The command that a right click means for one unit.
---@param me Me
---@param unit Entity
---@param target Entity?
---@param ground "resource"|"enemy"|false What is known to be there, in sight or not.
---@return string
local function obvious(me, unit, target, ground)
  if unit.weapon and hostile(me, target) then return "attack" end
  if unit.weapon and ground == "enemy" then return "attack_move" end
  if not unit.worker then return "move" end
  if target and target.building and target.team == me.player.team then
    if target.site then return "repair" end
    if target.depot and can_unload(unit, target.depot) then return "deliver" end
    return health.fraction(target) < 1 and "repair" or "move"
  end
  return ground == "resource" and "gather" or "move"
end

---@param me Me
---@param spot rts.Spot
local function rally(me, spot)
  local cell = resource(me, spot) or spot
  for _, building in ipairs(selection.own(me, "producer")) do
    if building.building then me:command("rally", { building = building, x = cell.x, y = cell.y }) end
  end
end

--- What a right click does. Each unit does what suits it, so soldiers walk along when workers are sent to a mine.
---@param me Me
---@param spot rts.Spot
function orders.obvious(me, spot)
  local cell, parties = resource(me, spot), {}
  local ground = enemy_remembered(me, spot) and "enemy" or cell ~= nil and "resource"
  for _, unit in ipairs(selection.own(me, "unit")) do
    local command = obvious(me, unit, spot.target, ground)
    parties[command] = parties[command] or {}
    table.insert(parties[command], unit)
  end
  local args = {
    attack = { target = spot.target },
    repair = { target = spot.target },
    deliver = {},
    gather = cell,
    attack_move = { x = spot.x, y = spot.y },
    move = { x = spot.x, y = spot.y },
  }
  for command, units in pairs(parties) do
    send(me, command, units, args[command], spot)
  end
  rally(me, spot)
end

--- The top left cell of a building that is centred on a point.
---@param building Prototype
---@param point Click|rts.Spot
---@return integer x
---@return integer y
function orders.corner(building, point)
  return math.floor(point.x - building.body.width / 2 + 1), math.floor(point.y - building.body.height / 2 + 1)
end

--- The caster that should cast: one with the most mana, among those not already sent to.
---@param casters Entity[]
---@param spell Prototype
---@return Entity?
local function readiest(casters, spell)
  return (
    lists.least(casters, function(unit)
      local busy = unit.unit.order and unit.unit.order.kind == "cast"
      return lists.contains(unit.caster.spells, spell) and (busy and 0.5 or 1) * -unit.caster.mana or nil
    end)
  )
end

---@param me Me
---@param aim rts.Aim
---@param spot rts.Spot
---@return boolean accepted
local function fire(me, aim, spot)
  local command, units, target = aim.command, selection.own(me, "unit"), spot.target
  if command == "rally" then
    rally(me, spot)
    return true
  elseif command == "build" and aim.item then
    local x, y = orders.corner(aim.item, spot)
    return send(me, command, units, { building = aim.item, x = x, y = y }, spot)
  elseif command == "attack_move" and hostile(me, target) then
    return send(me, "attack", units, { target = target }, spot)
  elseif command == "cast" and aim.item and target then
    local caster = readiest(selection.units(me, "caster"), aim.item)
    return send(me, command, { caster }, { spell = aim.item, target = target }, spot)
  elseif command == "repair" and target and target.building then
    return send(me, command, units, { target = target }, spot)
  elseif command == "cast" or command == "repair" then
    me:toast(aim.prompt)
    return false
  end
  return send(
    me,
    command,
    units,
    command == "gather" and resource(me, spot) or { x = spot.x, y = spot.y },
    spot
  )
end

--- What a left click does while an order is being aimed. A refusal, or Shift, keeps the aim for another click.
---@param me Me
---@param spot rts.Spot
function orders.aimed(me, spot)
  if fire(me, me.aim, spot) and not me.shift then orders.put_away(me) end
end

---@param me Me
function orders.put_away(me)
  me.aim, me.page = false, "orders"
end

--- What is being aimed, as long as somebody is left to obey.
---@param me Me
---@return rts.Aim?
function orders.aim(me)
  return me.aim and #selection.own(me, "health") > 0 and me.aim or nil
end

return orders
