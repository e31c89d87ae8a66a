-- What is drawn over the board to explain it: selection rings, health bars, routes and rally points.

local footprint = require "rts.rules.footprint"
local health = require "core.rules.health"
local health_bar = require "core.view.health_bar"
local orders = require "rts.view.orders"
local pointer = require "rts.view.pointer"
local screen = require "rts.view.screen"
local selection = require "rts.view.selection"
local transports = require "rts.rules.transports"

local MORTALS = query { with = "health" }
local UNITS, BUILDINGS = query { with = "unit" }, query { with = "body" }
local FAINT = { tint = "#ffffff58" }
local FLAG = { sheet = "rts:art/effects.png", size = { 32, 48 }, cell = { 8, 0 }, team_colour = true }
local MARK_SECONDS, MOST_ROUTES = 0.6, 30
--- In a larger selection only the wounded have bars, so that they stand out.
local MOST_FULL_BARS = 8

---@param board Board
---@param entity Entity
---@param colour string
---@param width number
local function ring(board, entity, colour, width)
  local body = entity.body
  board:anchor(entity)
  if body then return board:outline(0, 0, body.width, body.height, colour, width) end
  local radius = entity.rts_flying and 0.4 or (entity.prototype.mover or { radius = 0 }).radius
  board:circle(0, 0, math.max(radius * (entity.rts_ship and 1.6 or 1.25), 0.3), colour, width)
end

---@param me Me
---@return Entity?
local function hovered(me)
  return me.pointer and not me.box and pointer.under(me, me.pointer) or nil
end

-- A unit behind a building shows faintly through it.
overlay "silhouettes" {
  z = 1,
  lazy = true,
  draw = function(me, board)
    for _, building in ipairs(board:entities(BUILDINGS)) do
      local left, top = building:cell()
      local middle_x, middle_y = footprint.centre(building)
      for _, unit in ipairs(world.inside(UNITS, left - 2, top - 2, middle_x, middle_y)) do
        local x, y = unit:position()
        if unit.look and not unit.rts_flying and x + y < middle_x + middle_y and screen.sees(me, unit) then
          board:anchor(unit)
          board:sprite(unit, 0, 0, FAINT)
        end
      end
    end
  end,
}

overlay "rings" {
  z = -1,
  lazy = true,
  draw = function(me, board)
    local selected = selection.all(me)
    for _, entity in ipairs(selected) do
      ring(board, entity, screen.standing(me, entity), 1.5)
    end
    local tower = #selected == 1 and selected[1].body and selected[1].weapon and selected[1]
    if tower then
      local x, y = footprint.centre(tower)
      board:anchor()
      board:circle(x, y, tower.weapon.range + (tower.body.width - 1) / 2, "#ffffff70", 1)
    end
  end,
}

overlay "pointed_ring" {
  z = -1,
  draw = function(me, board)
    local target = hovered(me)
    if target then ring(board, target, screen.standing(me, target), 1) end
  end,
}

---@param board Board
---@param entity Entity
---@param fraction number
---@param ours boolean
local function bars(board, entity, fraction, ours)
  local body = entity.body
  local width, lift = 20, (entity.look and entity.look.size[2] or 64) - 20
  if entity.rts_ship then
    width, lift = 36, lift - 14
  elseif body then
    width, lift =
      28 * body.width, entity.site and 24 * body.width + 12 or entity.weapon and 116 or 34 * body.width + 14
  end
  health_bar.gauge(board, entity, fraction, { width = width, height = body and 4 or 3, lift = lift })
  if not ours then return end
  local caster, site, producer = entity.caster, entity.site, entity.producer
  local making = producer and producer.queue[1]
  local second = caster and caster.mana / math.max(caster.most_mana, 1)
    or entity.rts_transport and #transports.cargo(entity) / entity.rts_transport.capacity
    or site and site.done / site.total
    or making and producer.done / math.max(world.ticks(making.price.seconds), 1)
  if second then
    local colour = caster and "mana" or "gold"
    health_bar.gauge(board, entity, second, { colour = colour, width = width, height = 3, lift = lift - 5 })
  end
end

overlay "bars" {
  z = 100,
  lazy = true,
  draw = function(me, board)
    local wanted, team = {}, me.player.team
    for _, entity in ipairs(#me.selection <= MOST_FULL_BARS and me.selection or {}) do
      wanted[entity.id] = true
    end
    local mortals = board:entities(MORTALS)
    for index, entity in ipairs(mortals) do
      world.prefetch(mortals, index, "health")
      local fraction, ours = health.fraction(entity), entity.team == team
      local busy = ours and (entity.producer and entity.producer.queue[1] or entity.rts_hero)
      if fraction < 1 or wanted[entity.id] or busy or me.alt then bars(board, entity, fraction, ours) end
    end
  end,
}

overlay "pointed_bars" {
  z = 100,
  draw = function(me, board)
    local target = hovered(me)
    if target and target.health and target.look then
      bars(board, target, health.fraction(target), target.team == me.player.team)
    end
  end,
}

--- Joins up the places that a unit has been told to go.
---@param board Board
---@param unit Entity
local function route(board, unit)
  local x, y = board:where(unit)
  for index = 0, #unit.unit.queue do
    local order = index == 0 and unit.unit.order or unit.unit.queue[index]
    if order and order.x then
      local colour = order.kind:find "attack" and "#f0553fa0" or "#6fdc5ca0"
      board:line(x, y, order.x, order.y, colour, 1)
      board:disc(order.x, order.y, 0.12, colour)
      x, y = order.x, order.y
    end
  end
end

overlay "routes" {
  z = 60,
  draw = function(me, board)
    for index, unit in ipairs(selection.own(me, "unit")) do
      if index <= MOST_ROUTES and (me.shift or #unit.unit.queue > 0) then route(board, unit) end
    end
    for _, building in ipairs(selection.own(me, "producer")) do
      local rally, x, y = building.producer.rally, footprint.centre(building)
      if rally then
        board:line(x, y, rally.x, rally.y, "#e8bc5480", 1)
        board:sprite(FLAG, rally.x, rally.y, { team = me.player })
      end
    end
  end,
}

overlay "order_given" {
  z = 60,
  draw = function(me, board)
    local mark, aim = me.mark, orders.aim(me)
    if aim and aim.command ~= "build" and me.pointer then
      local colour = aim.command == "attack_move" and "foe" or "accent"
      board:circle(me.pointer.x, me.pointer.y, 0.4, colour, 2)
      board:disc(me.pointer.x, me.pointer.y, 0.08, colour)
      local radius = aim.item and aim.item.spell and aim.item.spell.radius or 0
      if radius > 0 then board:circle(me.pointer.x, me.pointer.y, radius, "#ffffff70", 1) end
    end
    local age = mark and (me.time - mark.time) / MARK_SECONDS or 1
    if age < 0 or age >= 1 then return end
    if not mark.target then return board:circle(mark.x, mark.y, 0.6 * (1 - age), mark.colour, 2) end
    if age * 3 % 1 < 0.6 and mark.target:alive() and screen.sees(me, mark.target) then
      ring(board, mark.target, mark.colour, 3)
    end
  end,
}
