-- Starting a mission with what was carried into it, and keeping what is carried out.

local campaign = require "core.rules.campaign"
local drawn_maps = require "rts.rules.drawn_maps"
local ending = require "core.rules.ending"
local heroes = require "rts.rules.heroes"
local items = require "rts.rules.items"
local journal = require "rts.rules.journal"
local lists = require "core.rules.lists"
local memory = require "rts.rules.memory"
local seats = require "marches.rules.seats"
local supply = require "rts.rules.supply"

local mission = {}

mission.kept = progress(campaign.PROGRESS)

local WON = award "won"(campaign.AWARD)

local saved = state {
  mission = field.prototype { with = "marches_mission" },
  deeds = field.map { of = field.boolean {}, doc = "What later missions remember, by name." },
  absent = field.map { doc = "What the heroes who are not in this mission had earned, by prototype." },
}

trait "marches_mission" {
  doc = "What the players start a mission with.",
  config = {
    level = field.integer {
      1,
      min = 1,
      doc = "The heroes have at least this level, and can rise to one above it.",
    },
    items = field.list {
      of = field.prototype { with = "rts_item" },
      doc = "Maren's, if she is not carried in.",
    },
    gold = field.integer { 0, min = 0 },
    wood = field.integer { 0, min = 0 },
    allows = field.list {
      of = field.prototype {},
      doc = "All that can be built and trained. If empty, all but heroes.",
    },
  },
}

---@return Prototype
function mission.current()
  return saved.mission
end

---@return integer
function mission.number()
  return assert(table.find(campaign.missions(), saved.mission))
end

--- What the story remembers of this mission and those before it.
---@return table<string, boolean>
function mission.deeds()
  return saved.deeds
end

---@param hero Entity
local function equip(hero)
  local given, record = saved.mission.marches_mission, saved.absent[hero.prototype.name]
  if record then heroes.restore(hero, record) end
  if hero.rts_hero.level < given.level then heroes.set_level(hero, given.level) end
  for _, item in ipairs(not record and hero.marches_warden.leads and given.items or {}) do
    items.give(hero, item)
  end
end

---@param map Map
function mission.lay(map)
  drawn_maps.spread(map, seats.owners())
  for _, hero in ipairs(world.all "marches_warden") do
    equip(hero)
  end
  grid.look()
  memory.refresh()
  supply.count()
end

---@param setup table
function mission.start(setup)
  local all = campaign.missions()
  if setup.mission and not all[setup.mission] then error(("There are only %d missions."):format(#all), 0) end
  local chosen = all[setup.mission or 0] or campaign.next(mission.kept) or all[#all]
  local carried = campaign.carried_into(mission.kept, chosen) or {}
  saved.mission, saved.deeds, saved.absent =
    chosen, table.clone(carried.deeds or {}), table.clone(carried.heroes or {})
  seats.fill(setup)
  local purse, given = world.players()[seats.WARDEN].purse, chosen.marches_mission
  purse.gold, purse.wood = given.gold, given.wood
  mission.lay(chosen.core_mission.map)
  journal.sample()
end

on("core:concluding", function(concluding)
  local outcome = concluding.outcome
  outcome.mission = mission.number()
  local has_person = lists.find(world.players(), function(player)
    return not player.seat.bot
  end)
  if outcome.result ~= "won" or not has_person then return end
  local records = table.clone(saved.absent)
  for _, hero in ipairs(world.all "marches_warden") do
    records[hero.prototype.name] = heroes.record(hero)
  end
  local rank = world.setup().difficulty.marches_odds.rank
  earn(WON, { mission = saved.mission, rank = rank, carried = { heroes = records, deeds = saved.deeds } })
end)

on("check_command", function(asked)
  local args, allows = asked.args, saved.mission.marches_mission.allows
  local name = asked.command.name
  local item = name == "rts:build" and args.building
    or name == "rts:train" and args.unit
    or name == "rts:research" and args.upgrade
  if item and (item.rts_hero or allows[1] and not lists.contains(allows, item)) then
    asked.cancelled, asked.code, asked.message = true, "forbidden", "Not in this mission."
  end
end)

patch.command "rts:resign" {
  apply = function()
    ending.conclude("lost", "The Warden has given up.")
  end,
}

return mission
