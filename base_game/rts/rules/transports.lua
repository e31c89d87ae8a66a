-- Ships that carry walkers. Passengers are off the board, and drown if their ship is sunk. Who is aboard what is
-- kept here and not in a trait, so that nobody is forgotten when a mod changes or removes a ship.

local approach = require "rts.rules.approach"
local checks = require "rts.rules.checks"
local exits = require "rts.rules.exits"
local journal = require "rts.rules.journal"
local lists = require "core.rules.lists"
local orders = require "rts.rules.orders"
local presence = require "core.rules.presence"
local shores = require "rts.rules.shores"
local terrain = require "rts.rules.terrain"

local transports = {}

--- How far a passenger steps between ship and shore, in cells. It leaves room for several ships at one berth.
local GANGWAY = 3

local NOBODY = {}

local saved = state { cargoes = {} }

trait "rts_ship" { doc = "Sails, and is not one of the troops." }

trait "rts_transport" {
  doc = "Carries its owner's walkers.",
  config = { capacity = field.integer { 8, min = 1, doc = "How many it holds." } },
}

local PASSAGE = { transport = field.entity {} }
local BOARDED = event "boarded" { doc = "Addressed to a unit that has just gone aboard.", fields = PASSAGE }
local LANDED = event "landed" { doc = "Addressed to a unit that has just come ashore.", fields = PASSAGE }

--- Who is aboard. Do not change the list.
---@param ship Entity
---@return Entity[]
function transports.cargo(ship)
  return saved.cargoes[ship] or NOBODY
end

---@param unit Entity
---@return Entity? ship
function transports.carrier(unit)
  for ship, cargo in pairs(saved.cargoes) do
    if lists.contains(cargo, unit) then return ship end
  end
  return nil
end

---@param ship Entity
---@return integer
function transports.room(ship)
  return ship.rts_transport and math.max(ship.rts_transport.capacity - #transports.cargo(ship), 0) or 0
end

---@param ship Entity
---@param unit Entity
---@return boolean
local function takes(ship, unit)
  return presence.on_board(ship, "rts_transport")
    and transports.room(ship) > 0
    and presence.on_board(unit, "unit")
    and terrain.walks(unit)
    and not unit.rts_transport
    and unit.team == ship.team
end

--- Puts a unit aboard at once, wherever it is.
---@param ship Entity
---@param unit Entity
---@return boolean loaded
function transports.load(ship, unit)
  if not takes(ship, unit) then return false end
  orders.give(unit, false)
  if not takes(ship, unit) then return false end
  saved.cargoes[ship] = saved.cargoes[ship] or {}
  table.insert(saved.cargoes[ship], unit)
  unit:suspend()
  unit:emit(BOARDED, { transport = ship })
  return true
end

---@param ship Entity
---@param unit Entity
local function forget(ship, unit)
  local cargo = saved.cargoes[ship]
  if cargo and lists.remove(cargo, unit) and #cargo == 0 then saved.cargoes[ship] = nil end
end

---@param ship Entity
---@param units Entity[]
---@param quay Cell
local function put_ashore(ship, units, quay)
  for index, cell in ipairs(exits.spread(quay, #units)) do
    local unit = units[index]
    forget(ship, unit)
    if unit:alive() and unit:suspended() then
      unit:set_position(cell.x, cell.y)
      unit:resume()
      unit:emit(LANDED, { transport = ship })
    end
  end
end

--- With no shore to be had, a castaway is back where it went aboard.
---@param ship Entity
---@param unit Entity
local function cast_away(ship, unit)
  local shore = exits.nearest(ship:cell())
  if shore then return put_ashore(ship, { unit }, shore) end
  forget(ship, unit)
  unit:resume()
end

---@param ship Entity
---@param unit Entity
local function drown(ship, unit)
  unit:set_position(ship:position())
  unit.health.left = 0
  unit:emit("core:died", {})
end

---@param ship Entity
---@param unit Entity
local function look_after(ship, unit)
  if not (unit:alive() and unit:suspended()) then return forget(ship, unit) end
  if ship.rts_transport and ship:alive() and ship.team == unit.team then return end
  if not ship:alive() and ship.health and ship.health.left == 0 and unit.health then
    drown(ship, unit)
    -- A mod may have rescued it.
    if not unit:alive() or unit.health and unit.health.left == 0 then return forget(ship, unit) end
  end
  cast_away(ship, unit)
end

system "passengers" {
  after = "combat",
  before = "deaths",
  run = function()
    local ships = {}
    for ship in pairs(saved.cargoes) do
      ships[#ships + 1] = ship
    end
    for _, ship in ipairs(ships) do
      for _, unit in ipairs(lists.copy(transports.cargo(ship))) do
        look_after(ship, unit)
      end
    end
  end,
}

---@param entity Entity
---@return Cell
local function cell_of(entity)
  local x, y = entity:cell()
  return { x = x, y = y }
end

orders.define("board", function(entity, order)
  local ship = order.target
  ---@cast ship Entity
  if not takes(ship, entity) then return orders.finish(entity) end
  if entity:distance(ship) <= GANGWAY then
    if not transports.load(ship, entity) and orders.stands(entity, order) then orders.finish(entity) end
    return nil
  end
  if ship:moving() or ship.unit and ship.unit.order and ship.unit.order.calling then
    approach.step(entity, order)
  elseif approach.step(entity, order, ship, GANGWAY) == "no_way" then
    journal.warn(entity, "The ship is too far from the shore.")
    return orders.finish(entity)
  end
  return 3
end)

orders.define("unload", function(ship, order)
  if #transports.cargo(ship) == 0 then return orders.finish(ship) end
  order.landing = order.landing or shores.find({ x = order.x, y = order.y }, cell_of(ship), terrain.LAND)
  local landing = order.landing
  local progress = landing and approach.step(ship, landing.berth)
  if progress == "walking" then return approach.PATIENCE end
  if not landing or ship:distance(landing.berth.x, landing.berth.y) > GANGWAY then
    journal.warn(ship, "The ship can find no shore there.")
    return orders.finish(ship)
  end
  if exits.sealed(landing.quay) then
    order.landing = nil -- It has been built on since.
    return 1
  end
  cue("landed", landing.quay.x, landing.quay.y)
  put_ashore(ship, lists.copy(transports.cargo(ship)), landing.quay)
  if orders.stands(ship, order) then orders.finish(ship) end
end, function(ship)
  return ship.rts_transport ~= nil
end)

---@param args table
---@return Entity[]
local function passengers(args)
  return lists.filter(checks.able(args.units, "mover"), function(unit)
    return takes(args.target, unit)
  end)
end

command "board" {
  doc = "Go aboard a transport of your own, which comes to the shore if it has nothing else to do.",
  args = {
    units = checks.UNITS,
    target = field.entity { with = "rts_transport", required = true, doc = "The ship." },
    queue = checks.QUEUE,
  },
  check = function(player, args)
    local code, message = checks.units(player, args.units, "mover", "go aboard")
    if code then return code, message end
    if args.target.owner ~= player then return "not_yours", "You can only board your own ships." end
    code, message = checks.seen(player, args.target)
    if code then return code, message end
    if transports.room(args.target) == 0 then return "full", "That ship is full." end
    if #passengers(args) == 0 then return "unable", "Only those who walk can go aboard." end
  end,
  apply = function(_, args)
    local ship, party = args.target, passengers(args)
    local nearest = assert(lists.least(party, function(unit)
      return unit:distance(ship)
    end))
    local landing = shores.find(cell_of(nearest), cell_of(ship), terrain.WAYS)
    local quay = landing and landing.quay or cell_of(ship)
    if landing and ship.unit and not ship.unit.order and nearest:distance(ship) > GANGWAY then
      orders.give(ship, { kind = "move", x = landing.berth.x, y = landing.berth.y, calling = true })
    end
    for _, unit in ipairs(party) do
      orders.give(unit, { kind = "board", target = ship, x = quay.x, y = quay.y }, args.queue)
    end
  end,
}

command "unload" {
  doc = "Sail to the shore that is nearest a place, and put everyone ashore.",
  args = { units = checks.UNITS, x = checks.X, y = checks.Y, queue = checks.QUEUE },
  check = function(player, args)
    local code, message = checks.units(player, args.units, "rts_transport", "carry troops")
    if code or args.queue then return code, message end
    for _, ship in ipairs(args.units) do
      if #transports.cargo(ship) > 0 then return end
    end
    return "nothing_there", "Nobody is aboard."
  end,
  apply = function(_, args)
    local x, y = checks.cell(args.x, args.y)
    for _, ship in ipairs(checks.able(args.units, "rts_transport")) do
      orders.give(ship, { kind = "unload", x = x, y = y }, args.queue)
    end
  end,
}

return transports
