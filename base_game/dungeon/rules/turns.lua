-- The order of play. `turns.advance` runs the game on until it needs a player, or time for people to watch.
local combat = require "dungeon.rules.combat"
local conditions = require "dungeon.rules.conditions"
local deeds = require "dungeon.rules.deeds"
local dice = require "dungeon.rules.dice"
local events = require "dungeon.rules.events"
local figures = require "dungeon.rules.figures"
local info = require "core.rules.info"
local levels = require "dungeon.rules.levels"
local log = require "dungeon.rules.log"
local match = require "dungeon.rules.match"
local monsters = require "dungeon.rules.monsters"
local movement = require "dungeon.rules.movement"
local presence = require "core.rules.presence"
local roll_call = require "dungeon.rules.roll_call"
local victory = require "dungeon.rules.victory"

local turns = {}
local STEP_TICKS, BLOW_TICKS = 1, 9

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
    creature.rolled = dice.roll(match.level.level.peaceful and 0 or figures.get(who, "move_dice"))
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

---@param turn dungeon.Turn
local function walk(turn)
  local who = turn.creature
  local deed = movement.step()
  if on_board(who) then victory.note_place(who) end
  if deed and on_board(who) and (not deed.target or presence.on_board(deed.target)) then
    deeds[deed.verb](who, deed.target)
    if on_board(who) then victory.note_place(who) end
  end
  if turn.walk then
    linger(who, STEP_TICKS)
  elseif not match.teams[match.team].side.side.native then
    match.unjudged = true
  end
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
      if decided then levels.conclude(winner) end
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
