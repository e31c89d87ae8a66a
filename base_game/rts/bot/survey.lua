-- All that a bot knows when it thinks: its own things, what its team sees, and what its team remembers.
-- Advisors and tasks learn of the enemy from here alone, which is what keeps them inside the fog.

local camps = require "rts.rules.camps"
local catalogue = require "rts.bot.catalogue"
local crews = require "rts.bot.crews"
local difficulty = require "rts.bot.difficulty"
local footprint = require "rts.rules.footprint"
local islands = require "rts.bot.islands"
local lists = require "core.rules.lists"
local memory = require "rts.rules.memory"

local SEEN_FOES = query { with = "unit", team = "other", visible = true }

---@class rts.Survey
---@field player Entity
---@field mind table The bot's saved state.
---@field nature table Its personality's weights.
---@field difficulty rts.Difficulty
---@field catalogue rts.Catalogue
---@field seconds number Since the match began.
---@field home Cell
---@field workers Entity[]
---@field soldiers Entity[]
---@field ships Entity[]
---@field buildings Entity[] But for finished walls.
---@field halls Entity[] Its finished depots for gold.
---@field count table<Prototype, integer> What it owns or has ordered.
---@field busy table<integer, boolean> The ids of the units that tasks have claimed.
---@field foes Entity[] Enemy units in sight, but for wild ones.
---@field intruders? Entity[] The foes near its buildings, once someone has asked.
---@field believed? table<Prototype, number> What it thinks that the enemy has spent on troops, once someone has asked.
---@field targets rts.Sighting[] Enemy buildings, but for walls.
---@field camps rts.Sighting[]
---@field overseas boolean Whether an enemy may be where it cannot walk.
---@field mines rts.Sighting[]

---@param count table<Prototype, integer>
---@param prototype Prototype
local function add(count, prototype)
  count[prototype] = (count[prototype] or 0) + 1
end

---@param survey rts.Survey
local function count_own(survey)
  local player, count = survey.player, survey.count
  for _, unit in ipairs(world.all "unit") do
    if unit.owner == player then
      add(count, unit.prototype)
      if crews.obeys(player, unit) then
        table.insert(
          unit.worker and survey.workers or unit.rts_ship and survey.ships or survey.soldiers,
          unit
        )
      end
      local order = unit.unit.order
      if order and order.paid then add(count, order.building) end
    end
  end
  for _, building in ipairs(world.all "building") do
    if building.owner == player and not building:suspended() then
      add(count, building.prototype)
      if building.site or not building.rts_wall then table.insert(survey.buildings, building) end
      if building.depot and building.depot.gold and not building.site then
        table.insert(survey.halls, building)
      end
      if building.producer then
        for _, item in ipairs(building.producer.queue) do
          add(count, item)
        end
      end
    end
  end
end

---@param player Entity
---@param mind table
---@return rts.Survey? survey Nil once it has no buildings.
return function(player, mind)
  local width, height = grid.size()
  ---@type rts.Survey
  local survey = {
    player = player,
    mind = mind,
    nature = player.commander.personality.personality,
    difficulty = difficulty(player),
    catalogue = catalogue(player.commander.faction),
    seconds = world.tick() / world.ticks(1),
    home = { x = 0, y = 0 },
    workers = {},
    soldiers = {},
    ships = {},
    buildings = {},
    halls = {},
    count = {},
    busy = {},
    foes = lists.filter(world.inside(SEEN_FOES, 0, 0, width - 1, height - 1, player.team), function(foe)
      return foe.team ~= camps.TEAM
    end),
    targets = {},
    camps = {},
    overseas = false,
    mines = {},
  }
  count_own(survey)
  if #survey.buildings == 0 then return nil end
  local x, y = footprint.centre(survey.halls[1] or survey.buildings[1])
  survey.home.x, survey.home.y = math.floor(x), math.floor(y)
  for _, seen in pairs(memory.of(player.team)) do
    if seen.gold then
      table.insert(survey.mines, seen)
    elseif seen.prototype.rts_camp then
      table.insert(survey.camps, seen)
    elseif seen.owner and not seen.prototype.rts_wall then
      table.insert(survey.targets, seen)
    end
  end
  survey.overseas = islands.any_apart(survey.home, islands.starts())
    or islands.any_apart(survey.home, survey.targets)
  for _, task in ipairs(mind.tasks) do
    for _, unit in ipairs(task.units or {}) do
      survey.busy[unit.id] = true
    end
  end
  return survey
end
