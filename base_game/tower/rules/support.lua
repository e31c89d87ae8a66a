-- Gravity. Placing, stability and collapse all ask this file, about a list of footprints that need not be built.

local lists = require "core.rules.lists"
local pieces = require "tower.rules.pieces"
local site = require "tower.rules.site"

---@class tower.Footprint
---@field x integer
---@field y integer
---@field right integer
---@field top integer
---@field overhangs boolean
---@field room Entity?

---@class tower.Survey
---@field occupied table<integer, tower.Footprint>
---@field held table<integer, boolean>
---@field spans table<integer, { first: integer, last: integer }> The outermost held cells of each row.

local support = {}

---@param x integer
---@param y integer
---@return integer
local function key(x, y)
  return y * site.WIDTH + x
end

---@param room Entity|Prototype
---@param x integer
---@param y integer
---@return tower.Footprint
function support.footprint(room, x, y)
  local width, height = pieces.size(room)
  return {
    x = x,
    y = y,
    right = x + width - 1,
    top = y + height - 1,
    overhangs = room.room ~= nil and room.room.overhangs,
  }
end

---@return tower.Footprint[] footprints Those of the rooms that stand.
function support.footprints()
  return lists.map(pieces.all "room", function(room)
    local footprint = support.footprint(room, room:cell())
    footprint.room = room
    return footprint
  end)
end

---Holds what rests on the row below, and spreads that sideways to one column beyond it.
---@param survey tower.Survey
---@param y integer
local function hold_row(survey, y)
  local occupied, held, below = survey.occupied, survey.held, survey.spans[y - 1]
  local first, last = below and below.first - 1 or site.LEFT, below and below.last + 1 or site.RIGHT
  for x = first, last do
    held[key(x, y)] = occupied[key(x, y)] ~= nil and (y == 0 or held[key(x, y - 1)] or held[key(x - 1, y)])
  end
  for x = last, first, -1 do
    held[key(x, y)] = occupied[key(x, y)] ~= nil and (held[key(x, y)] or held[key(x + 1, y)])
    if held[key(x, y)] then
      survey.spans[y] = survey.spans[y] or { last = x }
      survey.spans[y].first = x
    end
  end
end

---@param footprints tower.Footprint[]
---@return tower.Survey
function support.survey(footprints)
  local survey = { occupied = {}, held = {}, spans = {} }
  for _, footprint in ipairs(footprints) do
    for y = footprint.y, footprint.top do
      for x = footprint.x, footprint.right do
        survey.occupied[key(x, y)] = footprint
      end
    end
  end
  local y = 0
  repeat
    hold_row(survey, y)
    y = y + 1
  until not survey.spans[y - 1]
  return survey
end

---Why a room would not stand, or nil if it would.
---@param survey tower.Survey
---@param footprint tower.Footprint
---@return "overhang_too_far"|"no_support"|nil
function support.flaw(survey, footprint)
  for x = footprint.x, footprint.right do
    for y = footprint.y, footprint.top do
      if not survey.held[key(x, y)] then
        local below = survey.spans[y - 1]
        return below and (x < below.first - 1 or x > below.last + 1) and "overhang_too_far" or "no_support"
      end
    end
  end
  if footprint.overhangs or footprint.y == 0 then return nil end
  for x = footprint.x, footprint.right do
    if not survey.occupied[key(x, footprint.y - 1)] then return "no_support" end
  end
  return nil
end

---@param survey tower.Survey
---@param footprint tower.Footprint
---@return tower.Footprint[] neighbours Those that touch it along a side, once for each cell that does.
function support.neighbours(survey, footprint)
  local found = {}
  for x = footprint.x, footprint.right do
    found[#found + 1] = survey.occupied[key(x, footprint.y - 1)]
    found[#found + 1] = survey.occupied[key(x, footprint.top + 1)]
  end
  for y = footprint.y, footprint.top do
    found[#found + 1] = survey.occupied[key(footprint.x - 1, y)]
    found[#found + 1] = survey.occupied[key(footprint.right + 1, y)]
  end
  return found
end

---Sorts rooms into side-connected masses.
---@param survey tower.Survey
---@param footprints tower.Footprint[]
---@return table<Entity, table> mass_of
---@return table? tower The largest mass that reaches the ground.
local function masses(survey, footprints)
  local mass_of, tower = {}, nil
  for _, seed in ipairs(footprints) do
    if not mass_of[seed.room] then
      local mass, open = { cells = 0, grounded = false }, { seed }
      mass_of[seed.room] = mass
      while #open > 0 do
        local member = table.remove(open)
        mass.cells = mass.cells + (member.right - member.x + 1) * (member.top - member.y + 1)
        mass.grounded = mass.grounded or member.y == 0
        for _, neighbour in ipairs(support.neighbours(survey, member)) do
          if not mass_of[neighbour.room] then
            mass_of[neighbour.room], open[#open + 1] = mass, neighbour
          end
        end
      end
      if mass.grounded and (not tower or mass.cells > tower.cells) then tower = mass end
    end
  end
  return mass_of, tower
end

---What keeps the tower from being stable; an empty list if nothing does.
---@return { room: Entity, code: "overhang_too_far"|"no_support"|"disconnected" }[]
function support.faults()
  local footprints = support.footprints()
  local survey = support.survey(footprints)
  local mass_of, tower = masses(survey, footprints)
  return lists.map(footprints, function(footprint)
    local code = support.flaw(survey, footprint) or mass_of[footprint.room] ~= tower and "disconnected"
    return code and { room = footprint.room, code = code } or nil
  end)
end

return support
