-- Marching in formation: ranks with the shortest weapons in front, at the pace of the slowest. The party shares one
-- route, cut into legs, and each unit times its own walk so that all finish a leg together.

local lists = require "core.rules.lists"

local formation = {}

--- Cells in a leg, and between neighbours in a rank.
local LEG, SPACING = 6, 1.1
--- How much slower and faster than the party a unit may go to find its place.
local SLOWEST, FASTEST = 0.4, 1.4
--- For this many legs units slip past each other, since none could otherwise get ahead of another.
local FORMING = 2

---@class rts.Leg: Cell
---@field dx number The way that the ranks face, with `dy`; its length is 1.
---@field dy number
---@field due integer The tick on which the party should be here.

---@class rts.Route
---@field pace number In cells a second.
---@field [integer] rts.Leg

---@param party Entity[]
---@param x integer
---@param y integer
---@return rts.Route?
local function plot(party, x, y)
  local sum_x, sum_y, pace = 0, 0, math.huge
  for _, unit in ipairs(party) do
    local at_x, at_y = unit:position()
    unit:unmodify "formation"
    sum_x, sum_y, pace = sum_x + at_x, sum_y + at_y, math.min(pace, unit.mover.speed)
  end
  local middle = lists.least(party, function(unit)
    return unit:distance(sum_x / #party, sum_y / #party)
  end) --[[@as Entity]]
  local from_x, from_y = middle:cell()
  local path = grid.path(middle.mover.navigation, from_x, from_y, x, y, { partial = true })
  if not path or #path < 2 or pace == 0 then return nil end
  local route, last, walked = { pace = pace }, path[1], 0
  for index = (#path - 2) % LEG + 2, #path, LEG do
    local cell, behind = path[index], path[math.max(index - 2 * LEG, 1)]
    local dx, dy = cell.x - behind.x, cell.y - behind.y
    local length = math.sqrt(dx * dx + dy * dy)
    walked, last = walked + math.sqrt((cell.x - last.x) ^ 2 + (cell.y - last.y) ^ 2), cell
    local due = world.tick() + world.ticks(walked / pace + 1)
    route[#route + 1] = { x = cell.x, y = cell.y, dx = dx / length, dy = dy / length, due = due }
  end
  return route
end

--- The unarmed go last.
---@param unit Entity
---@return number
local function reach(unit)
  return unit.soldier and unit.weapon and unit.weapon.range or math.huge
end

--- Each rank from side to side as its units stand now, so that few must cross.
---@param party Entity[]
---@param facing rts.Leg
---@return Entity[][]
local function ranks_of(party, facing)
  local ahead, across = {}, {}
  for _, unit in ipairs(party) do
    local x, y = unit:position()
    ahead[unit], across[unit] = x * facing.dx + y * facing.dy, y * facing.dx - x * facing.dy
  end
  table.sort(party, function(a, b)
    if reach(a) ~= reach(b) then return reach(a) < reach(b) end
    return ahead[a] > ahead[b]
  end)
  local ranks, width = {}, math.ceil(math.sqrt(#party * 2))
  for _, unit in ipairs(party) do
    local rank = ranks[#ranks]
    if not rank or #rank == width or reach(unit) > reach(rank[1]) + 1 then
      ranks[#ranks + 1] = { unit }
    else
      rank[#rank + 1] = unit
    end
  end
  for _, rank in ipairs(ranks) do
    table.sort(rank, function(a, b)
      return across[a] < across[b]
    end)
  end
  return ranks
end

--- Writes a route and a place in the ranks into each unit's order. Walkers, ships and flyers form up apart.
---@param units Entity[]
---@param given table<integer, rts.Order> By the unit's id.
---@param x integer
---@param y integer
function formation.draw_up(units, given, x, y)
  local parties = {}
  for _, unit in ipairs(units) do
    local ways = unit.mover.navigation
    parties[ways] = parties[ways] or {}
    table.insert(parties[ways], unit)
  end
  for _, party in pairs(parties) do
    local route = plot(party, x, y)
    local ranks = route and ranks_of(party, route[1]) or {}
    for row, rank in ipairs(ranks) do
      for file, unit in ipairs(rank) do
        local order, gap = given[unit.id], unit.rts_ship and 1.5 * SPACING or SPACING
        order.route, order.leg = route, 1
        order.ahead, order.across = ((#ranks + 1) / 2 - row) * gap, (file - (#rank + 1) / 2) * gap
      end
    end
  end
end

--- Where a unit stands at the end of a leg. Where the way is narrow, the ranks close in on the middle.
---@param entity Entity
---@param order rts.Order
---@param leg rts.Leg
---@return number x
---@return number y
local function place(entity, order, leg)
  local ways, x, y = entity.mover.navigation, leg.x, leg.y
  local dx, dy = leg.dx * order.ahead - leg.dy * order.across, leg.dy * order.ahead + leg.dx * order.across
  local steps = math.ceil(math.abs(dx) + math.abs(dy))
  for step = 1, steps do
    local next_x, next_y = leg.x + dx * step / steps, leg.y + dy * step / steps
    if not grid.open(ways, math.floor(next_x + 0.5), math.floor(next_y + 0.5)) then break end
    x, y = next_x, next_y
  end
  return x, y
end

--- Sends a unit on its next leg, unless it is on one. Combat clears `going` when it takes the unit off its route.
---@param entity Entity
---@param order rts.Order
---@return boolean arrived
function formation.walk(entity, order)
  local route = order.route
  while not (order.going and entity:moving()) do
    if order.going then order.leg = order.leg + 1 end
    local leg, later = route[order.leg], route[order.leg + 1]
    if not leg then return true end
    order.going = true
    -- A fight may have carried it past this leg's end.
    if not later or entity:distance(later.x, later.y) > entity:distance(leg.x, leg.y) or order.leg == 1 then
      local x, y = place(entity, order, leg)
      local speed = entity:distance(x, y) * world.ticks(1) / math.max(leg.due - world.tick(), 1)
      speed = math.max(math.min(speed, route.pace * FASTEST), route.pace * SLOWEST)
      entity:modify("mover.speed", { key = "formation", max = speed })
      entity:modify("mover.radius", { key = "formation", times = order.leg <= FORMING and 0.1 or 1 })
      entity:move_to(x, y, { partial = true })
    end
  end
  return false
end

--- Lets a unit go at its own speed again.
---@param entity Entity
function formation.release(entity)
  entity:unmodify "formation"
end

return formation
