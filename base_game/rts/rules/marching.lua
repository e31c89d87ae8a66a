-- Orders that go somewhere or stay put: move, attack-move, patrol, stop and hold.

local checks = require "rts.rules.checks"
local formation = require "rts.rules.formation"
local gates = require "rts.rules.gates"
local lists = require "core.rules.lists"
local orders = require "rts.rules.orders"

--- Ticks between looks at a marcher. Arriving and the end of a fight wake it at once.
local POLL = 50

local FORMATION = field.boolean { false, doc = "Whether those who set off now march in ranks, at one pace." }

--- Walks toward the order's cell. Combat clears `going` when it takes the unit off its route.
---@param entity Entity
---@param order rts.Order
---@return boolean arrived
local function walk(entity, order)
  if entity.weapon and entity.weapon.target then return false end
  if order.route and entity.mover then return formation.walk(entity, order) end
  if not order.going and entity.mover then
    order.going = true
    entity:move_to(order.x, order.y, { within = order.spread or 0, partial = true })
  end
  return not entity:moving()
end

---@param entity Entity
---@param order rts.Order
---@return integer?
local function march(entity, order)
  if not walk(entity, order) then return POLL end
  if not (order.kind == "attack_move" and gates.breach(entity, order)) then orders.finish(entity) end
end

---@param entity Entity
---@param order rts.Order
---@return integer?
local function patrol(entity, order)
  if not order.back_x then
    order.back_x, order.back_y = entity:cell()
  end
  if not walk(entity, order) then return POLL end
  if #entity.unit.queue > 0 or not entity.mover then return orders.finish(entity) end
  order.x, order.y, order.back_x, order.back_y = order.back_x, order.back_y, order.x, order.y
  order.going = false
  return 5
end

---@param entity Entity
---@return integer?
local function hold(entity)
  if #entity.unit.queue > 0 then return orders.finish(entity) end
  entity:hold(true)
  return 10 * POLL
end

--- Combat carries out an attack, for as long as there is a weapon to do it with. One that is only to get through
--- a wall ends when any breach has been made.
---@param entity Entity
---@param order rts.Order
---@return integer?
local function attack(entity, order)
  local through = order.beyond and not gates.shut_out(entity, order.beyond)
  if entity.weapon and entity.team and not through then return math.floor(POLL / 2) end
  orders.finish(entity)
end

on("order_ended", function(order, entity)
  if order.kind == "hold" then entity:hold(false) end
end)

orders.define("move", march)
orders.define("attack_move", march)
orders.define("patrol", patrol)
orders.define("hold", hold)
orders.define("attack", attack)

system "patrol" { before = "movement", run = orders.run_defined }

---@param player Entity
---@param args table
---@return string? code
---@return string? message
local function check(player, args)
  return checks.units(player, args.units, "mover", "move")
end

---@param kind string
---@param doc string
local function marching_command(kind, doc)
  command(kind) {
    doc = doc,
    args = {
      units = checks.UNITS,
      x = checks.X,
      y = checks.Y,
      queue = checks.QUEUE,
      formation = kind ~= "patrol" and FORMATION or nil,
    },
    check = check,
    apply = function(_, args)
      local x, y = checks.cell(args.x, args.y)
      local units, given = checks.able(args.units, "mover"), {}
      -- Those that set off later go one by one, and stop once they are within the space that the group fills.
      local spread = math.sqrt(#units - 1) / 2
      for _, unit in ipairs(units) do
        local order = { kind = kind, x = x, y = y, spread = spread }
        if orders.give(unit, order, args.queue) then given[unit.id] = order end
      end
      -- The end of an old order is an event, whose handlers may have changed any of them.
      local setting_off = lists.filter(units, function(unit)
        return unit.mover and given[unit.id] and orders.stands(unit, given[unit.id])
      end)
      if args.formation then return formation.draw_up(setting_off, given, x, y) end
      for _, unit in ipairs(setting_off) do
        given[unit.id].going = true
      end
      if #setting_off > 0 then world.move_group(setting_off, x, y) end
    end,
  }
end

marching_command("move", "Go to a place, or as near as can be, ignoring enemies.")
marching_command("attack_move", "Go to a place, fighting whatever is met on the way.")
marching_command("patrol", "Go back and forth between here and a place, fighting whatever is met.")

command "stop" {
  doc = "Forget every order.",
  args = { units = checks.UNITS },
  check = check,
  apply = function(_, args)
    for _, unit in ipairs(args.units) do
      orders.give(unit, false)
    end
  end,
}

command "hold" {
  doc = "Stand fast, and fight only what is in range.",
  args = { units = checks.UNITS, queue = checks.QUEUE },
  check = check,
  apply = function(_, args)
    for _, unit in ipairs(checks.able(args.units, "mover")) do
      orders.give(unit, { kind = "hold" }, args.queue)
    end
  end,
}
