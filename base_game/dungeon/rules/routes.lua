-- Routes for a player's creature. They are found in its fog's memory and not on the real board,
-- so a route never shows a hidden trap, an unseen enemy or a door that was opened out of sight.
local figures = require "dungeon.rules.figures"
local match = require "dungeon.rules.match"
local sight = require "dungeon.rules.sight"
local tiles = require "dungeon.rules.tiles"
local triggers = require "dungeon.rules.triggers"

local routes = {}
local PASSAGE, STANDABLE = tiles.PASSAGE, tiles.STANDABLE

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
  local from_x, from_y = survey.who:cell()
  -- That of the tile which was last asked about as a goal, since its steps are asked about next.
  local passage = 0
  return grid.search(from_x, from_y, {
    limit = options and options.limit,
    goal = function(x, y)
      passage = recall(fog, PASSAGE, x, y)
      local may_end = not creatures[y * width + x] and (passage >= STANDABLE or passage == 0)
      return may_end and goal(x, y, passage)
    end,
    step = function(x, y, to_x, to_y)
      local to = to_y * width + to_x
      if barred[to] or traps[to] then return false end
      if burrows then return true end
      if not tiles.crosses(passage, to_x - x, to_y - y) then return false end
      local beyond = recall(fog, PASSAGE, to_x, to_y)
      return beyond >= STANDABLE or beyond == 0
    end,
  })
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
