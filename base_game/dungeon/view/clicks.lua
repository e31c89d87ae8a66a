-- The first click plans, and a second on the same thing carries the plan out. Nothing depends on hovering.
-- With no enemy about, what is routine needs no plan, and takes one click. So does a walk to a blue tile.
local events = require "dungeon.rules.events"
local lists = require "core.rules.lists"
local match = require "dungeon.rules.match"
local memory = require "dungeon.rules.memory"
local plans = require "dungeon.rules.plans"
local powers = require "dungeon.rules.powers"
local screen = require "dungeon.view.screen"
local tiles = require "dungeon.rules.tiles"

-- How far into each tile a click still means the door between them.
local DOOR_REACH = 0.3

---@param fog integer
---@param click Click
---@return dungeon.Order
local function order_at(fog, click)
  local nearest = lists.least({
    { edge = "right", x = math.floor(click.x), y = click.cell_y },
    { edge = "bottom", x = click.cell_x, y = math.floor(click.y) },
  }, function(order)
    local off = math.abs((order.edge == "right" and click.x - order.x or click.y - order.y) - 0.5)
    local _, known = memory.at(fog, order.edge, order.x, order.y)
    return known and #events.on_use(known) > 0 and off <= DOOR_REACH and off or nil
  end)
  return nearest or { x = click.cell_x, y = click.cell_y }
end

---@param me Me
---@param who Entity
---@param click Click
---@return boolean aimed
local function aim(me, who, click)
  if powers.unready(who, me.power) or not events.aimed(powers.event(me.power)) then return false end
  local target = lists.find(powers.targets(who, me.power), function(thing)
    return lists.find(tiles.touched(thing, thing:cell()), function(cell)
      return cell.x == click.cell_x and cell.y == click.cell_y
    end)
  end)
  if not target then
    me:toast("Pick one of the marked targets, or cancel " .. me.power.info.name .. ".")
  elseif target == me.aim then
    screen.confirm(me)
  else
    me.aim = target
  end
  return true
end

---The party comes along on a walk, through an exit, and to whatever this turn would not reach.
---@param who Entity
---@param order dungeon.Order it gains `party` if so
---@return dungeon.Plan?, string? code
local function plan_for(who, order)
  local plan, code = plans.make(order)
  if not screen.leads(who) or plan and plan.deed and plan.verb ~= "leave" then return plan, code end
  order.party = true
  plan, code = plans.make(order)
  return plan, code
end

---Whether a plan has nothing to weigh: with no enemy about, a door, a search of furniture or a visit to a merchant.
---The tutorial teaches the second click first.
---@param who Entity
---@param order dungeon.Order
---@param plan dungeon.Plan
---@return boolean
local function is_routine(who, order, plan)
  local deed = plan.deed
  if not deed or screen.options.tutorial or not screen.options.party then return false end
  if deed.verb == "deal" then return match.level.level.peaceful and deed.target.creature.merchant end
  local _, trap = memory.at(who.creature.fog, "trigger", order.x, order.y)
  local searches = (deed.verb == "loot" or deed.verb == "rummage") and not trap
  return screen.leads(who) and (searches or order.edge ~= nil)
end

---Whether a plan is only a walk to one of the blue tiles, which show all that there is to know of it.
---@param order dungeon.Order
---@param plan dungeon.Plan
---@return boolean
local function is_short_walk(order, plan)
  local quick, last = screen.options.quick_moves and not screen.options.tutorial, plan.route[#plan.route]
  return quick and plan.verb == "walk" and not order.edge and last.x == order.x and last.y == order.y
end

input "orders" {
  on_click = function(me, click)
    local who = screen.actor(me)
    if click.button == "right" then return screen.forget(me) end
    if not who then
      if not world.outcome() then me:toast "Wait: it is not your move yet." end
      return
    end
    me.briefed, me.closed, me.dungeon_giving_up = match.visits, match.turn.dealings, false
    if me.power and aim(me, who, click) then return end
    local order, last = order_at(who.creature.fog, click), me.order
    if last and last.x == order.x and last.y == order.y and last.edge == order.edge then
      return screen.confirm(me)
    end
    screen.forget(me)
    local plan, code = plan_for(who, order)
    if code == "no_landing" then order.how = "step" end
    if plan and order.party and plan.verb == "walk" then
      me:command("march", { x = order.x, y = order.y })
    else
      me.order = order
      if plan and (is_routine(who, order, plan) or is_short_walk(order, plan)) then screen.confirm(me) end
    end
  end,
}

input "cancel" { key = "escape", doc = "Cancel the plan", on_key = screen.forget }
