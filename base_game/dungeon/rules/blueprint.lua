-- A map as `check` reads it, with no game running: what is in each place of each tile, and what can be reached.
local lists = require "core.rules.lists"
local tags = require "core.rules.tags"
local tiles = require "dungeon.rules.tiles"

local blueprint = {}

---@class dungeon.Blueprint
---@field things dungeon.Thing[]
---@field places table<string, table<integer, dungeon.Thing>> by place, then by `blueprint.key`

---What a team could get to, and bring about.
---@class dungeon.Reach
---@field tiles table<integer, boolean>
---@field things table<dungeon.Thing, boolean>
---@field items table<Prototype, boolean>
---@field opened table<string, boolean> the keywords of walls that an event can change
---@field spawned Prototype[]

local EVENTS = {
  wall = { "on_use" },
  trigger = { "on_enter", "on_leave", "on_use" },
  furniture = { "on_use" },
  creature = { "on_death" },
}

---@param x integer
---@param y integer
---@return integer
function blueprint.key(x, y)
  return (y + 1) * 65536 + x + 1
end

---@param prototype Prototype
---@return string?
function blueprint.place(prototype)
  if prototype.wall then return prototype.wall.edge end
  return lists.find({ "floor", "creature", "trigger", "furniture" }, function(kind)
    return prototype[kind]
  end)
end

---A thing's value for a field, which the map may have set for it alone.
---@param thing dungeon.Thing
---@param trait string
---@param name string
---@return any
function blueprint.get(thing, trait, name)
  local own = thing.traits and thing.traits[trait]
  if own and own[name] ~= nil then return own[name] end
  return thing.prototype[trait] and thing.prototype[trait][name]
end

---@param thing dungeon.Thing
---@param word string
---@return boolean
function blueprint.tagged(thing, word)
  return lists.contains(blueprint.get(thing, "tags", "list") or {}, word)
end

---@param thing dungeon.Thing
---@param visit fun(values: dungeon.Effect, step: dungeon.Step)
function blueprint.each_effect(thing, visit)
  for trait, names in pairs(EVENTS) do
    for _, name in ipairs(names) do
      for _, step in ipairs(blueprint.get(thing, trait, name) or {}) do
        for _, values in ipairs(step.effects) do
          visit(values, step)
        end
      end
    end
  end
end

---Whether a trigger can fill its own tile for good, as a falling block does.
---@param thing dungeon.Thing
---@return boolean
function blueprint.collapses(thing)
  local found = false
  blueprint.each_effect(thing, function(values, step)
    local what = values.effect.name == "dungeon:spawn" and step.target == "self" and values.what
    if what and what.furniture and what.furniture.blocks_walking then found = true end
  end)
  return found
end

---Whether working a thing asks for an item that cannot be had.
---@param thing dungeon.Thing
---@param reach dungeon.Reach
---@return boolean
local function locked(thing, reach)
  local lacking = false
  blueprint.each_effect(thing, function(values)
    if values.effect.name == "dungeon:take_item" and not reach.items[values.what] then lacking = true end
  end)
  return lacking
end

---@param wall dungeon.Thing?
---@param reach dungeon.Reach
---@return boolean
local function passable(wall, reach)
  if not wall or not blueprint.get(wall, "wall", "blocks_walking") then return true end
  for _, word in ipairs(blueprint.get(wall, "tags", "list") or {}) do
    if reach.opened[word] then return true end
  end
  local opens = false
  blueprint.each_effect(wall, function(values, step)
    local name, what = values.effect.name, values.what
    local clear = name == "dungeon:become" and what and what.wall and not what.wall.blocks_walking
    if step.target == "self" and (clear or name == "dungeon:leave_map") then opens = true end
  end)
  return opens and not locked(wall, reach)
end

---Takes in what a thing that has been reached holds and can do.
---@param thing dungeon.Thing
---@param reach dungeon.Reach
---@param starts Cell[]
local function harvest(thing, reach, starts)
  reach.things[thing] = true
  local card = blueprint.get(thing, "furniture", "treasure")
  for _, held in ipairs { blueprint.get(thing, "pack", "contents") or {}, card and card.treasure.gives or {} } do
    for _, some in ipairs(held) do
      reach.items[some.item] = true
    end
  end
  blueprint.each_effect(thing, function(values, step)
    local name = values.effect.name
    if name == "dungeon:teleport" and values.x and values.y then
      table.insert(starts, values)
    elseif name == "dungeon:give_item" and values.what then
      reach.items[values.what] = true
    elseif name == "dungeon:spawn" and values.what then
      table.insert(reach.spawned, values.what)
    elseif step.place == "wall" and (name == "dungeon:become" or name == "dungeon:leave_map") then
      reach.opened[step.keyword or ""] = true
    end
  end)
end

---@param plan dungeon.Blueprint
---@param starts Cell[]
---@param reach dungeon.Reach
---@param collapsed boolean
---@return table<integer, boolean> touched the tiles that can be stood on or beside
local function flood(plan, starts, reach, collapsed)
  local places, queue, touched = plan.places, lists.copy(starts), {}
  for _, cell in ipairs(queue) do
    local key = blueprint.key(cell.x, cell.y)
    local piece, trigger = places.furniture[key], places.trigger[key]
    local blocked = piece and blueprint.get(piece, "furniture", "blocks_walking")
      or collapsed and trigger and blueprint.collapses(trigger)
    if places.floor[key] and not touched[key] then
      touched[key], reach.tiles[key] = true, not blocked or nil
      for _, side in ipairs(blocked and {} or tiles.SIDES) do
        local to = { x = cell.x + side.x, y = cell.y + side.y }
        local edge, x, y = tiles.edge(cell, to)
        if passable(places[edge][blueprint.key(x, y)], reach) then queue[#queue + 1] = to end
      end
    end
  end
  return touched
end

---Spreads out from a tile, through every door that keys and levers found on the way can open.
---@param plan dungeon.Blueprint
---@param start Cell|dungeon.Thing
---@param collapsed boolean with every falling block down
---@return dungeon.Reach
function blueprint.reach(plan, start, collapsed)
  local reach, starts = { tiles = {}, things = {}, items = {}, opened = {}, spawned = {} }, { start }
  repeat
    local touched, grew = flood(plan, starts, reach, collapsed), false
    for _, thing in ipairs(plan.things) do
      local near = not thing.prototype.floor
        and not reach.things[thing]
        and lists.find(tiles.touched(thing.prototype, thing.x, thing.y), function(cell)
          return touched[blueprint.key(cell.x, cell.y)]
        end)
      if near and not locked(thing, reach) then
        harvest(thing, reach, starts)
        grew = true
      end
    end
  until not grew
  return reach
end

---@param reach dungeon.Reach
---@param word string
---@return boolean
function blueprint.spawns(reach, word)
  return lists.find(reach.spawned, function(what)
    return tags.has(what, word)
  end) ~= nil
end

return blueprint
