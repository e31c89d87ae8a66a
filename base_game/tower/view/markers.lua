-- Marks on the board: the site's grid, the ghost and its verdict, faults, the selection and health bars.

local building = require "tower.rules.building"
local hand = require "tower.view.hand"
local health = require "core.rules.health"
local health_bar = require "core.view.health_bar"
local icons = require "tower.view.icons"
local pieces = require "tower.rules.pieces"
local prices = require "tower.rules.prices"
local run = require "tower.rules.run"
local site = require "tower.rules.site"
local siting = require "tower.view.siting"
local support = require "tower.rules.support"

local HURT = query { with = "health" }
local THIEVES, BOMBERS = query { with = "tower_steals" }, query { with = "tower_explodes" }

---@param board Board
---@param thing Entity|Prototype
---@param x number
---@param y number
local function show_range(board, thing, x, y)
  if not thing.weapon then return end
  board:disc(x, y, thing.weapon.range, "#62c6e314")
  board:circle(x, y, thing.weapon.range, "#62c6e390", 1)
end

---@param board Board
---@param room Entity
---@param colour string
---@param width number
local function frame(board, room, colour, width)
  local x, y = room:cell()
  local columns, rows = pieces.size(room)
  board:outline(x, y, columns, rows, colour, width)
end

overlay "site_grid" {
  z = -10,
  draw = function(me, board)
    if not hand.blueprint(me) then return end
    local _, bottom, _, top = me:bounds()
    for x = site.LEFT - 0.5, site.RIGHT + 0.5 do
      board:line(x, -0.5, x, top + 1, "#ffffff12", 1)
    end
    for y = math.max(math.floor(bottom), 0) + 0.5, top + 1 do
      board:line(site.LEFT - 0.5, y, site.RIGHT + 0.5, y, "#ffffff12", 1)
    end
  end,
}

overlay "faults" {
  z = 30,
  draw = function(me, board)
    if run.phase() ~= "build" then return end
    local pulse = ("#ee3030%02x"):format(math.floor(90 + 40 * math.sin(me.time * 5)))
    for _, fault in ipairs(support.faults()) do
      local x, y = fault.room:cell()
      local width, height = pieces.size(fault.room)
      board:rect(x, y, width, height, pulse)
      frame(board, fault.room, "red", 2)
    end
  end,
}

overlay "selection" {
  z = 32,
  draw = function(me, board)
    if run.phase() ~= "build" and run.phase() ~= "attack" then return end
    local selected = hand.selected(me)
    local pointed = me.pointer
      and not hand.held(me)
      and pieces.at("room", me.pointer.cell_x, me.pointer.cell_y)
    if pointed then frame(board, pointed, "#ffffff80", 2) end
    if selected then
      frame(board, selected, "accent", 3)
      show_range(board, selected, selected:position())
    end
  end,
}

overlay "ghost" {
  z = 60,
  draw = function(me, board)
    local blueprint = hand.blueprint(me)
    if not blueprint or not me.pointer then return end
    local x, y, body = me.pointer.cell_x, me.pointer.cell_y, blueprint.body
    local allowed, _, reason = me:can("place", { piece = blueprint, x = x, y = y })
    local _, replaced = building.judge(blueprint, x, y)
    local price = building.price(blueprint, replaced, x, y)
    local _, hoisting = prices.piece(blueprint, x, y)
    local verdict = reason
      or price ~= 0
        and (hoisting > 0 and "%+d gold (%d for the height)" or "%+d gold"):format(-price, hoisting)

    if allowed then show_range(board, blueprint, x, y) end
    board:sprite(blueprint, x, y, { tint = allowed and "#ffffffc0" or "#ff8070a0" })
    board:outline(x, y, body.width, body.height, allowed and "green" or "red", 2)
    local colour = allowed and "gold" or "#ff9a8a"
    for index, note in ipairs(allowed and siting.notes(blueprint, x, y) or {}) do
      local offset = { 0, 6 + index * 22 / me.zoom }
      board:text(note, x + (body.width - 1) / 2, y, { size = 13, plate = true, offset = offset })
    end
    if not verdict then return end
    board:text(
      verdict,
      x + (body.width - 1) / 2,
      y + body.height - 0.15,
      { colour = colour, size = 15, plate = true }
    )
  end,
}

overlay "errands" {
  z = 40,
  draw = function(_, board)
    for _, thief in ipairs(board:entities(THIEVES)) do
      local x, y = board:where(thief)
      if thief.tower_steals.laden then board:sprite(icons.gold, x, y, { offset = { 0, -15 } }) end
    end
    for _, bomber in ipairs(board:entities(BOMBERS)) do
      local keg, x, y = bomber.tower_explodes, board:where(bomber)
      if keg.lit then
        local left = math.ceil(keg.fuse - (world.tick() - keg.lit) / world.ticks(1))
        board:text(tostring(left), x, y, { colour = "red", size = 20, offset = { 0, -14 } })
      end
    end
  end,
}

overlay "health_bars" {
  z = 40,
  draw = function(_, board)
    for _, hurt in ipairs(board:entities(HURT)) do
      if health.fraction(hurt) < 1 then
        local lift = hurt.wizard and 15 or hurt.room and 6 or 9
        local colour = hurt.enemy and "red" or "green"
        health_bar.draw(board, hurt, { colour = colour, width = 12, height = 1, lift = lift })
      end
    end
  end,
}
