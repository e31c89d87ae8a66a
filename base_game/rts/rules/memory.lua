-- What each team remembers of the mines and enemy buildings that it has seen.

local last_seen = require "core.rules.memory"

local memory = {}

local saved = state { sightings = {} }

local NOTHING = {}

trait "landmark" { doc = "Stays on a team's map, as it was last seen, after the fog closes over it." }

---@class rts.Sighting: core.Sighting
---@field entity Entity
---@field prototype Prototype
---@field site boolean Whether it was still being built.
---@field gold integer? What was left, if it is a mine.

--- A team's sightings, by entity id.
---@param team integer
---@return table<integer, rts.Sighting>
function memory.of(team)
  return saved.sightings[team] or NOTHING
end

---@param team integer
---@param landmarks Entity[]
local function look_around(team, landmarks)
  local sightings = saved.sightings[team] or {}
  saved.sightings[team] = sightings
  last_seen.forget_gone(sightings, team, "landmark")
  for _, entity in ipairs(landmarks) do
    if entity.team == team and not entity.mine then
      if sightings[entity.id] then sightings[entity.id] = nil end
    elseif entity:visible_to(team) then
      local seen = last_seen.note(sightings, entity) --[[@as rts.Sighting]]
      local site, gold = entity.site ~= nil, entity.mine and entity.mine.gold
      if seen.site ~= site or seen.gold ~= gold then
        seen.site, seen.gold = site, gold
      end
    end
  end
end

function memory.refresh()
  local landmarks, done = world.all "landmark", {}
  for _, player in ipairs(world.players()) do
    if not done[player.team] then look_around(player.team, landmarks) end
    done[player.team] = true
  end
end

--- The mine that a team believes to cover a cell.
---@param team integer
---@param x integer
---@param y integer
---@return Entity?
function memory.mine_at(team, x, y)
  for _, entity in ipairs(world.at(x, y)) do
    if entity.mine and entity:visible_to(team) then return entity end
  end
  local mine = last_seen.at(memory.of(team), x, y, function(seen)
    return seen.gold
  end)
  return mine and mine.entity
end

system "memory" { after = "sight", every = 3, run = memory.refresh }

return memory
