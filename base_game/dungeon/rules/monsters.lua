-- The turns of creatures that the dungeon controls. They know their own halls, so they use the engine's
-- routes, but they hunt only enemies that their team has seen, at the place where it last saw them.
local conditions = require "dungeon.rules.conditions"
local deeds = require "dungeon.rules.deeds"
local events = require "dungeon.rules.events"
local figures = require "dungeon.rules.figures"
local health = require "core.rules.health"
local lists = require "core.rules.lists"
local match = require "dungeon.rules.match"
local movement = require "dungeon.rules.movement"
local powers = require "dungeon.rules.powers"
local presence = require "core.rules.presence"
local sight = require "dungeon.rules.sight"
local tiles = require "dungeon.rules.tiles"

local monsters = {}
-- A door that will not open must not hold up the game.
local MOST_DECISIONS = 8
-- How far a shooter looks for a line of fire, before it closes in like the rest.
local SIDESTEP = 3

---Reports the enemies that a monster sees, and forgets those that it can see have gone.
---@param who Entity
---@return Entity[] foes the enemies that are where its team believes them to be
local function scout(who)
  for _, foe in ipairs(sight.foes(who)) do
    foe.creature.awake = true
    sight.report(who.team, foe)
  end
  local sightings, foes = match.teams[who.team].sightings, {}
  for i = #sightings, 1, -1 do
    local foe, x, y = sightings[i].foe, sightings[i].x, sightings[i].y
    local there = presence.on_board(foe, "creature") and sight.hostile(who, foe)
    if there and foe:distance(x, y) == 0 then
      table.insert(foes, 1, foe)
    elseif not there or who:distance(x, y) == 0 then
      table.remove(sightings, i)
    end
  end
  return foes
end

---@param creatures Entity[]
---@param accept fun(who: Entity): boolean
---@return Entity?
local function weakest(creatures, accept)
  return (
    lists.least(creatures, function(who)
      return who.creature and accept(who) and health.left(who) or nil
    end)
  )
end

---Uses the first power that would do some good.
---@param who Entity
---@return boolean
local function cast(who)
  for _, power in ipairs(powers.of(who)) do
    if not who.creature.spent[power] and sight.threatened(who) then
      local event = { events.aimed(powers.event(power)) or powers.event(power)[1] }
      local heals, lays = events.find(event, "dungeon:heal"), events.find(event, "dungeon:add_condition")
      local target = weakest(powers.targets(who, power), function(other)
        if heals then return health.fraction(other) < 1 end
        return not (lays and conditions.has(other, lays.what))
      end)
      if target then
        powers.use(who, power, target)
        return true
      end
    end
  end
  return false
end

---How good a tile is to strike an enemy from.
---@param who Entity
---@param cell { x: integer, y: integer, cost: number }
---@param foe Entity
---@param range number
---@return number
local function merit(who, cell, foe, range)
  local x, y = foe:cell()
  local score = -health.left(foe) * 4
  if range >= 2 then return score + math.min(foe:distance(cell.x, cell.y), 5) * 4 - cell.cost end
  -- Going round to the far side traps the enemy, and leaves the near side to those who follow.
  local opposite = tiles.get("creature", 2 * x - cell.x, 2 * y - cell.y)
  if opposite and opposite ~= who and opposite.team == who.team then score = score + 10 end
  return score + cell.cost / 4
end

---The free tiles around some enemies that can be walked to: far fewer to try than all that are in reach.
---@param near { x: integer, y: integer }[]
---@param range number
---@param x integer
---@param y integer
---@param options { limit: number, avoid: Cell[] }
---@return { x: integer, y: integer, cost: number }[]
local function places_around(near, range, x, y, options)
  local places = {}
  for _, at in ipairs(near) do
    for to_y = at.y - 1, at.y + 1 do
      for to_x = at.x - 1, at.x + 1 do
        local close = (range > 1 or to_x == at.x or to_y == at.y)
          and math.abs(to_x - x) + math.abs(to_y - y) <= options.limit
        if close and tiles.free(to_x, to_y) then
          local _, cost = grid.path(tiles.WALK, x, y, to_x, to_y, options)
          places[#places + 1] = cost and { x = to_x, y = to_y, cost = cost }
        end
      end
    end
  end
  return places
end

---A route to the best tile that it can strike from this turn.
---@param who Entity
---@param foes Entity[]
---@param moves number
---@return Cell[]?
local function close_in(who, foes, moves)
  local range, x, y = figures.get(who, "range"), who:cell()
  if range >= 2 then moves = math.min(moves, SIDESTEP) end
  local near, avoid = {}, {}
  for _, foe in ipairs(foes) do
    local foe_x, foe_y = foe:cell()
    avoid[#avoid + 1] = { x = foe_x, y = foe_y }
    if math.abs(foe_x - x) + math.abs(foe_y - y) <= moves + range * 1.5 then
      near[#near + 1] = { foe = foe, x = foe_x, y = foe_y }
    end
  end
  if #near == 0 then return nil end
  local options, best, most = { limit = moves, avoid = avoid }, nil, -math.huge
  local places = range < 2 and places_around(near, range, x, y, options)
    or grid.flood(tiles.WALK, x, y, options)
  for _, cell in ipairs(places) do
    for _, at in ipairs(tiles.crowd(cell.x, cell.y) == 0 and near or {}) do
      local dx, dy = at.x - cell.x, at.y - cell.y
      if dx * dx + dy * dy <= range * range then
        local score = merit(who, cell, at.foe, range)
        if score > most and sight.reaches(range, cell.x, cell.y, at.x, at.y) then
          best, most = cell, score
        end
      end
    end
  end
  return best and grid.path(tiles.WALK, x, y, best.x, best.y, options)
end

---This turn's part of the way to the nearest sighting, and the door at its end, if one is shut.
---@param who Entity
---@param moves number
---@return Cell[]?, Entity?
local function chase(who, moves)
  local nearest, least, x, y = nil, math.huge, who:cell()
  local navigation = who.creature.opens_doors and tiles.PROWL or tiles.WALK
  for _, sighting in ipairs(match.teams[who.team].sightings) do
    local steps = math.abs(sighting.x - x) + math.abs(sighting.y - y)
    if steps < least and grid.reachable(navigation, x, y, sighting.x, sighting.y) then
      nearest, least = sighting, steps
    end
  end
  local whole = nearest and grid.path(navigation, x, y, nearest.x, nearest.y)
  if not whole then return nil end
  local route, last, door = { whole[1] }, 1, nil
  for i = 2, math.min(#whole, moves + 1) do
    local from, to = whole[i - 1], whole[i]
    if not tiles.joined(from.x, from.y, to.x, to.y) then
      door = last == i - 1 and tiles.wall(tiles.edge(from, to)) or nil
      break
    end
    local other = tiles.crowd(to.x, to.y) > 0 and tiles.get("creature", to.x, to.y)
    if other and sight.hostile(who, other) then break end
    route[i] = to
    if not other then last = i end
  end
  for i = #route, last + 1, -1 do
    route[i] = nil
  end
  return (last > 1 or door) and route or nil, door --[[@as Entity?]]
end

---@param who Entity
---@param foes Entity[]
---@return Entity[]
local function fair_game(who, foes)
  return lists.filter(foes, function(foe)
    return not sight.forbids(who, foe)
  end)
end

---Does the next thing of a monster's turn.
---@param who Entity
---@return "acted"|"walking"|nil # nil when it has nothing more to do
function monsters.decide(who)
  local turn = match.turn
  turn.decisions = turn.decisions + 1
  if turn.acted or turn.decisions > MOST_DECISIONS then return nil end
  local foes = scout(who)
  if cast(who) then return "acted" end
  local victim = weakest(foes, function(foe)
    return sight.can_strike(who, foe)
  end)
  if victim then
    deeds.strike(who, victim)
    return "acted"
  end
  local moves = math.min(movement.left(), 99)
  if moves == 0 then return nil end
  local route, door = close_in(who, fair_game(who, foes), moves), nil
  if not route then
    route, door = chase(who, moves)
  end
  if not route then return nil end
  movement.begin(route, door and { verb = "work", target = door })
  return "walking"
end

return monsters
