-- What a click means. One plan serves the hint that the first click shows, the check and the deed.
local dice = require "dungeon.rules.dice"
local events = require "dungeon.rules.events"
local figures = require "dungeon.rules.figures"
local info = require "core.rules.info"
local match = require "dungeon.rules.match"
local memory = require "dungeon.rules.memory"
local movement = require "dungeon.rules.movement"
local party = require "dungeon.rules.party"
local routes = require "dungeon.rules.routes"
local sight = require "dungeon.rules.sight"
local tiles = require "dungeon.rules.tiles"
local triggers = require "dungeon.rules.triggers"
local victory = require "dungeon.rules.victory"

local plans = {}

---@alias dungeon.Finish "never"|"spent"|"always"

---@class dungeon.Order
---@field x integer
---@field y integer
---@field edge ("right"|"bottom")?
---@field how ("jump"|"disarm"|"step"|"underfoot"|"walk")?
---@field party boolean? the party goes along, however far it is
---@field finish dungeon.Finish?

---@class dungeon.Deed
---@field verb string a key of `deeds`
---@field target Entity?

---What was clicked, and where one must stand to do what suits it.
---@class dungeon.Intent
---@field verb string
---@field text string
---@field target Entity?
---@field goal dungeon.Goal? nil to do it from here
---@field action boolean? it takes the turn's action
---@field steps integer? moves that the deed itself takes
---@field refusal string[]? a code and a message

---@class dungeon.Plan
---@field verb string
---@field text string
---@field route Cell[] what will be walked now
---@field beyond Cell[] the rest of the way
---@field deed dungeon.Deed? nil if this turn's moves do not get there

local ACTED = { "acted", "This creature has already acted this turn." }

---Whether the action is gone. A party that waits for no other player starts a new round before it sets off.
---@param order dungeon.Order
---@return boolean
local function has_acted(order)
  return match.turn.acted and not (order.party and party.is_alone(match.turn.creature))
end

---@param code string
---@param message string
---@return dungeon.Intent
local function refuse(code, message)
  return { verb = "none", text = message, refusal = { code, message } }
end

---@param who Entity
---@param other Entity
---@return dungeon.Intent
local function meet(who, other)
  local x, y = other:cell()
  local name, beside = info.name(other), routes.beside { { x = x, y = y } }
  if other.creature.merchant then
    return { verb = "deal", text = "Trade with " .. name, target = other, goal = beside }
  elseif other.team == who.team then
    return { verb = "deal", text = "Swap items with " .. name, target = other, goal = beside }
  elseif not sight.hostile(who, other) then
    return refuse("bystander", name .. " has nothing to say.")
  end
  local reason = sight.forbids(who, other)
  if reason then return refuse("forbidden", reason) end
  local attack, defence = figures.get(who, "attack"), figures.get(other, "defence")
  local chance = math.floor(dice.odds(attack, defence, figures.get(other, "blocks")) * 100 + 0.5)
  local reaches = sight.can_strike(who, other)
  local verb = reaches and who:distance(other) >= 2 and "Shoot" or "Strike"
  local rolled = attack == 1 and "1 die" or attack .. " dice"
  local text = string.format("%s %s: %s against %d, %d%% to wound", verb, name, rolled, defence, chance)
  return { verb = "strike", text = text, target = other, goal = not reaches and beside or nil, action = true }
end

---@param who Entity
---@param fixture dungeon.Fixture
---@param known dungeon.Object
---@return dungeon.Intent
local function work(who, fixture, known)
  if not who.creature.opens_doors then
    return refuse("cannot_work", info.name(who) .. " cannot work that.")
  end
  local goal = known.wall and routes.onto(fixture.cells) or routes.beside(fixture.cells)
  local text = (known.wall and "Open the " or "Use the ") .. info.name(known):lower()
  return { verb = "work", text = text, target = fixture.thing, goal = goal }
end

---@param survey dungeon.Survey
---@param trap dungeon.Fixture
---@return dungeon.Goal
local function run_up(survey, trap)
  local over = grid.recall(survey.fog, tiles.PASSAGE, trap.x, trap.y)
  return function(x, y, passage)
    local dx, dy = trap.x - x, trap.y - y
    return tiles.crosses(passage, dx, dy)
      and tiles.crosses(over, dx, dy)
      and routes.free(survey, trap.x + dx, trap.y + dy)
  end
end

---@param survey dungeon.Survey
---@param trap dungeon.Fixture
---@param how string?
---@param acted boolean?
---@return dungeon.Intent
local function face_trap(survey, trap, how, acted)
  local who, known, beside = survey.who, assert(memory.recall(trap, survey.fog)), routes.beside(trap.cells)
  local name, skill =
    "the " .. info.name(known):lower(), known.trigger.disarmable and figures.get(who, "disarm") or 0
  if how == "disarm" or not how and skill > 0 and not acted then
    if skill == 0 then return refuse("cannot_disarm", info.name(who) .. " cannot disarm that.") end
    local text = string.format("Disarm %s: works %d times in 6", name, math.min(skill, 6))
    return { verb = "disarm", text = text, target = trap.thing, goal = beside, action = true }
  elseif who:distance(trap.x, trap.y) == 0 or not routes.free(survey, trap.x, trap.y) then
    return refuse("occupied", "Something is standing on the trap.")
  elseif how == "step" then
    return { verb = "step", text = "Step on " .. name, target = trap.thing, goal = beside, steps = 1 }
  end
  local text = "Jump " .. name .. ": works 1 time in 2"
  return { verb = "jump", text = text, target = trap.thing, goal = run_up(survey, trap), steps = 2 }
end

---@param who Entity
---@param fixture dungeon.Fixture
---@param known dungeon.Object
---@return dungeon.Intent?
local function face_furniture(who, fixture, known)
  local name, beside = info.name(known), routes.beside(fixture.cells)
  if #known.furniture.on_use > 0 then return work(who, fixture, known) end
  if known.furniture.loose or fixture.searched[who.creature.fog] then
    return { verb = "rummage", text = "Look in the " .. name:lower(), target = fixture.thing, goal = beside }
  elseif known.furniture.searchable then
    if sight.threatened(who) then return refuse("enemy_in_sight", "No searching with an enemy in sight.") end
    local text = "Search the " .. name:lower() .. " for treasure"
    return { verb = "loot", text = text, target = fixture.thing, goal = beside, action = true }
  elseif known.furniture.blocks_walking then
    return refuse("blocked", name .. " is in the way, and holds nothing.")
  end
end

---@param survey dungeon.Survey
---@param order dungeon.Order
---@return dungeon.Intent?
local function face_fixtures(survey, order)
  local who = survey.who
  local piece, furniture = memory.at(survey.fog, "furniture", order.x, order.y)
  local fixture, trigger = memory.at(survey.fog, "trigger", order.x, order.y)
  local trapped = fixture and triggers.known_as(fixture, "trap", who)
  if order.how and order.how ~= "underfoot" and not trapped then return nil end
  if fixture and trigger then
    if trapped then
      if not piece then return face_trap(survey, fixture, order.how, has_acted(order)) end
      -- Trapped furniture is opened anyway by one who cannot disarm it.
      if order.how == "disarm" or figures.get(who, "disarm") > 0 then
        return face_trap(survey, fixture, "disarm")
      end
    elseif triggers.known_as(fixture, "exit", who) then
      if not who.creature.can_leave then return refuse("cannot_leave", info.name(who) .. " cannot leave.") end
      local unmet = victory.bars_exit(who.team)
      if unmet then return refuse("quest_unfinished", "Not yet. First: " .. unmet .. ".") end
      local text = "Leave by " .. info.name(trigger)
      return { verb = "leave", text = text, target = fixture.thing, goal = routes.beside(fixture.cells) }
    elseif #trigger.trigger.on_use > 0 and triggers.answers(fixture.thing, who.team) then
      return work(who, fixture, trigger)
    end
  end
  return piece and furniture and face_furniture(who, piece, furniture)
end

---@param survey dungeon.Survey
---@param order dungeon.Order
---@return dungeon.Intent
local function intend(survey, order)
  local who, x, y = survey.who, order.x, order.y
  if not grid.contains(x, y) then return refuse("unexplored", "Nobody has seen that place.") end
  if order.edge then
    local fixture, known = memory.at(survey.fog, order.edge, x, y)
    if fixture and known and #events.on_use(known) > 0 then return work(who, fixture, known) end
    return refuse("nothing", "There is nothing there to work.")
  end
  if not order.how then
    if who:distance(x, y) == 0 then
      return { verb = "search", text = "Look for traps and secret doors", action = true }
    end
    local other = survey.creatures[y * survey.width + x]
    if other then return meet(who, other) end
  end
  if order.how ~= "walk" then
    local intent = face_fixtures(survey, order)
    if intent then return intent end
    if order.how then return refuse("nothing", "There is nothing there to do that with.") end
  end
  local goal = routes.onto { { x = x, y = y } }
  if not grid.explored(survey.fog, x, y) and not routes.find(survey, goal, { over_traps = true }) then
    return refuse("unexplored", "Nobody has seen that place.")
  end
  return { verb = "walk", text = "Walk", goal = goal }
end

---The whole way to a goal, or else as near as a known trap or a crowd allows, and then what stops it.
---@param survey dungeon.Survey
---@param goal dungeon.Goal?
---@return Cell[]?, string[]?
local function way(survey, goal)
  local x, y = survey.who:cell()
  if not goal then return { { x = x, y = y } } end
  local route = routes.find(survey, goal)
  if route then return route end
  route = routes.find(survey, goal, { over_traps = true, occupied = true })
  if not route then return nil, { "no_route", "No way there is known, or an enemy bars it." } end
  local trap, at = routes.first_trap(survey, route)
  if not trap then return route, { "no_room", "There is no free tile to stand on." } end
  for i = #route, at, -1 do
    route[i] = nil
  end
  return route, { "trap_in_way", "A trap is in the way. Click it to deal with it." }
end

---Plans an order for the creature whose turn it is.
---@param order dungeon.Order
---@return dungeon.Plan?, string? code, string? message
function plans.make(order)
  if order.party then
    local code, message = party.refusal(match.turn.creature)
    if code then return nil, code, message end
  end
  local survey = routes.survey(match.turn.creature)
  local intent = intend(survey, order)
  local refusal = intent.refusal or intent.action and has_acted(order) and ACTED
  if refusal then return nil, refusal[1], refusal[2] end
  local whole, hindrance = way(survey, intent.goal)
  if not whole then
    if intent.verb == "jump" then return nil, "no_landing", "There is no free tile to land on." end
    ---@cast hindrance string[]
    return nil, hindrance[1], hindrance[2]
  end

  local moves = order.party and math.huge or movement.left()
  local last = math.min(#whole, moves + 1)
  while last > 1 and not routes.free(survey, whole[last].x, whole[last].y) do
    last = last - 1
  end
  local arrives = last == #whole and not hindrance and last - 1 + (intent.steps or 0) <= moves
  if last == 1 and not arrives then
    refusal = moves > 0 and hindrance or { "no_moves", "There are not enough moves left this turn." }
    return nil, refusal[1], refusal[2]
  end

  local plan = { verb = intent.verb, text = intent.text, route = {}, beyond = {} }
  for i, cell in ipairs(whole) do
    table.insert(i <= last and plan.route or plan.beyond, cell)
  end
  local walk = string.format(order.party and "Lead the party %d" or "Walk %d", last - 1)
  if not arrives then
    plan.text = walk .. " of the way. " .. (hindrance and hindrance[2] or "It is too far for this turn.")
  elseif intent.verb == "walk" then
    plan.text = walk
  else
    plan.deed = { verb = intent.verb, target = intent.target }
    if last > 1 then plan.text = walk .. ", then " .. intent.text:sub(1, 1):lower() .. intent.text:sub(2) end
  end
  return plan
end

return plans
