-- A map's named regions and named things, and the scripts that belong to it. Until a map that has any is opened,
-- nothing here runs and nothing is saved.

local lists = require "core.rules.lists"

local places = {}

---@alias core.Thing string|Entity|Entity[] A name, an entity or a list of entities.
---@alias core.Place core.Thing|Cell The name of a region, any thing, or a cell.
---@alias core.Rectangle { x: integer, y: integer, width: integer, height: integer }

local ANYTHING = query {}
local NONE = {}

local REGION = { region = field.text { required = true, doc = "Its name." } }
local ENTERED = event "entered" {
  doc = "Addressed to an entity that has come into a region, by any means.",
  fields = REGION,
}
local LEFT = event "left" {
  doc = "Addressed to a living entity that is no longer in a region.",
  fields = REGION,
}

local saved = state {
  open_map = field.any {
    doc = "The map that is open, with who is `inside` each region and which scripts have `begun`.",
  },
  names = field.any { doc = "Lists of entities, by name." },
}

--- Regions are read from the map, so that an edit moves them.
local rectangles_by_name = memo(function(map)
  local found = {}
  for _, rectangle in ipairs(map.regions or NONE) do
    found[rectangle.name] = found[rectangle.name] or {}
    table.insert(found[rectangle.name], rectangle)
  end
  return found
end)

--- The rectangles of a region of the open map.
---@param name string
---@return core.Rectangle[]?
function places.region(name)
  local open = saved.open_map
  return open and rectangles_by_name(open.map)[name]
end

---@param entity Entity
---@return boolean
local function is_alive(entity)
  return entity:alive()
end

--- Gives an entity a name. It may have several, and may share each with others.
---@param entity Entity
---@param name string? With none, nothing happens.
function places.name(entity, name)
  if not name then return end
  saved.names = saved.names or {}
  local bearers = lists.filter(saved.names[name] or NONE, is_alive)
  if not lists.contains(bearers, entity) then table.insert(bearers, entity) end
  saved.names[name] = bearers
end

---@param thing core.Thing
---@return Entity[]
local function members(thing)
  if type(thing) == "string" then return saved.names and saved.names[thing] or NONE end
  return getmetatable(thing) and { thing } or thing
end

--- The living entities that a thing stands for.
---@param thing core.Thing
---@return Entity[]
function places.things(thing)
  return lists.filter(members(thing), is_alive)
end

--- Whether an entity, even one that has just died, is among those that a thing stands for.
---@param entity Entity
---@param thing core.Thing
---@return boolean
function places.is(entity, thing)
  return lists.contains(members(thing), entity)
end

---@param rectangles core.Rectangle[]
---@return Entity[]
local function search(rectangles)
  local found, seen = {}, {}
  for _, part in ipairs(rectangles) do
    local inside = world.inside(ANYTHING, part.x, part.y, part.x + part.width - 1, part.y + part.height - 1)
    if not rectangles[2] then return inside end
    for _, entity in ipairs(inside) do
      if not seen[entity] then table.insert(found, entity) end
      seen[entity] = true
    end
  end
  return found
end

--- The entities that are in a region now.
---@param name string
---@return Entity[]
function places.inside(name)
  return search(places.region(name) or error(('the open map has no region "%s"'):format(name), 0))
end

--- The middle of a place: of a region's first rectangle, or of the first living thing. One that is aboard or inside
--- something counts as where it went in.
---@param place core.Place
---@return number? x Nil if it names nothing that is alive.
---@return number y
function places.centre(place)
  local region = type(place) == "string" and places.region(place)
  if region then return region[1].x + (region[1].width - 1) / 2, region[1].y + (region[1].height - 1) / 2 end
  if type(place) == "table" and not getmetatable(place) and place.x then return place.x, place.y end
  local entity = lists.find(members(place), is_alive)
  if not entity then return nil, 0 end
  local body, x, y = entity.body, entity:position()
  return x + (body and (body.width - 1) / 2 or 0), y + (body and (body.height - 1) / 2 or 0)
end

--- The cell at the middle of a place.
---@param place core.Place
---@return integer? x Nil if it names nothing that is alive.
---@return integer y
function places.cell(place)
  local x, y = places.centre(place)
  if not x then return nil, 0 end
  return grid.cell(x, y)
end

---@param these Entity[]
---@param those Entity[]
---@return boolean
local function are_same(these, those)
  for index = 1, math.max(#these, #those) do
    if these[index] ~= those[index] then return false end
  end
  return true
end

--- Tells each living entity of `these` that is not among `those`.
---@param these Entity[]
---@param those Entity[]
---@param news Handle
---@param region string
local function tell_others(these, those, news, region)
  local known = {}
  for _, entity in ipairs(those) do
    known[entity] = true
  end
  for _, entity in ipairs(these) do
    if not known[entity] and entity:alive() then entity:emit(news, { region = region }) end
  end
end

--- Looks at every region. Those who are in one when it is first looked at have not entered it.
---@param open table
local function look(open)
  for name, rectangles in pairs(rectangles_by_name(open.map)) do
    if saved.open_map ~= open then return end
    local before, now = open.inside[name], search(rectangles)
    if not (before and are_same(before, now)) then
      open.inside[name] = now
      tell_others(before or NONE, now, LEFT, name)
      tell_others(before and now or NONE, before or NONE, ENTERED, name)
    end
  end
end

--- An edit may add a script to the map at any moment.
---@param open table
local function start_scripts(open)
  for _, trigger in ipairs(open.map.scripts or NONE) do
    if saved.open_map == open and not open.begun[trigger.name] then
      open.begun[trigger.name] = true
      trigger:start()
    end
  end
end

local WATCH = script "watch_map" {
  doc = "While a map is open: starts its scripts, and tells who enters and leaves its regions.",
  run = function(open)
    while true do
      wait(1, "tick")
      look(open)
      start_scripts(open)
    end
  end,
}

--- Stops the open map's scripts, and forgets its regions.
function places.close()
  local open = saved.open_map
  if not open then return end
  saved.open_map = nil
  WATCH:stop()
  for _, trigger in ipairs(open.map.scripts or NONE) do
    trigger:stop()
  end
end

--- Makes a map's regions the current ones, and starts its scripts in the next tick. Call it once the map is laid.
---@param map Map
function places.open(map)
  places.close()
  if not ((map.regions or NONE)[1] or (map.scripts or NONE)[1] or saved.names) then return end
  saved.open_map = { map = map, inside = {}, begun = {} }
  WATCH:start(saved.open_map)
end

return places
