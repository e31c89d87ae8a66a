-- What the editor offers for this game, and how it starts a playtest.
local generator = require "dungeon.rules.generator"
local levels = require "dungeon.rules.levels"
local lists = require "core.rules.lists"
local match = require "dungeon.rules.match"
local turns = require "dungeon.rules.turns"

local SEARCH = { "pick", "place", "relation", "keyword", "without" }
local AIMED = { "range", "pick", "place", "relation", "keyword", "without" }

---Of those that pass, the one that was declared last, since that is a mod's own.
---@param trait string
---@param test fun(prototype: Prototype): any
---@return Prototype?
local function newest(trait, test)
  local found = lists.filter(prototypes.with(trait), test)
  return found[#found]
end

---@param map Handle?
---@return Prototype?
local function level_on(map)
  return map and newest("level", function(level)
    return level.level.map == map
  end)
end

---The open campaign; or one with the open level or map, at that level; or else the newest.
---@param map Handle?
---@param open Prototype?
---@return table
local function playtest(map, open)
  if open and not open.abstract and not map then
    if open.level and not (open.level.map or open.level.generator) then
      error("this level has nothing to play on yet: choose its Map or its Generator", 0)
    end
    if open.campaign and #open.campaign.levels == 0 then
      error("this campaign has nothing to play yet: add to its Levels", 0)
    end
    if open.campaign then return { campaign = open } end
  end
  local level = level_on(map) or not map and open
  local campaign = newest("campaign", function(each)
    return lists.contains(each.campaign.levels, level)
  end)
  for number, each in ipairs(campaign and campaign.campaign.levels or {}) do
    if each == level then return { campaign = campaign, level = number } end
  end
  return {
    campaign = newest("campaign", function(each)
      return #each.campaign.levels > 0 and not each.name:find "^dungeon:"
    end),
  }
end

editor {
  title = "info.name",
  kinds = {
    {
      name = "Hero",
      with = "creature",
      where = { ["creature.controller"] = "player" },
      from = "barbarian",
      doc = "Add it to the members of a team.",
    },
    {
      name = "Creature",
      with = "creature",
      from = "goblin",
      doc = "Paint it on the creature layer of a map.",
    },
    {
      name = "Trap",
      with = "trigger",
      where = { ["trigger.roles"] = "trap" },
      from = "spear_trap",
      doc = "Paint it on the trigger layer of a map.",
    },
    {
      name = "Spell",
      with = "spell",
      from = "any_spell",
      doc = "Give it a school that a hero knows, such as fire.",
    },
    {
      name = "Equipment",
      with = "equipment",
      from = "any_item",
      doc = "Put it in the pack of a creature or a chest.",
    },
    { name = "Level", with = "level", from = "any_level", doc = "Give it a map, and add it to a campaign." },
    {
      name = "Campaign",
      with = "campaign",
      from = "any_campaign",
      doc = "Add levels, in the order of play.",
    },
    { name = "Team", with = "side", doc = "Add it to the teams of a campaign." },
    {
      name = "Trigger",
      with = "trigger",
      from = "any_trigger",
      doc = "Stairs, levers and runes go on a map.",
    },
    {
      name = "Wall",
      with = "wall",
      from = "door_right",
      doc = "Make one for each edge, with the same name.",
    },
    {
      name = "Furniture",
      with = "furniture",
      from = "chest",
      doc = "Paint it on the furniture layer of a map.",
    },
    { name = "Floor", with = "floor", from = "flagstones", doc = "Paint it on the floor layer of a map." },
    {
      name = "Condition",
      with = "condition",
      from = "any_condition",
      doc = "An event adds it to a creature.",
    },
    {
      name = "Treasure",
      with = "treasure",
      from = "any_treasure",
      doc = "Give it a weight, to put it in the deck.",
    },
    {
      name = "Generator",
      with = "generator",
      from = "chambers",
      doc = "A level can use it in place of a map.",
    },
  },
  layers = {
    { name = "floor", with = "floor" },
    { name = "right_wall", with = "wall", where = { ["wall.edge"] = "right" }, edge = "right" },
    { name = "bottom_wall", with = "wall", where = { ["wall.edge"] = "bottom" }, edge = "bottom" },
    { name = "trigger", with = "trigger" },
    { name = "furniture", with = "furniture" },
    { name = "creature", with = "creature", teams = true },
  },
  choosers = { effect = { shows = "uses", narrows = { what = "what" } } },
  cases = {
    target = { tile = SEARCH, adjacent = SEARCH, map = SEARCH, range = AIMED, sight = AIMED },
    goal = { kill = { "keyword" }, hold = { "item" }, reach = { "x", "y" }, survive = { "rounds" } },
  },
  playtest = playtest,
}

---@param level Prototype
---@param map any
---@param cell Cell?
local function try(level, map, cell)
  local has_stairs = lists.find(map.things, function(thing)
    return thing.prototype.trigger and lists.contains(thing.prototype.trigger.roles, "arrival")
  end)
  levels.begin(level, map, cell or not has_stairs and { x = 0, y = 0 } or nil)
  turns.advance()
end

-- A map needs no level, campaign or stairs to be tried.
on("engine:playtest", function(test)
  local level = match.level.level.map == test.map and match.level
    or level_on(test.map)
    or prototypes.get "any_level"
  try(level, test.map, test.x and { x = test.x, y = test.y } or nil)
end)

-- Nor does a level need a campaign, or a generator a level.
on("engine:playtest_prototype", function(test)
  local open = test.prototype
  if open.generator then
    try(prototypes.get "any_level", generator.make(open, match.number))
  elseif open.level and open ~= match.level then
    try(open, open.level.map or generator.make(open.level.generator, match.number))
  end
end)
