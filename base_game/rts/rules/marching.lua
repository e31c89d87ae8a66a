-- Orders that go somewhere or stay put: move, attack-move, patrol, stop and hold.

local checks = require "rts.rules.checks"
local lists = require "core.rules.lists"
local orders = require "rts.rules.orders"

--- Ticks between looks at a marcher. Arriving and the end of a fight wake it at once.
local POLL = 50

--- Walks toward the order's cell. Combat clears `going` when it takes the unit off its route.
---@param entity Entity
---@param order rts.Order
---@return boolean arrived
local function walk(entity, order)
  if entity.weapon and entity.weapon.target then return false end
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
  orders.finish(entity)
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

--- Combat carries out an attack, for as long as there is a weapon to do it with.
---@param entity Entity
---@return integer?
local function attack(entity)
  if entity.weapon and entity.team then return math.floor(POLL / 2) end
  orders.finish(entity)
end

on("order_ended", function(order, entity)
  if order.kind == "hold" then entity:hold(false) end
end)

system "patrol" {
  before = "movement",
  run = orders.runner({ move = march, attack_move = march, patrol = patrol, hold = hold, attack = attack }),
}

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
    args = { units = checks.UNITS, x = checks.X, y = checks.Y, queue = checks.QUEUE },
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
