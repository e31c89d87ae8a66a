-- Estimates of when each slot will be manned, and when it will be needed. They change nothing; the player plans by them.

local corridors = require "tower.rules.corridors"
local enemies = require "tower.rules.enemies"
local garrison = require "tower.rules.garrison"
local lists = require "core.rules.lists"
local pieces = require "tower.rules.pieces"
local relics = require "tower.rules.relics"
local run = require "tower.rules.run"
local timetable = require "tower.rules.timetable"
local waves = require "tower.rules.waves"

local punctuality = {}

---@param recruit Prototype
---@param name "speed"|"climb_speed"
---@return number cells A second, with the relics that are owned.
local function pace(recruit, name)
  local speed = recruit.soldier[name]
  for _, owned in ipairs(relics.owned()) do
    if owned.relic.field == "soldier." .. name then speed = (speed + owned.relic.add) * owned.relic.times end
  end
  return math.max(speed, 0.01)
end

---@param posting tower.Posting
---@param taken table<string, number> When each flight of stairs is free, and how many have ridden each shaft. It gains this soldier.
---@return number seconds
local function walk(posting, taken)
  local recruit, route =
    posting.barracks.barracks.recruits, corridors.route(posting.barracks, posting.slot) or {}
  local seconds, trip = 0, nil
  for index = 2, #route do
    local from, to = route[index - 1], route[index]
    local shaft = from.y ~= to.y
      and corridors.by_elevator(from.x, from.y, to.y)
      and pieces.at("fitting", from.x, from.y)
    if from.y == to.y then
      seconds = seconds + 1 / pace(recruit, "speed")
    elseif shaft and shaft.shaft then
      local car, key = shaft.shaft.car.car, tostring(from.x)
      if not trip then
        trip, taken[key] = math.floor((taken[key] or 0) / car.capacity), (taken[key] or 0) + 1
      end
      -- The car goes there and back for each load ahead of this one.
      seconds = seconds + (1 + 2 * trip) / math.max(car.speed, 0.01)
    else
      local key = from.x .. " " .. math.min(from.y, to.y)
      seconds = math.max(seconds, taken[key] or 0) + 1 / pace(recruit, "climb_speed")
      taken[key] = seconds
    end
  end
  return seconds
end

---@return table<Entity, number> seconds By slot: from the start of the wave until its last soldier is there.
function punctuality.arrivals()
  local arrivals, taken = {}, {}
  local posted = lists.find(relics.owned(), function(relic)
    return relic.tower_posts_early
  end)
  for _, posting in ipairs(garrison.muster()) do
    if posting.barracks.barracks then
      arrivals[posting.slot] = math.max(arrivals[posting.slot] or 0, posted and 0 or walk(posting, taken))
    end
  end
  return arrivals
end

---@param room Entity
---@return number? seconds From the start of the coming wave until an enemy is in its weapon's range.
function punctuality.first_enemy(room)
  if not room.weapon then return nil end
  local seen = {}
  local _, seconds = lists.least(timetable(waves.muster(run.wave()).groups, run.wave()), function(entry)
    local side = entry.side or "left"
    if seen[entry.kind.name .. side] then return nil end
    seen[entry.kind.name .. side] = true
    for steps, cell in ipairs(enemies.route(entry.kind, enemies.entrance(entry.kind, side)) or {}) do
      if room:distance(cell.x, cell.y) <= room.weapon.range then
        return entry.seconds + (steps - 1) / math.max(entry.kind.enemy.speed, 0.01)
      end
    end
    return nil
  end)
  return seconds and seconds + waves.warning()
end

return punctuality
