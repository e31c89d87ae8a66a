-- Finds the faults in a level's map, each with its cell.
-- translate: no
local blueprint = require "dungeon.rules.blueprint"
local lists = require "core.rules.lists"
local tiles = require "dungeon.rules.tiles"

local map_check = {}

---@alias dungeon.Report fun(message: string, x: integer?, y: integer?)

local PLACE_NAMES = { right = "right wall", bottom = "bottom wall" }

---@param plan dungeon.Blueprint
---@param thing dungeon.Thing
---@param place string
---@param report dungeon.Report
local function file(plan, thing, place, report)
  local cells = place == "furniture" and tiles.touched(thing.prototype, thing.x, thing.y) or { thing }
  for _, cell in ipairs(cells) do
    local key = blueprint.key(cell.x, cell.y)
    local other = plan.places[place][key]
    if other then
      local both = string.format('"%s" and "%s"', other.prototype.name, thing.prototype.name)
      local fault = place == "furniture" and "overlapping furniture: " .. both .. " cover the same tile"
        or "two things in one place: " .. both .. " are both this tile's " .. (PLACE_NAMES[place] or place)
      return report(fault .. "; move or remove one", cell.x, cell.y)
    end
    plan.places[place][key] = thing
  end
end

---@param plan dungeon.Blueprint
---@param thing dungeon.Thing
---@param report dungeon.Report
local function check_footing(plan, thing, report)
  local prototype = thing.prototype
  for _, cell in
    ipairs((prototype.floor or prototype.wall) and {} or tiles.touched(prototype, thing.x, thing.y))
  do
    local key = blueprint.key(cell.x, cell.y)
    local piece = prototype.creature and plan.places.furniture[key]
    if not plan.places.floor[key] then
      return report(
        string.format('"%s" is in solid rock; give the tile a floor', prototype.name),
        cell.x,
        cell.y
      )
    elseif piece and blueprint.get(piece, "furniture", "blocks_walking") then
      local text = string.format('"%s" stands inside "%s"; move one', prototype.name, piece.prototype.name)
      return report(text, cell.x, cell.y)
    end
  end
  blueprint.each_effect(thing, function(values)
    if values.effect.name ~= "dungeon:teleport" then return end
    if values.x and values.y and plan.places.floor[blueprint.key(values.x, values.y)] then return end
    report(string.format('"%s" teleports to no floor; set its x and y', prototype.name), thing.x, thing.y)
  end)
end

---@param layout dungeon.Layout
---@param report dungeon.Report
---@return dungeon.Blueprint
local function read(layout, report)
  local places = { floor = {}, creature = {}, trigger = {}, furniture = {}, right = {}, bottom = {} }
  local plan = { things = {}, places = places }
  for _, thing in ipairs(layout.things) do
    local place = blueprint.place(thing.prototype)
    if place then
      table.insert(plan.things, thing)
      file(plan, thing, place, report)
    else
      local text =
        'unknown object: "%s" is no floor, wall, trigger, furniture or creature; only those go on a map'
      report(text:format(thing.prototype.name), thing.x, thing.y)
    end
  end
  for _, thing in ipairs(plan.things) do
    check_footing(plan, thing, report)
  end
  return plan
end

---@param plan dungeon.Blueprint
---@param role string
---@param team integer
---@return dungeon.Thing[]
local function with_role(plan, role, team)
  return lists.filter(plan.things, function(thing)
    if not thing.prototype.trigger then return false end
    local teams = blueprint.get(thing, "trigger", "teams")
    return lists.contains(blueprint.get(thing, "trigger", "roles"), role)
      and (#teams == 0 or lists.contains(teams, team))
  end)
end

---@param plan dungeon.Blueprint
---@param goal table
---@param reach dungeon.Reach
---@param arrival dungeon.Thing
---@param report dungeon.Report
local function check_goal(plan, goal, reach, arrival, report)
  local why = string.format('the objective "%s" cannot be reached: ', goal.text)
  if goal.goal == "reach" and not reach.tiles[blueprint.key(goal.x, goal.y)] then
    report(why .. "there is no way to its tile", goal.x, goal.y)
  elseif goal.goal == "hold" and goal.item and not reach.items[goal.item] then
    local holder = lists.find(plan.things, function(thing)
      return lists.find(blueprint.get(thing, "pack", "contents") or {}, function(some)
        return some.item == goal.item
      end)
    end)
    local at = holder or arrival
    report(
      why .. (holder and "there is no way to " or "nothing in reach holds ") .. goal.item.name,
      at.x,
      at.y
    )
  elseif goal.goal == "kill" then
    local victims = lists.filter(plan.things, function(thing)
      local fights = thing.prototype.creature and blueprint.get(thing, "creature", "controller") ~= "nobody"
      return fights and (goal.keyword == "" or blueprint.tagged(thing, goal.keyword))
    end)
    for _, thing in ipairs(victims) do
      if not reach.things[thing] then
        report(why .. "there is no way to " .. thing.prototype.name, thing.x, thing.y)
      end
    end
    if #victims == 0 and goal.keyword ~= "" and not blueprint.spawns(reach, goal.keyword) then
      report(why .. 'no creature has the keyword "' .. goal.keyword .. '"', arrival.x, arrival.y)
    end
  end
end

---A block that shuts off any floor could leave a creature behind it, with no way to finish.
---@param plan dungeon.Blueprint
---@param arrival dungeon.Thing
---@param reach dungeon.Reach
---@param report dungeon.Report
local function check_collapses(plan, arrival, reach, report)
  local blocks = lists.filter(plan.things, function(thing)
    return thing.prototype.trigger and blueprint.collapses(thing)
  end)
  if #blocks == 0 then return end
  local after = blueprint.reach(plan, arrival, true)
  for _, block in ipairs(blocks) do
    local cut = lists.find(tiles.SIDES, function(side)
      local key = blueprint.key(block.x + side.x, block.y + side.y)
      return reach.tiles[key]
        and not after.tiles[key]
        and not lists.contains(blocks, plan.places.trigger[key])
    end)
    if cut then
      local text = 'once "%s" falls, the floor beyond it cannot be reached; add another way round'
      report(text:format(block.prototype.name), block.x, block.y)
    end
  end
end

---@param layout dungeon.Layout
---@param goals table[]
---@param teams integer[] the teams that arrive here
---@param report dungeon.Report
function map_check.run(layout, goals, teams, report)
  local plan = read(layout, report)
  for _, team in ipairs(teams) do
    local arrival, exits = with_role(plan, "arrival", team)[1], with_role(plan, "exit", team)
    if arrival then
      local reach = blueprint.reach(plan, arrival, false)
      for _, exit in ipairs(exits) do
        if not reach.things[exit] then
          local text = "this exit cannot be reached from team %d's arrival at (%d, %d); open a way to it"
          report(text:format(team, arrival.x, arrival.y), exit.x, exit.y)
        end
      end
      for _, goal in ipairs(goals) do
        if goal.goal == "leave" and #exits == 0 then
          report(
            "team " .. team .. ' must leave, but has no exit; add a trigger with the role "exit"',
            arrival.x,
            arrival.y
          )
        end
        check_goal(plan, goal, reach, arrival, report)
      end
      check_collapses(plan, arrival, reach, report)
    else
      local first = plan.things[1] or { x = 0, y = 0 }
      local text =
        'no arrival for team %d; put a trigger with the role "arrival" on a floor, such as this one'
      report(text:format(team), first.x, first.y)
    end
  end
end

return map_check
