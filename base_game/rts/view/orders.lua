-- Turns a click on the board or the minimap into commands: the obvious ones, or the one that is being aimed.

local casting = require "rts.rules.casting"
local health = require "core.rules.health"
local lists = require "core.rules.lists"
local memory = require "rts.rules.memory"
local selection = require "rts.view.selection"
local targeting = require "rts.rules.targeting"
local terrain = require "rts.rules.terrain"
local transports = require "rts.rules.transports"

local orders = {}

local LONGEST_WALL = 40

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
  if me.rts_formation and #units > 1 and (command == "move" or command == "attack_move") then
    args.formation = true
  end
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
---@param ashore boolean Whether the click is on land.
---@return string
local function obvious(me, unit, target, ground, ashore)
  if target and unit.weapon and hostile(me, target) then
    return targeting.reaches(unit, target) and "attack" or "attack_move"
  end
  if target and target.rts_transport and target.owner == me.player and terrain.walks(unit) then
    return "board"
  end
  if target and target.rts_item and unit.rts_hero then return "take" end
  if ashore and unit.rts_transport and #transports.cargo(unit) > 0 then return "unload" end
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
  local seen =
    terrain.known(me.player.team, terrain.GROUND, math.floor(spot.x + 0.5), math.floor(spot.y + 0.5))
  for _, unit in ipairs(selection.own(me, "unit")) do
    local command = obvious(me, unit, spot.target, ground, seen ~= nil and not seen.terrain.navigable)
    parties[command] = parties[command] or {}
    table.insert(parties[command], unit)
  end
  local args = {
    attack = { target = spot.target },
    repair = { target = spot.target },
    board = { target = spot.target },
    take = { target = spot.target },
    unload = { x = spot.x, y = spot.y },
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
      return casting.knows(unit, spell) and (busy and 0.5 or 1) * -unit.caster.mana or nil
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

--- The cells of a line of walls between two points. Each touches the last along a side, so it looks whole.
---@param from Click|rts.Spot
---@param to Click|rts.Spot
---@return Cell[]
function orders.line(from, to)
  local x, y = math.floor(from.x + 0.5), math.floor(from.y + 0.5)
  local across, down = math.floor(to.x + 0.5) - x, math.floor(to.y + 0.5) - y
  local wide, tall, gone_x, gone_y = math.abs(across), math.abs(down), 0, 0
  local cells = { { x = x, y = y } }
  for _ = 1, math.min(wide + tall, LONGEST_WALL - 1) do
    if (gone_x + 0.5) * tall < (gone_y + 0.5) * wide then
      x, gone_x = x + across / wide, gone_x + 1
    else
      y, gone_y = y + down / tall, gone_y + 1
    end
    cells[#cells + 1] = { x = x, y = y }
  end
  return cells
end

--- Orders a wall on each free cell of a line, for as long as there is enough to pay with.
---@param me Me
---@param wall Prototype
---@param cells Cell[]
function orders.build_line(me, wall, cells)
  local units, laid, refusal = selection.units(me, "worker"), 0, nil
  for _, cell in ipairs(cells) do
    local args = { units = units, building = wall, x = cell.x, y = cell.y, queue = me.shift or laid > 0 }
    local allowed, _, reason = me:can("build", args)
    if allowed then
      -- Whoever takes the first takes them all, since another's gathering would hold up its share.
      units = {
        (lists.least(units, function(unit)
          return lists.contains(unit.worker.builds, wall) and unit:distance(cell.x, cell.y) or nil
        end)),
      }
      args.units, laid = units, laid + 1
      me:command("build", args)
    end
    refusal = reason or refusal
  end
  if refusal then me:toast(refusal) end
  if laid == 0 then return end
  me:play "ordered"
  if not me.shift then orders.put_away(me) end
end

---@param me Me
function orders.put_away(me)
  me.aim, me.page, me.rts_line = false, "orders", false
end

--- What is being aimed, as long as somebody is left to obey.
---@param me Me
---@return rts.Aim?
function orders.aim(me)
  return me.aim and #selection.own(me, "health") > 0 and me.aim or nil
end

return orders
