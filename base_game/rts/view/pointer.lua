-- The mouse on the board.

local lists = require "core.rules.lists"
local orders = require "rts.view.orders"
local screen = require "rts.view.screen"
local selection = require "rts.view.selection"

local pointer = {}

local UNITS = query { with = "unit" }
local THINGS = query { with = "info", without = "unit" }

--- What is at a point: a unit's sprite before a building's, and failing both, whatever covers the cell.
---@param me Me
---@param point Click
---@return Entity?
function pointer.under(me, point)
  return me:pick(UNITS)
    or me:pick(THINGS)
    or lists.find(world.at(point.cell_x, point.cell_y), function(entity)
      return entity.info ~= nil and screen.sees(me, entity)
    end)
end

---@param me Me
---@param click Click
local function on_click(me, click)
  local target = pointer.under(me, click)
  local spot = { x = click.x, y = click.y, target = target }
  if orders.aim(me) then
    if click.button == "right" then return orders.put_away(me) end
    orders.aimed(me, spot)
  elseif click.button == "right" then
    orders.obvious(me, spot)
  elseif not target then
    selection.take(me, {})
  elseif click.double or me.control then
    selection.alike(me, target)
  else
    selection.toggle(me, target)
  end
end

input "pointer" {
  on_click = on_click,
  on_drag = function(me, drag)
    local aim = orders.aim(me)
    local wall = drag.button == "left" and aim and aim.item and aim.item.rts_wall and aim.item
    me.rts_line = wall and drag.phase ~= "end" and { x = drag.from.x, y = drag.from.y } or false
    if wall and drag.phase == "end" then return orders.build_line(me, wall, orders.line(drag.from, drag)) end
    local boxing = drag.button == "left" and not aim
    me.box = boxing and drag.phase ~= "end" and { from = drag.from, to = { x = drag.x, y = drag.y } }
    if drag.phase ~= "end" then return end
    -- An order given in haste, with the mouse still moving, is an order all the same.
    if not boxing then return on_click(me, drag) end
    selection.box(me, drag.from, drag)
  end,
}

input "back" {
  key = "escape",
  doc = "Put away the order that is being aimed",
  on_key = function(me)
    if not orders.aim(me) and me.page == "orders" then return false end
    orders.put_away(me)
    return true
  end,
}

overlay "box" {
  z = 120,
  draw = function(me, board)
    if not me.box then return end
    local from, to = me.box.from, me.box.to
    local across = ((to.x - to.y) - (from.x - from.y)) / 2
    local corners =
      { from, { x = from.x + across, y = from.y - across }, to, { x = to.x - across, y = to.y + across } }
    for index, corner in ipairs(corners) do
      local after = corners[index % 4 + 1]
      board:line(corner.x, corner.y, after.x, after.y, "friend", 1.5)
    end
  end,
}

return pointer
