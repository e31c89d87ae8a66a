-- The bot between fights: the sturdiest leads to the nearest thing worth doing, and the rest keep close.
local events = require "dungeon.rules.events"
local fighting = require "dungeon.bot.fighting"
local health = require "core.rules.health"
local lists = require "core.rules.lists"
local locks = require "dungeon.rules.locks"
local match = require "dungeon.rules.match"
local memory = require "dungeon.rules.memory"
local movement = require "dungeon.rules.movement"
local packs = require "dungeon.rules.packs"
local party = require "dungeon.rules.party"
local presence = require "core.rules.presence"
local routes = require "dungeon.rules.routes"
local sight = require "dungeon.rules.sight"
local tiles = require "dungeon.rules.tiles"
local travel = require "dungeon.bot.travel"
local triggers = require "dungeon.rules.triggers"
local victory = require "dungeon.rules.victory"

local exploring = {}
-- Steps that a follower strays from the leader's trail, and that a team with its quest done goes out of its way.
local STRAY, DETOUR = 7, 16
-- Rounds of finding nothing, after it has tried everything, before it gives up.
local PATIENCE = 40

---@param mind dungeon.Mind
---@param fixture dungeon.Fixture
---@return boolean
local function shuts_in(mind, fixture)
  local inside, x, y = locks.inside(fixture.thing), mind.who:cell()
  return inside ~= nil and grid.reachable(tiles.PROWL, x, y, inside.x, inside.y)
end

---@param mind dungeon.Mind
---@param known dungeon.Object
---@return boolean
local function worth_working(mind, known)
  local who, event = mind.who, events.on_use(known)
  local key, heal = events.find(event, "dungeon:take_item"), events.find(event, "dungeon:heal")
  if not who.creature.opens_doors or events.find(event, "dungeon:teleport") then return false end
  if key then return packs.count(who, key.what) > 0 end
  return not heal or health.max(who) - health.left(who) >= heal.amount - 1
end

---@param mind dungeon.Mind
---@param fixture dungeon.Fixture
---@param leads boolean
---@return boolean
local function worth_visiting(mind, fixture, leads)
  local who, notes, fog = mind.who, mind.notes, mind.survey.fog
  local known, tried = memory.recall(fixture, fog), notes.tried[fixture.thing.id] or 0
  if not known then return false end
  if notes.wanted[fixture.thing.id] == who then return true end
  if tried >= 2 or known.trigger and #known.trigger.roles > 0 then return false end
  if known.wall and shuts_in(mind, fixture) then return true end
  if #events.on_use(known) > 0 then return (leads or not known.wall) and worth_working(mind, known) end
  local furniture = known.furniture
  if not furniture then return false end
  if furniture.loose or fixture.searched[fog] then
    return tried == 0 and (furniture.loose or notes.thorough)
  end
  return furniture.searchable and (notes.thorough or not furniture.draws or health.left(who) > 3)
end

---A goal that accepts the tiles from which these fixtures can be reached, and returns the fixture.
---@param mind dungeon.Mind
---@param fixtures dungeon.Fixture[]
---@return dungeon.Goal
local function approach(mind, fixtures)
  local width, fog, stands = mind.survey.width, mind.survey.fog, {}
  for _, fixture in ipairs(fixtures) do
    for _, cell in ipairs(fixture.cells) do
      stands[cell.y * width + cell.x] = fixture
      local passage = fixture.known[fog].wall and 0 or grid.recall(fog, tiles.PASSAGE, cell.x, cell.y)
      for _, side in ipairs(tiles.SIDES) do
        if tiles.crosses(passage, side.x, side.y) then
          stands[(cell.y + side.y) * width + cell.x + side.x] = fixture
        end
      end
    end
  end
  return function(x, y)
    return stands[y * width + x]
  end
end

---@param mind dungeon.Mind
---@param route Cell[]
---@param fixture dungeon.Fixture
---@return boolean
local function visit(mind, route, fixture)
  if #route > 1 and not (mind.leads and not routes.first_trap(mind.survey, route)) then
    return travel.along(mind, route)
  end
  local notes, id, fog = mind.notes, fixture.thing.id, mind.survey.fog
  local known = fixture.known[fog]
  local cell = lists.find(fixture.cells, function(part)
    return math.abs(part.x - route[#route].x) + math.abs(part.y - route[#route].y) <= 1
  end)
  if known.wall or not cell then cell = fixture.cells[1] end
  local order = {
    x = cell.x,
    y = cell.y,
    edge = known.wall and known.wall.edge,
    how = not known.wall and "underfoot" or nil,
    party = mind.leads,
    finish = "spent",
  }
  local given = mind.try("order", order)
  -- What takes the action is worth another try next turn.
  if given or not match.turn.acted or mind.leads and party.is_alone(mind.who) then
    notes.tried[id], notes.wanted[id] = (notes.tried[id] or 0) + 1, nil
  end
  return given
end

---Looks for traps and secret doors, if this place has not been searched.
---@param mind dungeon.Mind
---@return boolean
local function sweep(mind)
  local width, swept, x, y = mind.survey.width, mind.notes.swept, mind.who:cell()
  if
    swept[y * width + x] or not mind.try("order", { x = x, y = y, party = mind.leads, finish = "spent" })
  then
    return false
  end
  for _, cell in ipairs(grid.field_of_view(tiles.EYES, x, y, math.min(11, mind.who.creature.eyesight))) do
    swept[cell.y * width + cell.x] = true
  end
  return true
end

---Whether a creature carries what a door that it knows of asks for.
---@param who Entity
---@return boolean
local function holds_key(who)
  return lists.find(match.fixtures, function(fixture)
    local known = memory.recall(fixture, who.creature.fog)
    local key = known and known.wall and events.find(known.wall.on_use, "dungeon:take_item")
    return key and packs.count(who, key.what) > 0
  end) ~= nil
end

---@param mind dungeon.Mind
---@return Entity
local function leader(mind)
  local who, notes = mind.who, mind.notes
  if (notes.still[who.id] or 0) >= 3 then notes.alone[who.id] = match.round + 4 end
  if (notes.alone[who.id] or 0) > match.round then return who end
  local first = lists.least(match.teams[who.team].members, function(other)
    local along = presence.on_board(other, "creature") and other.creature.fog == who.creature.fog
    if not along or notes.balked and (notes.balked[other.id] or 0) > match.round then return nil end
    local unpriced = lists.find(packs.stacks(other), function(stack)
      return stack.item.equipment.price == 0
    end)
    return unpriced and holds_key(other) and -math.huge or -health.left(other)
  end)
  return first or who
end

---@param mind dungeon.Mind
---@param first Entity
---@return boolean
local function follow(mind, first)
  local x, y = first:cell()
  local beside = routes.beside { { x = x, y = y } }
  local route = routes.find(mind.survey, beside, { occupied = true })
    or routes.find(mind.survey, beside, { occupied = true, over_traps = true })
  return route ~= nil and #route > 2 and travel.along(mind, route)
end

---@param mind dungeon.Mind
---@return dungeon.Fixture[]
local function open_exits(mind)
  local who = mind.who
  local exits = lists.filter(match.fixtures, function(fixture)
    return triggers.known_as(fixture, "exit", who)
  end)
  return #exits > 0 and who.creature.can_leave and not victory.bars_exit(who.team) and exits or {}
end

---@param mind dungeon.Mind
---@param fixtures dungeon.Fixture[]
---@return dungeon.Goal
local function curiosity(mind, fixtures)
  local beside, team = approach(mind, fixtures), mind.who.team
  local marks = routes.onto(lists.filter(match.level.level.goals, function(goal)
    return goal.goal == "reach" and not victory.met(goal, team)
  end))
  return function(x, y, passage)
    return passage == 0 or beside(x, y, passage) or marks(x, y, passage)
  end
end

---With nothing left to do and no way out, it searches every tile, and then tries everything again.
---@param mind dungeon.Mind
---@return boolean
local function comb(mind)
  local notes, width = mind.notes, mind.survey.width
  notes.thorough = true
  local route = travel.find(mind, function(x, y)
    return not notes.swept[y * width + x]
  end)
  if route then return travel.along(mind, route) end
  notes.swept, notes.tried, notes.stumped = {}, {}, notes.stumped or match.round
  return false
end

---A team-mate that needs a turn of its own: to heal, to fetch something, or to find its way back to the party.
---@param mind dungeon.Mind
---@param first Entity
---@return Entity?
local function needs_turn(mind, first)
  local wanted, near = {}, party.followers(first, math.huge)
  for _, who in pairs(mind.notes.wanted) do
    wanted[who] = true
  end
  return lists.find(party.of(first), function(who)
    local astray = not lists.contains(near, who) and (mind.notes.still[who.id] or 0) < 3
    return who ~= first and (wanted[who] or astray or fighting.would_heal(who))
  end)
end

---@param mind dungeon.Mind
---@return boolean
local function roam(mind)
  local who, first, exits = mind.who, leader(mind), open_exits(mind)
  -- Once the party has run out of things to do together, each tries for itself.
  local calm = not party.refusal(who) and (#exits > 0 or not mind.notes.stumped)
  if calm and first.owner == who.owner then
    local needy = needs_turn(mind, first)
    mind.leads = not needy and first == who
    if not needy and first ~= who and mind.try("activate", { creature = first, lead = true }) then
      return true
    end
  end
  if match.turn.acted and movement.left() == 0 and not mind.leads then return false end
  local leaving = #exits > 0
    and lists.find(match.teams[who.team].members, function(other)
        return other:alive() and other:suspended()
      end)
      ~= nil
  local fixtures = lists.filter(match.fixtures, function(fixture)
    return worth_visiting(mind, fixture, first == who or leaving)
  end)
  local route, found
  if first ~= who and not leaving then
    if #fixtures > 0 then
      route, found = travel.find(mind, approach(mind, fixtures), STRAY)
    end
    if not route then return follow(mind, first) end
  elseif not leaving then
    route, found = travel.find(mind, curiosity(mind, fixtures), #exits > 0 and DETOUR or nil)
  end
  if not route and #exits > 0 then
    route, found = travel.find(mind, approach(mind, exits))
  end
  if not route and #exits > 0 then
    route, found = travel.find(mind, curiosity(mind, fixtures))
  end
  if not route then return comb(mind) end
  if found == true then return travel.along(mind, route) end
  return visit(mind, route, found)
end

---Whether it has long had nothing to do, and nothing to wait for.
---@param mind dungeon.Mind
---@return boolean
local function despairs(mind)
  local notes, fog = mind.notes, mind.survey.fog
  if not notes.stumped then return false end
  local progress = #sight.creatures()
    + 1000 * #lists.filter(match.fixtures, function(fixture)
      return fixture.known[fog]
    end)
  if notes.progress and notes.progress ~= progress then notes.stumped = nil end
  notes.progress = notes.stumped and progress
  return notes.stumped ~= nil
    and match.round > notes.stumped + PATIENCE
    and not lists.find(match.level.level.goals, function(goal)
      return goal.goal == "survive" and match.round <= goal.rounds
    end)
end

---@param mind dungeon.Mind
---@return boolean busy
function exploring.decide(mind)
  if match.level.level.peaceful then
    -- The last to finish shopping takes the road.
    local waiting = lists.find(match.teams[mind.who.team].members, function(other)
      return other ~= mind.who
        and presence.on_board(other, "creature")
        and other.owner
        and other.creature.played == 0
    end)
    if waiting then return false end
    local route, exit = travel.find(mind, approach(mind, open_exits(mind)))
    if route then return visit(mind, route, exit) end
  end
  if despairs(mind) and mind.try("abandon", {}) or roam(mind) or sweep(mind) then return true end
  if mind.leads then
    -- A follower may be standing where the leader needs to, so another leads for a while.
    mind.notes.balked = mind.notes.balked or {}
    mind.notes.balked[mind.who.id] = match.round + 3
  end
  return false
end

return exploring
