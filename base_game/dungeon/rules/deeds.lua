-- What a creature does at the end of its walk, by the verb of its plan.
local combat = require "dungeon.rules.combat"
local dice = require "dungeon.rules.dice"
local events = require "dungeon.rules.events"
local figures = require "dungeon.rules.figures"
local info = require "core.rules.info"
local log = require "dungeon.rules.log"
local match = require "dungeon.rules.match"
local memory = require "dungeon.rules.memory"
local movement = require "dungeon.rules.movement"
local objects = require "dungeon.rules.objects"
local packs = require "dungeon.rules.packs"
local presence = require "core.rules.presence"
local sight = require "dungeon.rules.sight"
local tiles = require "dungeon.rules.tiles"
local trade = require "dungeon.rules.trade"
local treasure = require "dungeon.rules.treasure"
local triggers = require "dungeon.rules.triggers"

---@type table<string, fun(who: Entity, target: Entity)>
local deeds = {}
local SEARCH_RADIUS = 12

function deeds.strike(who, foe)
  if not (foe.creature and sight.hostile(who, foe) and sight.can_strike(who, foe)) then return end
  movement.spend_action()
  combat.strike(who, foe)
end

---Triggers that only tell a story, and those meant for another team, stay unknown.
---@param thing Entity
---@param who Entity
---@return boolean
local function findable(thing, who)
  local trigger = thing.trigger
  if not (memory.stands(thing) and memory.is_hidden(thing)) then return false end
  return not trigger or #trigger.roles + #trigger.on_use > 0 and triggers.answers(thing, who.team)
end

function deeds.search(who)
  movement.spend_action()
  local fog, found, x, y = who.creature.fog, 0, who:cell()
  cue("search", x, y)
  for _, fixture in ipairs(match.fixtures) do
    for _, cell in ipairs(fixture.cells) do
      local near = not fixture.known[fog] and who:distance(cell.x, cell.y) <= SEARCH_RADIUS
      if near and findable(fixture.thing, who) and sight.sees(who, cell.x, cell.y) then
        memory.note(fixture, fog)
        found = found + 1
        log.add(info.name(who) .. " finds: " .. info.name(fixture.thing) .. ".", who, "good")
        cue("magic", cell.x, cell.y, { colour = "gold" })
      end
    end
  end
  if found == 0 then log.add(info.name(who) .. " finds no traps or secret doors.", who) end
end

function deeds.work(who, thing)
  events.set_off(events.on_use(thing), thing, who)
end

function deeds.deal(_, other)
  trade.open(other)
end

function deeds.rummage(who, piece)
  if #packs.stacks(piece) == 0 then log.add(info.name(piece) .. " is empty.", who) end
  trade.take_all(who, piece)
end

function deeds.loot(who, piece)
  if not piece.furniture then return end
  if piece.furniture.searched then return deeds.rummage(who, piece) end
  if sight.threatened(who) then
    log.add(info.name(who) .. " dares not search with an enemy in sight.", who)
    return
  end
  movement.spend_action()
  for _, cell in ipairs(memory.of(piece).cells) do
    local trap = tiles.get("trigger", cell.x, cell.y)
    if trap and presence.on_board(who, "creature") then triggers.enter(trap, who) end
  end
  if not (presence.on_board(who, "creature") and presence.on_board(piece, "furniture")) then return end
  treasure.search(piece, who)
  sight.look_all()
  if presence.on_board(who, "creature") and presence.on_board(piece) then trade.take_all(who, piece) end
end

function deeds.leave(who, exit)
  if not exit.trigger then return end
  events.set_off(exit.trigger.on_use, exit, who)
  if presence.on_board(who, "creature") then movement.leave(who) end
end

function deeds.step(who, trap)
  local x, y = trap:cell()
  if not tiles.free(x, y) then return end
  match.turn.steps = match.turn.steps + 1
  movement.put(who, x, y)
end

function deeds.jump(who, trap)
  local from_x, from_y = who:cell()
  local x, y = trap:cell()
  if
    not tiles.free(2 * x - from_x, 2 * y - from_y)
    or math.max(1, unpack(dice.roll(1, "jump", who, trap))) <= 3
  then
    log.add(info.name(who) .. " jumps short.", who, "bad")
    return deeds.step(who, trap)
  end
  log.add(info.name(who) .. " jumps clear.", who, "good")
  match.turn.steps = match.turn.steps + 2
  movement.put(who, 2 * x - from_x, 2 * y - from_y)
end

function deeds.disarm(who, trap)
  movement.spend_action()
  if math.min(6, unpack(dice.roll(1, "disarm", who, trap))) <= figures.get(who, "disarm") then
    log.add(info.name(who) .. " disarms " .. info.name(trap) .. ".", who, "good")
    return objects.remove(trap)
  end
  log.add(info.name(who) .. " fumbles.", who, "bad")
  if tiles.free(trap:cell()) then
    movement.put(who, trap:cell())
  else
    triggers.enter(trap, who)
  end
end

return deeds
