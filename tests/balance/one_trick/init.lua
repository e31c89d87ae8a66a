-- A plain player of the first seat: ordinary commands once a second, one kind of troop, and all of it sent at once.
-- It borrows the bot's survey, which keeps it inside the fog, and the bot's way of finding sites.

local catalogue_of = require "rts.bot.catalogue"
local crews = require "rts.bot.crews"
local lists = require "core.rules.lists"
local places = require "rts.bot.places"
local take_survey = require "rts.bot.survey"
local tech = require "rts.rules.tech"
local waypoints = require "rts.bot.waypoints"

local chosen = settings {
  role = field.choice { "archer", of = { "infantry", "archer", "cavalry", "siege", "caster", "flyer" } },
  army = field.integer { 4000, min = 1, doc = "The price of the army at which it attacks." },
}

local WORKERS, WORKSHOPS, HOME = 16, 4, 16

local mind = state { tasks = {}, visited = {}, tried = {} }

---@class one_trick.Turn: rts.Survey
---@field gold integer What is not yet spent in this turn.
---@field wood integer
---@field free Entity[] The workers who are not building.

---@param turn one_trick.Turn
---@param item Prototype
---@return boolean
local function affords(turn, item)
  return item.price.gold <= turn.gold and item.price.wood <= turn.wood
end

---@param turn one_trick.Turn
---@param name string
---@param args table
---@param item Prototype? What it pays for.
---@return boolean sent
local function try(turn, name, args, item)
  if item and not affords(turn, item) or not turn.player:can("rts:" .. name, args) then return false end
  turn.player:command("rts:" .. name, args)
  if item then
    turn.gold, turn.wood = turn.gold - item.price.gold, turn.wood - item.price.wood
  end
  return true
end

--- Builds something, or else the first thing that it needs.
---@param turn one_trick.Turn
---@param building Prototype
local function build(turn, building)
  local hall = turn.halls[1]
  for _, need in ipairs(building.price.needs) do
    if not tech.has(turn.player, need) then
      if turn.count[need] or not hall then return end
      if not lists.contains(hall.producer.makes, need) then return build(turn, need) end
      try(turn, "research", { building = hall, upgrade = need }, need)
      return
    end
  end
  local site = #turn.free > 0 and affords(turn, building) and places.site(turn, building, turn.home, 12)
  if not site then return end
  local worker = lists.least(turn.free, function(unit)
    return unit:distance(site.x, site.y)
  end)
  if try(turn, "build", { units = { worker }, building = building, x = site.x, y = site.y }, building) then
    lists.remove(turn.free, worker)
  end
end

---@param turn one_trick.Turn
---@param workshop Prototype
---@param troop Prototype
local function spend(turn, workshop, troop)
  local catalogue, hall, count = turn.catalogue, turn.halls[1], turn.count
  local worker, farm = catalogue.worker, catalogue.farm
  if not (worker and farm) then return end
  if hall and #hall.producer.queue < 2 and (count[worker] or 0) < WORKERS then
    try(turn, "train", { building = hall, unit = worker }, worker)
  end
  local hungry = 10 + 4 * (count[farm] or 0) < turn.player.supply.used + 2 + WORKSHOPS
  if hungry and (count[workshop] or turn.seconds > 20) then
    build(turn, farm)
  elseif (count[workshop] or 0) < WORKSHOPS + (turn.gold > 1200 and 2 or 0) then
    build(turn, workshop)
  end
  for _, building in ipairs(turn.buildings) do
    if building.prototype == workshop and not building.site and #building.producer.queue == 0 then
      local researching = #turn.soldiers >= 5
        and turn.gold > 400
        and lists.find(building.producer.makes, function(item)
          return item.upgrade and try(turn, "research", { building = building, upgrade = item }, item)
        end)
      if not researching then try(turn, "train", { building = building, unit = troop }, troop) end
    end
  end
end

---@param turn one_trick.Turn
---@param troop Prototype
local function gather(turn, troop)
  local cutters = math.max(4, WORKERS * troop.price.wood / (troop.price.gold + troop.price.wood))
  local cutting = #lists.filter(turn.free, function(worker)
    local order = worker.unit.order
    return order and order.kind == "gather" and not order.target
  end)
  for _, worker in ipairs(crews.idle(turn.free)) do
    local tree = cutting < cutters and #turn.workers > 6 and places.tree(turn.player.team, turn.home, 25)
    local place = tree or places.nearest(places.safe_mines(turn), turn.home)
    if tree then cutting = cutting + 1 end
    if place then try(turn, "gather", { units = { worker }, x = place.x, y = place.y }) end
  end
end

---@param turn one_trick.Turn
---@param units Entity[]
local function attack(turn, units)
  local idle = crews.idle(units)
  if #idle == 0 then return end
  waypoints.note(turn)
  local from = places.of(idle[1])
  local goal = places.nearest(turn.targets, from) or waypoints.likely_base(turn) or waypoints.take(turn, from)
  try(turn, "attack_move", { units = idle, x = goal.x, y = goal.y })
end

---@param turn one_trick.Turn
---@param troop Prototype
local function fight(turn, troop)
  local at_home, away = {}, {}
  for _, unit in ipairs(turn.soldiers) do
    table.insert(unit:distance(turn.home.x, turn.home.y) < HOME and at_home or away, unit)
  end
  local intruder = lists.find(turn.foes, function(foe)
    return foe:distance(turn.home.x, turn.home.y) < HOME - 2
  end)
  if intruder then
    local x, y = intruder:cell()
    try(turn, "attack_move", { units = crews.idle(at_home), x = x, y = y })
  else
    local enough = #at_home >= math.min(chosen.army / (troop.price.gold + troop.price.wood), 20)
    attack(turn, enough and turn.soldiers or away)
  end
end

system "play" {
  every = 10,
  run = function()
    local player = world.players()[1]
    local turn = take_survey(player, mind) --[[@as one_trick.Turn?]]
    if not turn then return end
    turn.gold, turn.wood = player.purse.gold, player.purse.wood
    turn.free = lists.filter(turn.workers, function(worker)
      return not (worker.unit.order and worker.unit.order.kind == "build")
    end)
    for _, workshop in ipairs(catalogue_of(player.commander.faction).workshops) do
      for _, troop in ipairs(workshop.producer.makes) do
        if troop:is("rts:any_" .. chosen.role) then
          spend(turn, workshop, troop)
          gather(turn, troop)
          return fight(turn, troop)
        end
      end
    end
  end,
}
