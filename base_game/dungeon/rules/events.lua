-- Runs events: plain lists of targets with effects.
local lists = require "core.rules.lists"
local presence = require "core.rules.presence"
local tags = require "core.rules.tags"
local log = require "dungeon.rules.log"
local match = require "dungeon.rules.match"
local memory = require "dungeon.rules.memory"
local sight = require "dungeon.rules.sight"
local tiles = require "dungeon.rules.tiles"

local events = {}
local DEEPEST = 16

---@class dungeon.Context
---@field source Entity the object that it happens around: the trap, the door, or the caster
---@field user Entity the creature that set it off
---@field cause Prototype what to call it: the trap, the spell or the card
---@field chosen Entity? the target that the user picked

---@param step dungeon.Step
---@param context dungeon.Context
---@param thing Entity
---@return boolean
local function suits(step, context, thing)
  if step.keyword ~= "" and not tags.has(thing, step.keyword) then return false end
  if step.without ~= "" and tags.has(thing, step.without) then return false end
  if step.relation == "friend" then return thing.team == context.user.team end
  return step.relation == "any" or sight.hostile(thing, context.user)
end

---@param step dungeon.Step
---@param source Entity
---@param thing Entity
---@return boolean
local function in_reach(step, source, thing)
  local target, x, y = step.target, source:cell()
  if target == "map" then return true end
  if target ~= "tile" and memory.is_hidden(thing) then
    -- What has not been found cannot be aimed at.
    local fixture = source.creature and memory.find(thing)
    if not (fixture and fixture.known[source.creature.fog]) then return false end
  end
  for _, cell in ipairs(tiles.touched(thing, thing:cell())) do
    local squared = (cell.x - x) * (cell.x - x) + (cell.y - y) * (cell.y - y)
    if target == "tile" then
      if squared == 0 then return true end
    elseif target == "adjacent" then
      if thing.wall and squared == 0 or not thing.wall and tiles.joined(x, y, cell.x, cell.y) then
        return true
      end
    elseif squared <= step.range * step.range then
      if target == "sight" and grid.sees(tiles.EYES, x, y, cell.x, cell.y) then return true end
      if target == "range" and sight.reaches(step.range, x, y, cell.x, cell.y) then return true end
    end
  end
  return false
end

---Everything that a step could affect.
---@param step dungeon.Step
---@param context dungeon.Context
---@return Entity[]
function events.candidates(step, context)
  if step.target == "self" or step.target == "user" then
    local thing = step.target == "self" and context.source or context.user
    return suits(step, context, thing) and { thing } or {}
  end
  local found = {}
  for _, thing in ipairs(world.all(step.place)) do
    if suits(step, context, thing) and presence.on_board(thing) and in_reach(step, context.source, thing) then
      local aimed = step.pick == "one" and context.source == context.user
      if not (aimed and sight.forbids(context.user, thing, context.cause)) then found[#found + 1] = thing end
    end
  end
  return found
end

---The step whose target the user picks, if there is one.
---@param event dungeon.Step[]
---@return dungeon.Step?
function events.aimed(event)
  for _, step in ipairs(event) do
    local around = step.target == "adjacent" or step.target == "range" or step.target == "sight"
    if around and step.pick == "one" then return step end
  end
end

---@param step dungeon.Step
---@param context dungeon.Context
---@return Entity[]
local function targets(step, context)
  local found = events.candidates(step, context)
  if step.pick == "all" or #found < 2 then return found end
  if lists.contains(found, context.chosen) then return { context.chosen } end
  local x, y = context.source:cell()
  table.sort(found, function(a, b)
    return a:distance(x, y) < b:distance(x, y)
  end)
  return { found[1] }
end

---@param event dungeon.Step[]
---@param context dungeon.Context
local function play(event, context)
  for _, step in ipairs(event) do
    for _, target in ipairs(targets(step, context)) do
      for _, values in ipairs(step.effects) do
        local effect = values.effect.effect
        if match.runaway then return end
        if presence.on_board(target) and (effect.needs == "" or target[effect.needs]) then
          local verdict = effect.run(target, values, context)
          if verdict == "stop" then return end
          if verdict == "skip" then break end
        end
      end
    end
  end
end

---Names the links of the chain up to its first repeat.
local function report_runaway()
  local links = {}
  for _, link in ipairs(match.chain) do
    local repeated = lists.contains(links, link)
    links[#links + 1] = link
    if repeated then break end
  end
  local text = "Stopped events that set each other off for ever: " .. table.concat(links, " -> ")
  log.add(text, nil, "bad")
  print(text)
end

---@param event dungeon.Step[]
---@param context dungeon.Context
function events.run(event, context)
  if #event == 0 or match.runaway then return end
  if #match.chain >= DEEPEST then
    match.runaway = true
    return report_runaway()
  end
  local x, y = context.source:cell()
  table.insert(match.chain, string.format("%s at (%d, %d)", context.cause.name, x, y))
  play(event, context)
  table.remove(match.chain)
  match.unjudged = true
  if #match.chain == 0 then match.runaway = false end
end

---Runs an event of an object on the board.
---@param event dungeon.Step[]
---@param thing Entity
---@param user Entity
function events.set_off(event, thing, user)
  events.run(event, { source = thing, user = user, cause = thing.prototype })
end

---What working a wall, trigger or piece of furniture does.
---@param thing Entity|Prototype
---@return dungeon.Step[]
function events.on_use(thing)
  local kind = thing.wall or thing.trigger or thing.furniture
  return kind and kind.on_use or {}
end

---The first use of an effect in an event, and its step.
---@param event dungeon.Step[]
---@param name string the effect's full name
---@return dungeon.Effect?, dungeon.Step?
function events.find(event, name)
  for _, step in ipairs(event) do
    for _, values in ipairs(step.effects) do
      if values.effect.name == name then return values, step end
    end
  end
end

return events
