-- The entities near the viewport: where each is drawn, and which of them a query accepts.
local matches = require "scene.query_filter"
local phase = require "sandbox.phase"
local rosters = require "world.trait_index"
local screen = require "view.screen"

local PLACE_BYTES, NONE = 16, {}
local read = buffer.readf64

local figures = {}

---@type Entity[]
figures.list = {}
---@type any where each of those is drawn, as two numbers; NaN if it is not
local places = buffer.create(0)
---@type table<Entity, integer>? made when it is first needed
local index_of
---@type table<table, integer[]> the figures that each query accepts
local accepted = {}
local revision = -1

---@return table<Entity, integer>
local function indexes()
  if not index_of then
    index_of = {}
    for index, entity in ipairs(figures.list) do
      index_of[entity] = index
    end
  end
  return index_of
end

--- Begins a frame.
---@param drawn_at any a buffer with the place of each figure
function figures.begin(drawn_at)
  places = drawn_at
  if revision ~= screen.revision then
    revision, index_of, accepted = screen.revision, nil, {}
  end
end

--- Nothing, if it is not drawn.
---@param entity any
---@return number? x
---@return number? y
function figures.place_of(entity)
  local index = indexes()[entity]
  local x = index and read(places, PLACE_BYTES * (index - 1))
  if x and x == x then return x, read(places, PLACE_BYTES * (index - 1) + 8) end
end

--- Most queries want a trait that few have, so in a crowd it is quicker to start from those.
---@param query table?
---@param team integer?
---@return integer[]
local function find(query, team)
  local accepts, candidates, found = matches(query, team), figures.list, {}
  for _, trait in ipairs(query and query.with or NONE) do
    local holders = rosters.of(trait).list
    if 2 * #holders < #candidates then candidates = holders end
  end
  local is_listed = candidates == figures.list
  for number, entity in ipairs(candidates) do
    if accepts(entity) then found[#found + 1] = is_listed and number or indexes()[entity] end
  end
  if not is_listed then table.sort(found) end
  return found
end

--- Those that a query accepts, and that are drawn in this frame.
---@param query table?
---@param team integer? the searcher's
---@return Entity[]
function figures.drawn(query, team)
  local key, list, drawn = query or NONE, figures.list, phase.own {}
  accepted[key] = accepted[key] or find(query, team)
  for _, index in ipairs(accepted[key]) do
    local x = read(places, PLACE_BYTES * (index - 1))
    if x == x then drawn[#drawn + 1] = list[index] end
  end
  return drawn
end

return figures
