-- The engine tells nobody when a mod changes an entity's owner, prototype or traits, or suspends it. So before play
-- goes on, the board is compared with what the rules last knew, and fog, teams and layers are brought up to date.
local lists = require "core.rules.lists"
local locks = require "dungeon.rules.locks"
local match = require "dungeon.rules.match"
local memory = require "dungeon.rules.memory"
local movement = require "dungeon.rules.movement"
local objects = require "dungeon.rules.objects"
local sight = require "dungeon.rules.sight"
local tiles = require "dungeon.rules.tiles"

local roll_call = {}
local KINDS = { "wall", "trigger", "furniture" }

---@return boolean changed
local function call_fixtures()
  local changed, standing = false, 0
  for _, fixture in ipairs(match.fixtures) do
    local thing = fixture.thing
    local now = memory.stands(thing) and thing.prototype
    local cells = now and not thing.wall and (thing.body and thing.body.width * thing.body.height or 1)
    if fixture.baked ~= now or cells and cells ~= #fixture.cells then
      objects.refit(fixture)
      changed = true
    end
    if now and fixture.inside == nil and thing.wall and thing.wall.opens_from_inside then
      locks.survey(fixture)
    end
    if now then standing = standing + 1 end
  end
  local all = {}
  for _, kind in ipairs(KINDS) do
    lists.extend(all, world.all(kind))
  end
  for _, thing in ipairs(#all > standing and all or {}) do
    if memory.stands(thing) and not memory.find(thing) then
      objects.refit(memory.track(thing))
      changed = true
    end
  end
  return changed
end

---@return boolean changed
local function call_creatures()
  local changed = false
  for _, who in ipairs(world.all "creature") do
    local was = who.creature.enlisted
    local same = was and was.prototype == who.prototype and was.team == who.team and was.owner == who.owner
    if not (same and who.body and who.body.blocks[1]) then
      objects.reenlist(who)
      changed = true
    elseif was.away ~= who:suspended() then
      was.away, changed = who:suspended(), true
    end
  end
  return changed
end

---Moves those who have been left in furniture, or on another's tile. One who is on a walk may be passing through.
local function make_room()
  local walker = match.turn and match.turn.walk and match.turn.creature
  local creatures = sight.creatures()
  for i = #creatures, 1, -1 do
    local who = creatures[i]
    local x, y = who:cell()
    local others = tiles.crowd(x, y) - (walker and walker:distance(x, y) == 0 and 2 or 1)
    if who ~= walker and (others > 0 or not tiles.standable(x, y)) then movement.dislodge(who) end
  end
end

function roll_call.take()
  local refitted, reenlisted = call_fixtures(), call_creatures()
  local count = #world.all "creature"
  if not (refitted or reenlisted or count ~= match.creatures) then return end
  match.creatures, match.unjudged = count, true
  make_room()
  sight.look_all()
end

return roll_call
