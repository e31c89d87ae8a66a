-- What `moonkeep check` and the editor ask of a drawn map.
-- translate: no

local drawn_maps = require "rts.rules.drawn_maps"

local SEATS = 4

---@param thing table
---@return integer right
---@return integer bottom
local function far_corner(thing)
  local body = thing.prototype.body
  return thing.x + (body and body.width or 1) - 1, thing.y + (body and body.height or 1) - 1
end

---@param a table
---@param b table
---@return boolean
local function overlap(a, b)
  local a_right, a_bottom = far_corner(a)
  local b_right, b_bottom = far_corner(b)
  return a.x <= b_right and b.x <= a_right and a.y <= b_bottom and b.y <= a_bottom
end

---@param prototype Prototype
---@return string
local function title(prototype)
  return prototype.info and prototype.info.name or prototype.short
end

--- Why a hall cannot stand on a start.
---@param start table
---@param map Map
---@param ground table<integer, Prototype> by cell
---@param sites table[] the starts, mines and buildings
---@return string?
local function obstacle(start, map, ground, sites)
  local right, bottom = far_corner(start)
  if right >= map.width or bottom >= map.height then return "reaches over the edge of the map" end
  for y = start.y, bottom do
    for x = start.x, right do
      local lying = ground[y * map.width + x]
      if lying and lying.terrain.blocks then return "is on " .. title(lying) end
    end
  end
  for _, other in ipairs(sites) do
    if other ~= start and overlap(start, other) then
      return ("overlaps the %s at (%d, %d)"):format(title(other.prototype), other.x, other.y)
    end
  end
end

--- Whether two can play a map with one start or none, by what it gives them.
---@param map Map
---@param start table?
---@return boolean
local function seats_two(map, start)
  local settled = drawn_maps.settled(map)
  if drawn_maps.is_mission(map) and (settled[1] or start and (start.team or 1) == 1) then return true end
  if not start then return settled[1] and settled[2] end
  return settled[1] and start.team ~= 1 or settled[2] and start.team ~= 2
end

---@param map Map
---@param problem fun(message: string, about: any, x?: integer, y?: integer)
---@param needs_starts boolean
local function check(map, problem, needs_starts)
  local ground, sites, starts, taken = {}, {}, {}, {}
  for _, thing in ipairs(map.things) do
    local prototype = thing.prototype
    if prototype.terrain then
      ground[thing.y * map.width + thing.x] = prototype
    elseif prototype.start or prototype.mine or prototype.building then
      sites[#sites + 1] = thing
      starts[#starts + 1] = prototype.start and thing or nil
    end
  end
  if #starts < 2 and needs_starts and not seats_two(map, starts[1]) then
    local count = #starts == 0 and "no Starts" or "only one Start"
    problem("this map has " .. count .. ": paint one for each player, on the Site layer", map)
  end
  -- Past this many, the first few say all that there is to say.
  for index = 1, math.min(#starts, 4 * SEATS) do
    local start = starts[index]
    local fault, team = obstacle(start, map, ground, sites), start.team
    if fault then problem("this Start " .. fault .. ", so no hall fits there", map, start.x, start.y) end
    if team and team > SEATS then
      problem(("this Start is for team %d, and at most %d play"):format(team, SEATS), map, start.x, start.y)
    elseif team and taken[team] then
      problem(("team %d has a Start already"):format(team), map, start.x, start.y)
    end
    if team then taken[team] = true end
  end
end

validate "maps" {
  doc = "Every map has a Start on open ground, or units or buildings, for each of two players at least.",
  run = function(problem, loaded)
    for _, map in ipairs(loaded.maps) do
      -- A game that is built on this one may place its players by other means.
      check(map, problem, loaded.game == "rts")
    end
  end,
}
