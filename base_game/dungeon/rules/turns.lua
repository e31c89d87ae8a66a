-- The order of play. `turns.advance` runs the game on until it needs a player, or time for people to watch.
local combat = require "dungeon.rules.combat"
local conditions = require "dungeon.rules.conditions"
local deeds = require "dungeon.rules.deeds"
local dice = require "dungeon.rules.dice"
local events = require "dungeon.rules.events"
local figures = require "dungeon.rules.figures"
local health = require "core.rules.health"
local info = require "core.rules.info"
local levels = require "dungeon.rules.levels"
local lists = require "core.rules.lists"
local log = require "dungeon.rules.log"
local match = require "dungeon.rules.match"
local monsters = require "dungeon.rules.monsters"
local movement = require "dungeon.rules.movement"
local party = require "dungeon.rules.party"
local powers = require "dungeon.rules.powers"
local presence = require "core.rules.presence"
local roll_call = require "dungeon.rules.roll_call"
local trade = require "dungeon.rules.trade"
local victory = require "dungeon.rules.victory"

local turns = {}
local STEP_TICKS, BLOW_TICKS, SPENT_TICKS = 1, 9, 4
-- Followers who are this many steps behind their leader take an exit with it.
local CLOSE = 6

---Whether a creature can take a turn, or go on with one.
---@param who Entity
---@return boolean
local function on_board(who)
  return presence.on_board(who, "creature") and match.teams[who.team] ~= nil
end

---Lets people watch, if anyone can see the creature.
---@param who Entity
---@param ticks integer
local function linger(who, ticks)
  if not match.options.animated then return end
  for _, fog in ipairs(match.fogs) do
    if not on_board(who) or who:visible_to(fog) then match.resume = world.tick() + ticks end
  end
end

---Whether a creature has its turn still to come in this team's go.
---@param who Entity
---@return boolean
function turns.is_due(who)
  local creature = who.creature
  return who.team == match.team and on_board(who) and creature.awake and creature.played < match.round
end

---@param who Entity
local function start_conditions(who)
  for _, borne in ipairs(who.creature.borne) do
    if borne.condition.condition.ends == "resisted" then
      if combat.resists(who) then conditions.after(who, "resisted") end
      break
    end
  end
  for _, condition in ipairs(figures.conditions(who)) do
    events.run(condition.condition.on_turn, { source = who, user = who, cause = condition })
  end
end

---Gives a creature the turn. One that gave it up unplayed gets back the dice that it rolled.
---@param who Entity
function turns.begin(who)
  local creature = who.creature
  local fresh = not creature.rolled
  if fresh then
    creature.rolled =
      dice.roll(match.level.level.peaceful and 0 or figures.get(who, "move_dice"), "move", who)
  end
  match.turn = {
    creature = who,
    rolled = creature.rolled,
    steps = 0,
    acted = false,
    halted = false,
    over = false,
    walk = false,
    partner = false,
    dealings = 0,
    decisions = 0,
  }
  if not fresh then return end
  start_conditions(who)
  if not on_board(who) then return end
  who:emit("turn_started", {})
  if figures.get(who, "helpless") > 0 then
    log.add(info.name(who) .. " loses the turn.", who)
    match.turn.over = true
    linger(who, BLOW_TICKS)
  end
end

---@param who Entity
local function finish(who)
  -- A walk that is cut short may be passing through a friend.
  if match.turn and match.turn.walk and presence.on_board(match.turn.creature, "creature") then
    movement.stop()
  end
  match.turn = false
  if not (who.creature and who:alive()) then return end
  who.creature.played, who.creature.rolled = match.round, false
  if on_board(who) then conditions.after(who, "turn") end
end

---Starts the next creature's turn, or else passes play to the next team.
local function pass()
  local round = match.round
  for _, who in ipairs(world.all "creature") do
    if who.creature.played < round and turns.is_due(who) then return turns.begin(who) end
  end
  match.team = match.team % #match.teams + 1
  if match.team == 1 then
    match.round, match.unjudged = match.round + 1, true
  end
end

---Ends the turn in hand, and those that the same player's creatures have still to come in this round.
---@param who Entity
function turns.pass_party(who)
  local members = party.of(who)
  finish(match.turn.creature)
  for _, other in ipairs(members) do
    if turns.is_due(other) then
      turns.begin(other)
      finish(other)
    end
  end
end

---With no enemy about, gives a creature a fresh turn: in a new round, if any of its party has begun this one.
---@param leader Entity
function turns.regroup(leader)
  local turn = match.turn --[[@as dungeon.Turn]]
  local begun = turn.acted
    or turn.steps > 0
    or lists.find(party.of(leader), function(who)
      return who.creature.played >= match.round
    end)
  if begun then
    turns.pass_party(leader)
    match.round, match.unjudged = match.round + 1, true
  end
  if turns.is_due(leader) and (begun or turn.creature ~= leader) then turns.begin(leader) end
end

---A step of the party's walk. The followers close up before the leader does anything at its end.
---@param turn dungeon.Turn
---@return dungeon.Deed|false|nil
local function march(turn)
  local who, way = turn.creature, turn.walk --[[@as dungeon.Walk]]
  local arrived, deed = way.at == #way.route, nil
  if not arrived then movement.step() end
  if turn.walk and on_board(who) then
    local followers = party.close_up(who, way.route[#way.route])
    if not on_board(who) then return nil end
    if followers == "upset" or not party.is_calm(who) then
      movement.stop()
    elseif arrived and followers == "closed" then
      deed = movement.step()
    end
  end
  if not turn.walk and on_board(who) then
    -- It is left with what it would have had, had the way been walked in turns.
    local steps = turn.steps
    turn.steps = 0
    turn.steps = steps % (movement.left() + 1)
  end
  return deed
end

---@param turn dungeon.Turn
local function walk(turn)
  local who, together = turn.creature, turn.walk.party
  local deed = together and march(turn) or not together and movement.step()
  if on_board(who) then victory.note_place(who) end
  if deed and on_board(who) and (not deed.target or presence.on_board(deed.target)) then
    local followers = together and deed.verb == "leave" and party.followers(who, CLOSE) or {}
    deeds[deed.verb](who, deed.target)
    if on_board(who) then victory.note_place(who) end
    for _, other in ipairs(who:suspended() and followers or {}) do
      if on_board(other) and other.creature.can_leave then deeds.leave(other, deed.target) end
    end
  end
  if turn.walk then
    linger(who, STEP_TICKS)
  elseif who.owner or not match.teams[match.team].side.side.native then
    match.unjudged = true
  end
end

---Whether a turn ends by itself, as its last command asked.
---@param turn dungeon.Turn
---@return boolean
local function is_done(turn)
  local who = turn.creature
  -- One who can lead the party on has no need of a new turn.
  if trade.partner() or not party.refusal(who) then return false end
  if turn.finish == "always" then return true end
  if turn.finish ~= "spent" or not turn.acted or movement.left() > 0 then return false end
  return health.fraction(who) == 1
    or not lists.find(powers.of(who), function(power)
      return powers.is_free(power) and events.find(powers.event(power), "dungeon:heal")
    end)
end

---Whether the game is waiting for a player's command.
---@return boolean
function turns.waiting()
  local turn = match.turn
  if not turn or turn.over or turn.walk then return false end
  local who = turn.creature
  return who.owner ~= nil and on_board(who) and who.creature.fog > 0
end

function turns.advance()
  -- With no player left to wait for, rounds would otherwise follow each other within one tick.
  local last_round = match.round + 1
  roll_call.take()
  while (match.unjudged or not turns.waiting()) and world.tick() >= match.resume do
    if match.round > last_round or world.outcome() then return end
    local turn = match.turn
    if turn and turn.walk and on_board(turn.creature) then
      walk(turn)
    elseif match.unjudged then
      match.unjudged = false
      local decided, winner = victory.judge()
      if decided then
        levels.conclude(winner)
      elseif turn and turn.finish and turns.waiting() then
        turn.over, turn.finish = is_done(turn), nil
        if turn.over then linger(turn.creature, SPENT_TICKS) end
      end
    elseif not turn then
      pass()
    elseif turn.over or not on_board(turn.creature) then
      finish(turn.creature)
    elseif turn.creature.owner then
      roll_call.take() -- It has only now come to a player, and has no eyes yet.
      turn.over = not turns.waiting()
    else
      local done = monsters.decide(turn.creature)
      if done == "acted" then linger(turn.creature, BLOW_TICKS) end
      if not done then turn.over = true end
    end
  end
end

system "turns" { run = turns.advance }

return turns
