-- Who sees and can strike whom. Fog belongs to a team, a player or a creature; targeting to the creature.
local figures = require "dungeon.rules.figures"
local lists = require "core.rules.lists"
local match = require "dungeon.rules.match"
local memory = require "dungeon.rules.memory"
local tiles = require "dungeon.rules.tiles"

local sight = {}
local ENEMIES = query { with = "creature", team = "other" }

---The creatures on the board, leaving out those that have taken an exit.
---@return Entity[]
function sight.creatures()
  local present = {}
  for _, who in ipairs(world.all "creature") do
    if not who:suspended() then present[#present + 1] = who end
  end
  return present
end

---@param a Entity
---@param b Entity
---@return boolean
function sight.hostile(a, b)
  return a.team ~= b.team and a.team ~= nil and b.team ~= nil
end

---Whether one creature has a line of sight to a tile.
---@param who Entity
---@param x integer
---@param y integer
---@return boolean
function sight.sees(who, x, y)
  local from_x, from_y = who:cell()
  local dx, dy, radius = x - from_x, y - from_y, who.creature.eyesight
  return dx * dx + dy * dy <= radius * radius and grid.sees(tiles.EYES, from_x, from_y, x, y)
end

---Whether a creature, or any that shares its fog, sees another; or it touches one through a curtain.
---@param who Entity
---@param other Entity
---@return boolean
function sight.notices(who, other)
  local fog, x, y = who.creature.fog, other:cell()
  if fog > 0 and grid.visible(fog, x, y) or fog == 0 and sight.sees(who, x, y) then return true end
  local from_x, from_y = who:cell()
  return math.abs(x - from_x) + math.abs(y - from_y) == 1 and tiles.joined(from_x, from_y, x, y)
end

---Whether a blow or shot of this range gets from one tile to another.
---@param range number
---@param x integer
---@param y integer
---@param to_x integer
---@param to_y integer
---@return boolean
function sight.reaches(range, x, y, to_x, to_y)
  local squared = (to_x - x) * (to_x - x) + (to_y - y) * (to_y - y)
  if squared > range * range then return false end
  if tiles.joined(x, y, to_x, to_y) then return true end
  return range > 1 and grid.sees(tiles.EYES, x, y, to_x, to_y) and grid.sees(tiles.AIM, x, y, to_x, to_y)
end

local TARGETING = event "targeting" {
  doc = "A question: may this creature aim at the target? Cancel it to forbid that, for players, bots and monsters alike.",
  fields = {
    target = field.entity {},
    cause = field.prototype { doc = "The spell, item or ability; none for a blow or a shot." },
    reason = field.text { "That cannot be aimed at now.", doc = "What a player is told." },
  },
}

---@param who Entity
---@param target Entity
---@param cause Prototype?
---@return string? reason Why a mod forbids this target, wherever the two stand.
function sight.forbids(who, target, cause)
  local answer = ask(TARGETING, { target = target, cause = cause }, who)
  return answer.cancelled and answer.reason or nil
end

---@param who Entity
---@param foe Entity
---@return boolean
function sight.can_strike(who, foe)
  local x, y = who:cell()
  return sight.reaches(figures.get(who, "range"), x, y, foe:cell()) and not sight.forbids(who, foe)
end

---The enemies that a creature notices.
---@param who Entity
---@return Entity[]
function sight.foes(who)
  local foes, creature = {}, who.creature
  if not (who.team and creature) then return foes end
  for _, other in ipairs(who:within(ENEMIES, creature.fog > 0 and math.huge or creature.eyesight)) do
    if sight.notices(who, other) then foes[#foes + 1] = other end
  end
  return foes
end

---Whether the creature itself has an enemy in sight.
---@param who Entity
---@return boolean
function sight.threatened(who)
  for _, foe in ipairs(sight.foes(who)) do
    if sight.sees(who, foe:cell()) then return true end
  end
  return false
end

---Tells a team's monsters where an enemy is.
---@param team integer
---@param foe Entity
function sight.report(team, foe)
  if not match.teams[team] then return end
  local sightings, x, y = match.teams[team].sightings, foe:cell()
  for _, sighting in ipairs(sightings) do
    if sighting.foe == foe then
      sighting.x, sighting.y = x, y
      return
    end
  end
  sightings[#sightings + 1] = { foe = foe, x = x, y = y }
end

---Gives a creature its fog, by the setting for sight, and its eyes if it reveals the map.
---@param who Entity
---@param same_eyes boolean? it keeps a fog that is all its own
function sight.open_eyes(who, same_eyes)
  local creature, mode = who.creature, match.options.sight
  if not who.team or not (creature.reveals_map or who.owner) then
    if creature.fog > 0 and who.sight then who:remove "sight" end
    creature.fog = 0
    return
  end
  local fog = who.team
  if creature.reveals_map and mode == "creature" then
    fog = same_eyes and creature.fog >= 32 and creature.fog or math.min(32 + #match.fogs, 254)
  elseif who.owner and mode ~= "team" then
    fog = 16 + who.owner.seat.number
  end
  creature.fog = fog
  if who.sight then who:remove "sight" end
  who:add(
    "sight",
    { vision = tiles.EYES, radius = creature.reveals_map and creature.eyesight or 1, fog = fog }
  )
  if not lists.contains(match.fogs, fog) then table.insert(match.fogs, fog) end
end

---Brings a creature's fog up to date, and wakes the enemies that it shows.
---@param who Entity
---@return Entity[] foes
function sight.look(who)
  if not (who.creature and who:alive()) or who.creature.fog == 0 then return {} end
  grid.look()
  memory.refresh(who.creature.fog)
  local foes = sight.foes(who)
  for _, foe in ipairs(foes) do
    foe.creature.awake = true
    if sight.sees(foe, who:cell()) then sight.report(foe.team, who) end
  end
  return foes
end

---Brings every fog up to date, after the board has changed.
function sight.look_all()
  local done = {}
  for _, who in ipairs(sight.creatures()) do
    if not done[who.creature.fog] then
      done[who.creature.fog] = true
      sight.look(who)
    end
  end
end

return sight
