-- What is drawn over the board: teams, wounds, goals, and the plan.
local cards = require "dungeon.view.cards"
local events = require "dungeon.rules.events"
local health = require "core.rules.health"
local health_bar = require "core.view.health_bar"
local info = require "core.rules.info"
local match = require "dungeon.rules.match"
local movement = require "dungeon.rules.movement"
local party = require "dungeon.rules.party"
local powers = require "dungeon.rules.powers"
local routes = require "dungeon.rules.routes"
local screen = require "dungeon.view.screen"
local tiles = require "dungeon.rules.tiles"
local victory = require "dungeon.rules.victory"

local CREATURES = query { with = "creature" }
local RING = { sheet = "art/marks.png", size = { 32, 16 }, cell = { 0, 1 } }
local POINTER = { sheet = "art/marks.png", size = { 16, 16 }, cell = { 2, 1 } }

overlay "creatures" {
  z = 80,
  draw = function(me, board)
    for _, who in ipairs(board:entities(CREATURES)) do
      local x, y = board:where(who)
      local active = match.turn and match.turn.creature == who
      local colour = active and "accent" or who.team and me:team_colour(who.team) or "dim"
      board:sprite(RING, x, y, { z = 65, tint = colour, offset = { 0, 2 } })
      if active and who.owner then
        board:sprite(POINTER, x, y, { z = 85, offset = { 0, -25 + math.floor(math.sin(me.time * 5) * 1.5) } })
      end
      if who.creature.merchant then board:text(info.name(who), x, y, { size = 13, offset = { 0, 17 } }) end
      if me.fixed and cards.owner(me, who) then
        local ours = who.owner == me.fixed
        board:text(
          ours and "You" or who.owner.seat.name,
          x,
          y,
          { size = 11, plate = true, colour = ours and "accent" or "white", offset = { 0, 15 } }
        )
      end
      if health.fraction(who) < 1 then
        health_bar.draw(board, who, { colour = who.owner and "good" or "bad", width = 16, lift = -12 })
      end
      for i, borne in ipairs(who.creature.borne) do
        if borne.condition.look then
          board:sprite(borne.condition, x, y, { z = 85, offset = { 17 - i * 8, -16 } })
        end
      end
    end
  end,
}

---Tints the tiles in reach and draws a line round them, which shows on a floor of any colour.
---@param board Board
---@param who Entity
local function draw_reach(board, who)
  local moves = movement.left()
  if moves == 0 or moves == math.huge then return end
  local survey, cells, reached = routes.survey(who), {}, {}
  routes.find(survey, function(x, y, passage)
    if passage == 0 then return end
    cells[#cells + 1], reached[y * survey.width + x] = { x = x, y = y }, true
  end, { limit = moves, occupied = true })
  for _, cell in ipairs(cells) do
    if routes.free(survey, cell.x, cell.y) then
      board:rect(cell.x + 0.04, cell.y + 0.04, 0.92, 0.92, "reach")
    end
  end
  for _, cell in ipairs(cells) do
    for _, side in ipairs(tiles.SIDES) do
      if not reached[(cell.y + side.y) * survey.width + cell.x + side.x] then
        local x, y, along_x, along_y = cell.x + side.x / 2, cell.y + side.y / 2, side.y / 2, side.x / 2
        board:line(x - along_x, y - along_y, x + along_x, y + along_y, "reach_edge", 3)
      end
    end
  end
end

overlay "reach" {
  z = 30,
  draw = function(me, board)
    local who = screen.actor(me)
    if who and not me.power and not (screen.leads(who) and party.is_alone(who)) then
      draw_reach(board, who)
    end
    for _, goal in ipairs(match.level.level.goals) do
      local open = goal.goal == "reach" and me.player.team and not victory.met(goal, me.player.team)
      if open and grid.explored(screen.fog(me), goal.x, goal.y) then
        board:outline(goal.x, goal.y, 1, 1, "gold", 2)
      end
    end
  end,
}

---@param board Board
---@param x integer
---@param y integer
---@param edge string?
---@param colour string
---@param width number
local function mark(board, x, y, edge, colour, width)
  if edge == "right" then return board:outline(x + 0.7, y - 0.1, 0.6, 1.1, colour, width) end
  if edge == "bottom" then return board:outline(x, y + 0.6, 1, 0.7, colour, width) end
  board:outline(x, y, 1, 1, colour, width)
end

---@param me Me
---@param board Board
local function draw_plan(me, board)
  local plan = screen.plan(me)
  local colour = plan and (plan.verb == "strike" and "#ff5040" or "accent") or "bad"
  mark(board, me.order.x, me.order.y, me.order.edge, colour, 3)
  if not plan then return end
  local last = plan.route[#plan.route]
  if #plan.route > 1 then
    board:path(plan.route, "#0d0b18a0", 7)
    board:path(plan.route, "accent", 3)
    board:disc(last.x, last.y, 0.16, "accent")
  end
  for _, cell in ipairs(plan.beyond) do
    board:disc(cell.x, cell.y, 0.07, "#eee4d090")
  end
  local shot = plan.verb == "strike" and plan.deed
  if shot then board:line(last.x, last.y, me.order.x, me.order.y, colour, 2) end
end

overlay "plan" {
  z = 66,
  draw = function(me, board)
    local who = screen.actor(me)
    if who and me.order then return draw_plan(me, board) end
    if not (who and me.power) or powers.unready(who, me.power) then return end
    local aimed = events.aimed(powers.event(me.power))
    for _, target in ipairs(powers.targets(who, me.power)) do
      local x, y = target:cell()
      local sure = target == me.aim or not aimed
      if target.wall or target:visible_to(who.creature.fog) then
        mark(board, x, y, target.wall and target.wall.edge, sure and "accent" or "story", sure and 4 or 2)
      end
    end
  end,
}
