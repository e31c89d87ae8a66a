-- Buildings that are not there: the one being placed, those that workers are walking to, and those in the fog.

local memory = require "rts.rules.memory"
local orders = require "rts.view.orders"
local placement = require "rts.rules.placement"
local screen = require "rts.view.screen"
local selection = require "rts.view.selection"

overlay "ghost" {
  z = 110,
  draw = function(me, board)
    local aim = orders.aim(me)
    local building = aim and aim.command == "build" and aim.item
    if not (building and me.pointer) then return end
    for _, cell in ipairs(me.rts_line and orders.line(me.rts_line, me.pointer) or {}) do
      local clear = placement.clear(me.player.team, cell.x, cell.y)
      board:sprite(
        building,
        cell.x,
        cell.y,
        { tint = clear and "#ffffffb0" or "#ff9080a0", team = me.player, z = 110 }
      )
    end
    local body, left, top = building.body, orders.corner(building, me.pointer)
    local args = { units = selection.units(me, "worker"), building = building, x = left, y = top }
    local allowed, _, reason = me:can("build", args)
    board:sprite(building, left, top, { tint = allowed and "#ffffffb0" or "#ff9080a0", team = me.player })
    for y = top, top + body.height - 1 do
      for x = left, left + body.width - 1 do
        local clear = placement.clear(me.player.team, x, y)
        board:rect(x + 0.04, y + 0.04, 0.92, 0.92, clear and "#50e05040" or "#f0302090")
      end
    end
    board:outline(left, top, body.width, body.height, allowed and "friend" or "foe", 2)
    local x, y = left + (body.width - 1) / 2, top + (body.height - 1) / 2
    if building.weapon then
      board:circle(x, y, building.weapon.range + (body.width - 1) / 2, "#ffffff70", 1)
    end
    if reason then
      local offset = { 0, 16 * body.height + 16 }
      board:text(reason, x, y, { colour = "#ffb0a0", size = 15, offset = offset, plate = true })
    end
  end,
}

---@param me Me
---@param board Board
---@param order rts.Order|false
local function plan(me, board, order)
  if order and order.kind == "build" and not order.target then
    board:sprite(order.building, order.x, order.y, { tint = "#ffffff60", team = me.player, z = 0 })
  end
end

overlay "plans" {
  z = 0,
  lazy = true,
  draw = function(me, board)
    for _, worker in ipairs(selection.owned(me, "worker")) do
      local unit = worker.unit
      plan(me, board, unit and unit.order or false)
      for _, order in ipairs(unit and unit.queue or {}) do
        plan(me, board, order)
      end
    end
  end,
}

overlay "remembered" {
  z = 0,
  lazy = true,
  draw = function(me, board)
    if screen.onlooker(me) then return end
    for _, seen in pairs(memory.of(me.player.team)) do
      if
        seen.prototype.look
        and screen.in_view(me, seen)
        and not (seen.entity:alive() and seen.entity:visible_to(me.player.team))
      then
        board:sprite(
          seen.prototype,
          seen.x,
          seen.y,
          { team = seen.owner, animation = seen.site and "frame" or nil }
        )
      end
    end
  end,
}
