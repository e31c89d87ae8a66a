-- Walking a route one step at a time, and every other way for a creature to change tiles.
local conditions = require "dungeon.rules.conditions"
local events = require "dungeon.rules.events"
local figures = require "dungeon.rules.figures"
local info = require "core.rules.info"
local lists = require "core.rules.lists"
local log = require "dungeon.rules.log"
local match = require "dungeon.rules.match"
local packs = require "dungeon.rules.packs"
local presence = require "core.rules.presence"
local sight = require "dungeon.rules.sight"
local tiles = require "dungeon.rules.tiles"
local triggers = require "dungeon.rules.triggers"

local movement = {}

---@class dungeon.Walk
---@field route Cell[]
---@field at integer where on the route it stands
---@field safe integer the last place on the route where it could have stopped
---@field foes Entity[] the enemies that it has seen so far
---@field deed dungeon.Deed|false what it will do on arriving
---@field party boolean? it leads the party, with no limit on its moves

---The steps that the creature whose turn it is may still take.
---@return number
function movement.left()
  local turn = match.turn
  if match.level.level.peaceful then return math.huge end
  if turn.halted then return 0 end
  local rolled = 0
  for _, face in ipairs(turn.rolled) do
    rolled = rolled + face
  end
  return math.max(0, figures.get(turn.creature, "move", rolled) - turn.steps)
end

---Takes the turn's action. One who has moved cannot move again.
function movement.spend_action()
  local turn = match.turn
  if match.level.level.peaceful then return end
  turn.acted, turn.halted = true, turn.steps > 0
end

---@param who Entity
---@param x integer
---@param y integer
---@return boolean
local function stands_at(who, x, y)
  local at_x, at_y = who:cell()
  return presence.on_board(who, "creature") and at_x == x and at_y == y
end

---Moves a creature, and sets off the triggers that it leaves and enters.
---@param who Entity
---@param x integer
---@param y integer
---@return boolean sprung whether a trap went off
---@return Entity[] foes those that it sees from there
function movement.put(who, x, y)
  local from_x, from_y = who:cell()
  local left = tiles.get("trigger", from_x, from_y)
  if left and triggers.answers(left, who.team) then
    events.set_off(left.trigger.on_leave, left, who)
    if not stands_at(who, from_x, from_y) then return true, {} end
  end
  who.creature.came_from = { x = from_x, y = from_y }
  if who.look and x ~= from_x then
    who.look.face_x, who.look.face_y = x > from_x and 1 or -1, 0
  end
  who:set_position(x, y)
  cue("step", x, y)
  conditions.after(who, "step")
  local foes = sight.look(who)
  local entered = tiles.get("trigger", x, y)
  return entered ~= nil and triggers.enter(entered, who), foes
end

---Moves a creature off a tile where it cannot stay: back the way it came, if it can.
---@param who Entity
function movement.dislodge(who)
  local back, x, y = who.creature.came_from, who:cell()
  local free_x, free_y
  if back and tiles.joined(x, y, back.x, back.y) then
    free_x, free_y = tiles.nearest_walk(back.x, back.y, tiles.free)
  end
  if not free_x then
    free_x, free_y = tiles.nearest_walk(x, y, function(at_x, at_y)
      return tiles.free(at_x, at_y) and not tiles.shut_in(at_x, at_y)
    end)
  end
  if not free_x then
    free_x, free_y = tiles.nearest(x, y, tiles.free)
  end
  if free_x and free_y then who:set_position(free_x, free_y) end
  sight.look(who)
end

---Takes a creature off the board by an exit, with its coins going to the bank.
---@param who Entity
function movement.leave(who)
  log.add(info.name(who) .. " leaves.", who)
  packs.bank(who)
  who:suspend()
  local team = match.teams[who.team]
  if team and not lists.contains(team.members, who) then table.insert(team.members, who) end
  match.unjudged = true
end

---@param route Cell[]
---@param deed dungeon.Deed?
function movement.begin(route, deed)
  local turn = match.turn
  local foes = turn.creature.creature.fog > 0 and sight.foes(turn.creature) or {}
  turn.walk = { route = route, at = 1, safe = 1, foes = foes, deed = deed or false }
  turn.partner = false
end

---@param who Entity
---@param from Cell
---@param to Cell
---@return boolean
local function can_step(who, from, to)
  if not (tiles.joined(from.x, from.y, to.x, to.y) and tiles.standable(to.x, to.y)) then
    if figures.get(who, "passes_rock") == 0 then return false end
  end
  local other = tiles.crowd(to.x, to.y) > 0 and tiles.get("creature", to.x, to.y)
  return not (other and sight.hostile(who, other)) or figures.get(who, "passes_creatures") > 0
end

---Ends the walk, backing up to the last free tile if need be.
---@param turn dungeon.Turn
---@param walk dungeon.Walk
local function halt(turn, walk)
  turn.walk = false
  if walk.safe == walk.at then return end
  local who, cell = turn.creature, walk.route[walk.safe]
  turn.steps = turn.steps - (walk.at - walk.safe)
  who:set_position(cell.x, cell.y)
  who.creature.came_from = walk.route[walk.safe - 1] or false
  if tiles.crowd(cell.x, cell.y) > 1 or not tiles.standable(cell.x, cell.y) then movement.dislodge(who) end
  sight.look(who)
end

---Ends the walk in hand where it has got to.
function movement.stop()
  halt(match.turn, match.turn.walk --[[@as dungeon.Walk]])
end

---Takes the next step of the walk in hand.
---@return dungeon.Deed|false|nil # what to do, once it has arrived
function movement.step()
  local turn = match.turn
  local who, walk = turn.creature, turn.walk --[[@as dungeon.Walk]]
  local from, to = walk.route[walk.at], walk.route[walk.at + 1]
  if not to then
    halt(turn, walk)
    return walk.safe == walk.at and walk.deed
  end
  if not can_step(who, from, to) then
    if who.owner and who.creature.fog > 0 then
      log.add(info.name(who) .. " finds the way blocked.", who)
      grid.reveal(who.creature.fog, to.x, to.y)
    end
    return halt(turn, walk)
  end

  turn.steps, walk.at = turn.steps + 1, walk.at + 1
  local stop, foes = movement.put(who, to.x, to.y)
  if not stands_at(who, to.x, to.y) then
    turn.walk = false
    return
  end
  if tiles.standable(to.x, to.y) and tiles.crowd(to.x, to.y) == 1 then walk.safe = walk.at end
  for _, foe in ipairs(foes) do
    if not lists.contains(walk.foes, foe) then
      log.add(info.name(who) .. " spots an enemy: " .. info.name(foe) .. ".", who)
      stop = true
      break
    end
  end
  if stop or turn.over then halt(turn, walk) end
end

return movement
