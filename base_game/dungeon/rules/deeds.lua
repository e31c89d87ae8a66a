-- What a creature does at the end of its walk, by the verb of its plan.
local combat = require "dungeon.rules.combat"
local events = require "dungeon.rules.events"
local figures = require "dungeon.rules.figures"
local log = require "dungeon.rules.log"
local match = require "dungeon.rules.match"
local memory = require "dungeon.rules.memory"
local movement = require "dungeon.rules.movement"
local objects = require "dungeon.rules.objects"
local sight = require "dungeon.rules.sight"
local tiles = require "dungeon.rules.tiles"
local trade = require "dungeon.rules.trade"
local treasure = require "dungeon.rules.treasure"
local triggers = require "dungeon.rules.triggers"

---@type table<string, fun(who: Entity, target: Entity)>
local deeds = {}
local SEARCH_RADIUS = 12

function deeds.strike(who, foe)
  if not sight.can_strike(who, foe) then return end
  movement.spend_action()
  combat.strike(who, foe)
end

---Triggers that only tell a story, and those meant for another team, stay unknown.
---@param thing Entity
---@param who Entity
---@return boolean
local function findable(thing, who)
  local trigger = thing.trigger
  if not (thing:alive() and memory.is_hidden(thing)) then return false end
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
        log.add(who.info.name .. " finds: " .. fixture.thing.info.name .. ".", who, "good")
        cue("magic", cell.x, cell.y, { colour = "gold" })
      end
    end
  end
  if found == 0 then log.add(who.info.name .. " finds no traps or secret doors.", who) end
end

function deeds.work(who, thing)
  events.set_off(events.on_use(thing), thing, who)
end

function deeds.deal(_, other)
  trade.open(other)
end

function deeds.rummage(who, piece)
  if #piece.pack.stacks == 0 then log.add(piece.info.name .. " is empty.", who) end
  trade.take_all(who, piece)
end

function deeds.loot(who, piece)
  if piece.furniture.searched then return deeds.rummage(who, piece) end
  if sight.threatened(who) then
    log.add(who.info.name .. " dares not search with an enemy in sight.", who)
    return
  end
  movement.spend_action()
  for _, cell in ipairs(memory.of(piece).cells) do
    local trap = tiles.get("trigger", cell.x, cell.y)
    if trap and who:alive() then triggers.enter(trap, who) end
  end
  if not (who:alive() and piece:alive()) then return end
  treasure.search(piece, who)
  sight.look_all()
  if who:alive() and not who:suspended() and piece:alive() then trade.take_all(who, piece) end
end

function deeds.leave(who, exit)
  events.set_off(exit.trigger.on_use, exit, who)
  if who:alive() and not who:suspended() then movement.leave(who) end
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
  if not tiles.free(2 * x - from_x, 2 * y - from_y) or math.random(2) == 1 then
    log.add(who.info.name .. " jumps short.", who, "bad")
    return deeds.step(who, trap)
  end
  log.add(who.info.name .. " jumps clear.", who, "good")
  match.turn.steps = match.turn.steps + 2
  movement.put(who, 2 * x - from_x, 2 * y - from_y)
end

function deeds.disarm(who, trap)
  movement.spend_action()
  if math.random(6) <= figures.get(who, "disarm") then
    log.add(who.info.name .. " disarms " .. trap.info.name .. ".", who, "good")
    return objects.remove(trap)
  end
  log.add(who.info.name .. " fumbles.", who, "bad")
  if tiles.free(trap:cell()) then
    movement.put(who, trap:cell())
  else
    triggers.enter(trap, who)
  end
end

return deeds
