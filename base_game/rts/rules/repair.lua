-- Workers mend buildings. From nothing to full health costs half the building's price.

local approach = require "rts.rules.approach"
local checks = require "rts.rules.checks"
local footprint = require "rts.rules.footprint"
local health = require "core.rules.health"
local journal = require "rts.rules.journal"
local orders = require "rts.rules.orders"
local pose = require "rts.rules.pose"
local presence = require "core.rules.presence"
local purse = require "rts.rules.purse"

local FREE = { gold = 0, wood = 0 }

--- The cost of restoring some more health. It is the step in a running total, so no fraction is ever lost.
---@param player Entity Who pays.
---@param building Entity
---@param amount integer
---@return rts.Sum
local function cost(player, building, amount)
  local price = building.price or FREE
  if building.prototype.price and world.heard "pricing" then
    price = purse.price(player, building.prototype)
  end
  local before, whole = building.building.mended, 2 * building.health.max
  return {
    gold = math.floor(price.gold * (before + amount) / whole) - math.floor(price.gold * before / whole),
    wood = math.floor(price.wood * (before + amount) / whole) - math.floor(price.wood * before / whole),
  }
end

---@param entity Entity
---@param order rts.Order
---@return integer?
local function repair(entity, order)
  local building = order.target
  ---@cast building Entity
  if
    not presence.on_board(building, "building")
    or building.team ~= entity.team
    or health.fraction(building) == 1
  then
    return orders.finish(entity)
  end
  local progress = approach.step(entity, order, building)
  if progress == "walking" then return approach.PATIENCE end
  local amount = math.min(entity.worker.repairs, building.health.max - health.left(building))
  local sum = cost(entity.owner, building, amount)
  if progress == "no_way" or purse.refusal(entity.owner, sum) then
    journal.warn(
      entity,
      progress == "no_way" and "A worker cannot reach its work." or "You cannot pay for repairs."
    )
    return orders.finish(entity)
  end
  pose.act(entity, "build", footprint.centre(building))
  purse.pay(entity.owner, sum)
  building.building.mended = building.building.mended + amount
  health.heal(building, amount, entity)
  return 1
end

system "repair" { before = "patrol", run = orders.runner({ repair = repair }, orders.can_work) }

command "repair" {
  doc = "Mend a building of your team's, or go on building a site.",
  args = {
    units = checks.UNITS,
    target = field.entity { with = "building", required = true, doc = "What to mend." },
    queue = checks.QUEUE,
  },
  check = function(player, args)
    local code, message = checks.units(player, args.units, "worker", "repair")
    if code then return code, message end
    code, message = checks.seen(player, args.target)
    if code then return code, message end
    if args.target.team ~= player.team then
      return "bad_target", "You can only repair your team's buildings."
    end
    if args.target.site then return end
    if health.fraction(args.target) == 1 then return "unharmed", "That building needs no repair." end
    return purse.refusal(player, cost(player, args.target, 1))
  end,
  apply = function(_, args)
    local kind, x, y = args.target.site and "build" or "repair", args.target:cell()
    for _, unit in ipairs(checks.able(args.units, "worker")) do
      local order = { kind = kind, target = args.target, building = args.target.prototype, x = x, y = y }
      orders.give(unit, order, args.queue)
    end
  end,
}
