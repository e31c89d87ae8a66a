-- Keeps workers busy, and builds and trains what the plan lists.

local footprint = require "rts.rules.footprint"
local lists = require "core.rules.lists"
local memory = require "rts.rules.memory"
local placement = require "rts.rules.placement"
local places = require "rts.bot.places"
local plan = require "marches.bot.plan"
local purse = require "rts.rules.purse"
local sight = require "marches.bot.sight"

local FURTHEST_SITE, FURTHEST_TREE = 12, 20
local SPARE_SUPPLY, MOST_SUPPLY = 4, 70

---@param player Entity
---@param home Cell
---@return Cell?
local function nearest_mine(player, home)
  local mines = {}
  for _, seen in pairs(memory.of(player.team)) do
    mines[#mines + 1] = seen.gold and seen or nil
  end
  return (places.nearest(mines, home))
end

--- A third of the workers cut wood.
---@param player Entity
---@param workers Entity[]
---@param home Cell
local function employ(player, workers, home)
  local cutters = #lists.filter(workers, function(worker)
    local order = worker.unit.order
    return order and order.kind == "gather" and not order.target
  end)
  for _, worker in ipairs(workers) do
    if not worker.unit.order then
      local tree = cutters < #workers / 3 and places.tree(player.team, home, FURTHEST_TREE)
      local work = tree or nearest_mine(player, home)
      if work then sight.try(player, "rts:gather", { units = { worker }, x = work.x, y = work.y }) end
      cutters = cutters + (tree and 1 or 0)
    end
  end
end

--- Whether a building fits with a lane all round it, and off the miners' way.
---@param player Entity
---@param building Prototype
---@param corner Cell
---@return boolean
local function suits(player, building, corner)
  for y = corner.y - 1, corner.y + building.body.height do
    for x = corner.x - 1, corner.x + building.body.width do
      if not placement.clear(player.team, x, y) then return false end
    end
  end
  local mine = nearest_mine(player, corner)
  return not mine or places.distance(mine, corner) > 6
end

---@param player Entity
---@param building Prototype
---@param workers Entity[]
---@param home Cell
---@return boolean begun
local function build(player, building, workers, home)
  for gap = 3, FURTHEST_SITE do
    for _, corner in ipairs(footprint.ring(home.x, home.y, 1, 1, gap)) do
      local args = { units = workers, building = building, x = corner.x, y = corner.y }
      if suits(player, building, corner) and sight.try(player, "rts:build", args) then return true end
    end
  end
  return false
end

---@param player Entity
---@param unit Prototype
---@return boolean begun
local function train(player, unit)
  return lists.find(sight.own(player, "producer"), function(building)
    return not building.producer.queue[1]
      and sight.try(player, "rts:train", { building = building, unit = unit })
  end) ~= nil
end

---@param worker Entity
---@return boolean
local function is_building(worker)
  return worker.unit.order and worker.unit.order.kind == "build"
end

--- Spends on one thing in a turn, so that nothing is paid for with the same gold twice.
---@param mind { built: integer, trained: integer }
---@param player Entity
---@param hall Entity
return function(mind, player, hall)
  local wanted, workers, home = plan(), sight.own(player, "worker"), places.of(hall)
  employ(player, workers, home)
  local planned, fed = wanted.builds[mind.built + 1], player.supply
  local building = planned
    or fed.most < math.min(fed.used + SPARE_SUPPLY, MOST_SUPPLY) and prototypes.get "rts:farm"
  local can_pay = building and not purse.refusal(player, purse.price(player, building))
  if can_pay and workers[1] and not lists.find(workers, is_building) then
    -- One that fits nowhere is passed over.
    if planned then mind.built = mind.built + 1 end
    if build(player, building, workers, home) then return end
  end
  if fed.used >= fed.most or planned and not can_pay then return end
  if #workers < wanted.workers and train(player, prototypes.get "rts:worker") then return end
  for turn = 1, #wanted.trains do
    local index = (mind.trained + turn - 1) % #wanted.trains + 1
    if train(player, wanted.trains[index]) then
      mind.trained = index
      return
    end
  end
end
