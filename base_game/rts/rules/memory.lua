-- What each team remembers of the mines and enemy buildings that it has seen.

local memory = {}

local saved = state { sightings = {} }

local NOTHING = {}

trait "landmark" { doc = "Stays on a team's map, as it was last seen, after the fog closes over it." }

---@class rts.Sighting: Cell
---@field entity Entity
---@field prototype Prototype
---@field owner Entity?
---@field site boolean Whether it was still being built.
---@field gold integer? What was left, if it is a mine.

--- A team's sightings, by entity id.
---@param team integer
---@return table<integer, rts.Sighting>
function memory.of(team)
  return saved.sightings[team] or NOTHING
end

---@param team integer
---@param seen rts.Sighting
---@return boolean
local function in_sight(team, seen)
  local body = seen.prototype.body
  for y = seen.y, seen.y + (body and body.height or 1) - 1 do
    for x = seen.x, seen.x + (body and body.width or 1) - 1 do
      if grid.visible(team, x, y) then return true end
    end
  end
  return false
end

---@param team integer
---@param landmarks Entity[]
local function look_around(team, landmarks)
  local sightings = saved.sightings[team] or {}
  saved.sightings[team] = sightings
  for id, seen in pairs(sightings) do
    local entity = seen.entity
    local gone = not (entity.landmark and entity:alive()) or entity:suspended()
    if entity.team == team and not seen.gold or gone and in_sight(team, seen) then sightings[id] = nil end
  end
  for _, entity in ipairs(landmarks) do
    if (entity.team ~= team or entity.mine) and entity:visible_to(team) then
      local seen = sightings[entity.id] or { entity = entity }
      local site, gold, x, y = entity.site ~= nil, entity.mine and entity.mine.gold, entity:cell()
      local same = seen.prototype == entity.prototype and seen.owner == entity.owner and seen.site == site
      if not (same and seen.gold == gold and seen.x == x and seen.y == y) then
        sightings[entity.id] = seen
        seen.prototype, seen.owner, seen.site, seen.gold, seen.x, seen.y =
          entity.prototype, entity.owner, site, gold, x, y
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
  for _, seen in pairs(memory.of(team)) do
    local body = seen.gold and seen.prototype.body
    if body and x >= seen.x and x < seen.x + body.width and y >= seen.y and y < seen.y + body.height then
      return seen.entity
    end
  end
  return nil
end

system "memory" { after = "sight", every = 3, run = memory.refresh }

return memory
