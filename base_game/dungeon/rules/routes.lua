-- Routes for a player's creature. They are found in its fog's memory and not on the real board,
-- so a route never shows a hidden trap, an unseen enemy or a door that was opened out of sight.
local figures = require "dungeon.rules.figures"
local match = require "dungeon.rules.match"
local sight = require "dungeon.rules.sight"
local tiles = require "dungeon.rules.tiles"
local triggers = require "dungeon.rules.triggers"

local routes = {}
local PASSAGE, STANDABLE, SIDES = tiles.PASSAGE, tiles.STANDABLE, tiles.SIDES

---What a creature knows to be in its way. Tiles are keyed by `y * width + x`.
---@class dungeon.Survey
---@field who Entity
---@field fog integer
---@field width integer
---@field creatures table<integer, Entity>
---@field barred table<integer, boolean>
---@field traps table<integer, dungeon.Fixture>

---@alias dungeon.Goal fun(x: integer, y: integer, passage: integer): any

---@param who Entity
---@return dungeon.Survey
function routes.survey(who)
  local width = grid.size()
  local survey = { who = who, fog = who.creature.fog, width = width, creatures = {}, barred = {}, traps = {} }
  local ghostly = figures.get(who, "passes_creatures") > 0
  for _, other in ipairs(world.all "creature") do
    if other ~= who and sight.notices(who, other) and not other:suspended() then
      local x, y = other:cell()
      survey.creatures[y * width + x] = other
      survey.barred[y * width + x] = not ghostly and sight.hostile(who, other)
    end
  end
  for _, fixture in ipairs(match.fixtures) do
    if fixture.known[survey.fog] and triggers.known_as(fixture, "trap", who) then
      survey.traps[fixture.y * width + fixture.x] = fixture
    end
  end
  return survey
end

---Whether the creature knows of nothing to keep it from stopping on a tile.
---@param survey dungeon.Survey
---@param x integer
---@param y integer
---@return boolean
function routes.free(survey, x, y)
  local passage = grid.recall(survey.fog, PASSAGE, x, y)
  return (passage >= STANDABLE or passage == 0) and not survey.creatures[y * survey.width + x]
end

---@param from table<integer, integer>
---@param key integer
---@param width integer
---@return Cell[]
local function trace(from, key, width)
  local route = {}
  while key >= 0 do
    table.insert(route, 1, { x = key % width, y = math.floor(key / width) })
    key = from[key]
  end
  return route
end

---The shortest route to a tile that `goal` accepts, and what `goal` returned for it.
---A route may end one open step into the unknown, as through a curtain; the passage of that tile is 0.
---@param survey dungeon.Survey
---@param goal dungeon.Goal
---@param options { over_traps: boolean?, occupied: boolean?, limit: integer? }? to cross known traps, to end
---where another stands, and the most steps
---@return Cell[]?, any
function routes.find(survey, goal, options)
  local recall, fog, width = grid.recall, survey.fog, survey.width
  local barred, creatures = survey.barred, options and options.occupied and {} or survey.creatures
  local traps = options and options.over_traps and {} or survey.traps
  local burrows = figures.get(survey.who, "passes_rock") > 0
  local x, y = survey.who:cell()
  local start = y * width + x
  local queue, from, passages = { start }, { [start] = -1 }, { [start] = recall(fog, PASSAGE, x, y) }
  local head, tail, ring_end, steps_left = 1, 1, 1, options and options.limit or math.huge
  while head <= tail do
    if head > ring_end then
      ring_end, steps_left = tail, steps_left - 1
      if steps_left < 0 then return nil end
    end
    local key = queue[head]
    local passage = passages[key]
    x = key % width
    y, head = (key - x) / width, head + 1
    for i = 1, 4 do
      local side = SIDES[i]
      local open = passage % (side.bit * 2) >= side.bit
      local to = key + side.y * width + side.x
      if (open or burrows and grid.contains(x + side.x, y + side.y)) and not from[to] then
        local beyond = passages[to] or recall(fog, PASSAGE, x + side.x, y + side.y)
        passages[to] = beyond
        if (beyond >= STANDABLE or beyond == 0 or burrows) and not barred[to] and not traps[to] then
          tail = tail + 1
          queue[tail], from[to] = to, key
        end
      end
    end
    local may_end = not creatures[key] and (passage >= STANDABLE or passage == 0)
    local found = may_end and goal(x, y, passage)
    if found then return trace(from, key, width), found end
  end
end

---A goal: a tile of the list, or one beside it with no wall between.
---@param cells Cell[]
---@return dungeon.Goal
function routes.beside(cells)
  return function(x, y, passage)
    for _, cell in ipairs(cells) do
      if cell.x == x and cell.y == y or tiles.crosses(passage, cell.x - x, cell.y - y) then return true end
    end
  end
end

---A goal: a tile of the list.
---@param cells Cell[]
---@return dungeon.Goal
function routes.onto(cells)
  return function(x, y)
    for _, cell in ipairs(cells) do
      if cell.x == x and cell.y == y then return true end
    end
  end
end

---The first known trap on a route after its start, and its place in the route.
---@param survey dungeon.Survey
---@param route Cell[]
---@return dungeon.Fixture?, integer?
function routes.first_trap(survey, route)
  for i = 2, #route do
    local trap = survey.traps[route[i].y * survey.width + route[i].x]
    if trap then return trap, i end
  end
end

return routes
