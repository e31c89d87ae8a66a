-- Laying out a level, and going on from one to the next.
local generator = require "dungeon.rules.generator"
local growth = require "dungeon.rules.growth"
local health = require "core.rules.health"
local lists = require "core.rules.lists"
local log = require "dungeon.rules.log"
local match = require "dungeon.rules.match"
local objects = require "dungeon.rules.objects"
local packs = require "dungeon.rules.packs"
local places = require "core.rules.places"
local sight = require "dungeon.rules.sight"
local tiles = require "dungeon.rules.tiles"
local treasure = require "dungeon.rules.treasure"
local triggers = require "dungeon.rules.triggers"
local variety = require "dungeon.rules.variety"

local levels = {}

---@class dungeon.Layout
---@field width integer
---@field height integer
---@field things dungeon.Thing[]

---Survivors recover, and keep their things.
---@return Entity[]
local function gather_survivors()
  local all = {}
  for _, team in ipairs(match.teams) do
    local survivors = {}
    for _, who in ipairs(team.members) do
      if who:alive() and who.creature then
        local creature = who.creature
        health.restore(who)
        creature.borne, creature.spent = {}, {}
        creature.played, creature.rolled, creature.came_from = 0, false, false
        if not who:suspended() then who:suspend() end
        survivors[#survivors + 1], all[#all + 1] = who, who
      end
    end
    team.members, team.sightings, team.reached = survivors, {}, {}
  end
  return all
end

---@param x integer
---@param y integer
---@return boolean
local function takes_arrival(x, y)
  local trigger = tiles.get("trigger", x, y)
  return tiles.free(x, y) and (not trigger or lists.contains(trigger.trigger.roles, "arrival"))
end

---@param number integer
---@return Cell?
local function arrival(number)
  for _, trigger in ipairs(world.all "trigger") do
    if triggers.is(trigger, "arrival", number) then
      local x, y = trigger:cell()
      return { x = x, y = y }
    end
  end
end

---@param team dungeon.Team
---@param from Cell?
local function arrive(team, from)
  if not from then return end
  for _, who in ipairs(team.members) do
    local x, y = tiles.nearest(from.x, from.y, takes_arrival)
    if x and y and who.creature and who:alive() then
      who:set_position(x, y)
      who:resume()
      sight.open_eyes(who)
    end
  end
end

---@param level Prototype
---@param layout dungeon.Layout? by default the level's own map, or one from its generator
---@param from Cell? where the first team arrives, in place of its stairs
function levels.begin(level, layout, from)
  local own_layout = not layout
  layout = layout or level.level.map or generator.make(level.level.generator, match.number)
  world.reset { keep = gather_survivors() }
  grid.resize(layout.width, layout.height)
  match.level, match.visits = level, match.visits + 1
  match.fogs, match.fixtures, match.log = {}, {}, {}
  match.round, match.team, match.turn, match.unjudged = 1, 1, false, false
  treasure.shuffle()
  for _, thing in ipairs(layout.things) do
    local made = objects.add(thing)
    if made then places.name(made, thing.name) end
  end
  tiles.bake_all()
  if own_layout then variety.apply(level) end
  local all, coming = match.campaign.campaign.levels, match.interlude and match.number + 1 or match.number
  local twist = own_layout and variety.twist(match.interlude and all[math.min(coming, #all)] or level, coming)
  match.rumour = twist and twist.rumour or ""
  for number, team in ipairs(match.teams) do
    arrive(team, number == 1 and from or arrival(number))
  end
  sight.look_all()
  places.open(layout --[[@as Map]])
  log.add(level.info.name, nil, "story")
  emit("level_started", { level = level })
end

---@param number integer
function levels.begin_number(number)
  local all = match.campaign.campaign.levels
  match.number, match.interlude = number, false
  levels.begin(all[math.min(number, #all)])
end

---@param winner integer?
local function finish(winner)
  match.turn = false
  world.finish {
    result = winner and "won" or "lost",
    team = winner and match.teams[winner].side.info.name,
    level = match.number,
  }
end

---Goes on from a level that has been decided.
---@param winner integer?
function levels.conclude(winner)
  if not winner then return finish(nil) end
  local campaign, team = match.campaign.campaign, match.teams[winner]
  team.bank = team.bank + match.level.level.reward
  for _, who in ipairs(team.members) do
    if who:alive() then
      packs.bank(who)
      -- The prize of a quest is handed over for the reward.
      for _, goal in ipairs(match.level.level.goals) do
        if goal.goal == "hold" then packs.remove(who, goal.item, 1) end
      end
    end
  end
  if not match.interlude then
    if match.number >= #campaign.levels and not campaign.endless then return finish(winner) end
    growth.offer_perks(team)
    for _, interlude in ipairs(campaign.interludes) do
      if match.number % interlude.every == 0 then
        match.interlude = true
        return levels.begin(interlude.level)
      end
    end
  end
  levels.begin_number(match.number + 1)
end

return levels
