-- All that a player or a bot can do. Every command but `abandon` is for the creature whose turn it is.
local growth = require "dungeon.rules.growth"
local info = require "core.rules.info"
local lists = require "core.rules.lists"
local log = require "dungeon.rules.log"
local match = require "dungeon.rules.match"
local movement = require "dungeon.rules.movement"
local objects = require "dungeon.rules.objects"
local packs = require "dungeon.rules.packs"
local party = require "dungeon.rules.party"
local plans = require "dungeon.rules.plans"
local powers = require "dungeon.rules.powers"
local sight = require "dungeon.rules.sight"
local trade = require "dungeon.rules.trade"
local turns = require "dungeon.rules.turns"

---@class dungeon.Command
---@field doc string
---@field args table?
---@field check (fun(who: Entity, args: table): string?, string?)?
---@field apply fun(who: Entity, args: table)

---Declares a command that only the active creature's player may give, between moves.
---@param name string
---@param rule dungeon.Command
local function on_turn(name, rule)
  command(name) {
    doc = rule.doc,
    args = rule.args,
    check = function(player, args)
      if not match.turn or match.turn.creature.owner ~= player then
        return "not_your_turn", "It is not your turn."
      end
      if not turns.waiting() then return "busy", "Wait for the move to finish." end
      if rule.check then return rule.check(match.turn.creature, args) end
    end,
    apply = function(_, args)
      rule.apply(match.turn.creature, args)
      match.unjudged, match.resume = true, world.tick()
      turns.advance()
    end,
  }
end

---@return table
local function item()
  return field.prototype { with = "equipment", required = true, doc = "Which item." }
end

---@return table
local function count()
  return field.integer { min = 1, doc = "How many; a stack by default." }
end

---@param who Entity
---@param args table
---@return string?, string?
local function check_held(who, args)
  if packs.count(who, args.item) == 0 then return "not_held", info.name(who) .. " has no such item." end
end

---@return Entity?
local function merchant()
  local partner = trade.partner()
  return partner and partner.creature and partner.creature.merchant and partner or nil
end

---@return table
local function finish()
  return field.choice {
    "never",
    of = { "never", "spent", "always" },
    doc = "Whether the turn then ends by itself: `spent` is if it has no move and no action left.",
  }
end

---@param who Entity
---@param order dungeon.Order
local function set_off(who, order)
  if order.party and party.is_alone(who) then turns.regroup(who) end
  -- The start of a new turn may have changed anything.
  local plan = turns.waiting() and match.turn.creature == who and plans.make(order)
  if not plan then return end
  movement.begin(plan.route, plan.deed)
  match.turn.walk.party, match.turn.finish = order.party, order.finish
end

---@param _ Entity
---@param order dungeon.Order
---@return string?, string?
local function check_order(_, order)
  local _, code, message = plans.make(order)
  return code, message
end

on_turn("order", {
  doc = "Does what suits a tile, walking there first: the second click of a plan.",
  args = {
    x = field.integer { required = true, doc = "The tile's column." },
    y = field.integer { required = true, doc = "The tile's row." },
    edge = field.choice { of = { "right", "bottom" }, doc = "Means the door on this edge of the tile." },
    how = field.choice {
      of = { "jump", "disarm", "step", "underfoot", "walk" },
      doc = "How to deal with a trap; `underfoot` for what lies beneath a creature; `walk` only to go there.",
    },
    party = field.boolean { false, doc = "With no enemy about: the party follows, however far it is." },
    finish = finish(),
  },
  check = check_order,
  apply = set_off,
})

---@param args table
---@return dungeon.Order
local function march_order(args)
  return { x = args.x, y = args.y, how = "walk", party = true }
end

on_turn("march", {
  doc = "With no enemy about, leads the party to a tile: one click on the floor.",
  args = {
    x = field.integer { required = true, doc = "The tile's column." },
    y = field.integer { required = true, doc = "The tile's row." },
  },
  check = function(who, args)
    return check_order(who, march_order(args))
  end,
  apply = function(who, args)
    set_off(who, march_order(args))
  end,
})

on_turn("use", {
  doc = "Casts a spell, or uses an item or an ability.",
  args = {
    power = field.prototype { required = true, doc = "The spell, item or condition." },
    target = field.entity { doc = "What it is aimed at, if it is aimed." },
    finish = finish(),
  },
  check = function(who, args)
    return powers.refusal(who, args.power, args.target)
  end,
  apply = function(who, args)
    match.turn.finish = args.finish
    powers.use(who, args.power, args.target)
  end,
})

on_turn("end_turn", {
  doc = "Ends the active creature's turn.",
  args = { all = field.boolean { false, doc = "Passes the turns of the player's other creatures too." } },
  apply = function(who, args)
    if args.all then return turns.pass_party(who) end
    match.turn.over = true
  end,
})

---Whether another of the party needs a new round in order to lead it, and may have one.
---@param who Entity
---@param other Entity
---@return boolean
local function takes_lead(who, other)
  local fresh = turns.is_due(other) and match.turn.steps == 0 and not match.turn.acted
  if fresh or other == who or match.level.level.peaceful then return false end
  return lists.contains(party.of(who), other) and party.is_alone(who) and party.is_calm(who)
end

on_turn("activate", {
  doc = "Lets a team-mate go first, if the active creature has not begun.",
  args = {
    creature = field.entity { with = "creature", required = true, doc = "The team-mate." },
    lead = field.boolean { false, doc = "With no enemy about, a new round is started for it if need be." },
  },
  check = function(who, args)
    if args.lead and takes_lead(who, args.creature) then return end
    if args.creature == who or not (turns.is_due(args.creature) and args.creature.owner) then
      return "not_due", "That creature has no turn to come."
    end
    local begun = match.turn.steps > 0 or match.turn.acted
    if begun and not match.level.level.peaceful then return "begun", "End this creature's turn first." end
  end,
  apply = function(who, args)
    if args.lead and takes_lead(who, args.creature) then return turns.regroup(args.creature) end
    turns.begin(args.creature)
  end,
})

for _, name in ipairs { "give", "take" } do
  ---@param who Entity
  ---@param partner Entity
  ---@return Entity from, Entity to
  local function ends(who, partner)
    if name == "give" then return who, partner end
    return partner, who
  end
  on_turn(name, {
    doc = "Moves items between the active creature and the team-mate or furniture that it has opened.",
    args = { item = item(), count = count() },
    check = function(who, args)
      local partner = trade.partner()
      if not partner or merchant() then
        return "no_partner", "Click a team-mate or open some furniture first."
      end
      local from, to = ends(who, partner)
      return trade.refusal(from, to, args.item)
    end,
    apply = function(who, args)
      local from, to = ends(who, assert(trade.partner()))
      trade.hand_over(from, to, args.item, args.count)
    end,
  })
end

on_turn("drop", {
  doc = "Leaves items in a sack.",
  args = { item = item(), count = count() },
  check = check_held,
  apply = function(who, args)
    local dropped = packs.remove(who, args.item, args.count or args.item.equipment.stack)
    log.add(info.name(who) .. " drops " .. log.items(args.item, dropped) .. ".", who)
    objects.drop(args.item, dropped, who:cell())
  end,
})

on_turn("equip", {
  doc = "Puts on a spare piece of gear, as the turn's action.",
  args = { item = item() },
  check = function(who, args)
    if packs.count(who, args.item) == 0 then return check_held(who, args) end
    if not packs.can_wear(who, args.item) then
      return "cannot_wear", info.name(who) .. " cannot wear that."
    end
    if packs.wears(who, args.item) then return "worn", "That is already worn." end
    if match.turn.acted then return "acted", "This creature has already acted this turn." end
  end,
  apply = function(who, args)
    movement.spend_action()
    packs.wear(who, args.item)
    log.add(info.name(who) .. " equips " .. args.item.info.name .. ".", who)
  end,
})

on_turn("buy", {
  doc = "Buys one of a merchant's wares. Gear that it displaces is sold in part exchange.",
  args = { item = item() },
  check = function(who, args)
    local seller = merchant()
    if not seller then return "no_merchant", "Click a merchant first." end
    if not lists.contains(trade.wares(seller), args.item) then
      return "not_sold", "That is not for sale here."
    end
    if #args.item.equipment.slots > 0 and not packs.can_wear(who, args.item) then
      return "cannot_wear", info.name(who) .. " cannot wear that."
    end
    if not match.options.spares and packs.wears(who, args.item) then
      return "worn", "That is already worn."
    end
    if packs.room(who, args.item, true) == 0 then
      return "full", info.name(who) .. " cannot carry any more."
    end
    if trade.cost(who, args.item) > trade.funds(who) then
      return "too_dear", "The team cannot afford that."
    end
  end,
  apply = function(who, args)
    trade.buy(who, args.item)
  end,
})

on_turn("sell", {
  doc = "Sells one item to a merchant, for half its price.",
  args = { item = item() },
  check = function(who, args)
    if not merchant() then return "no_merchant", "Click a merchant first." end
    if trade.resale(args.item) == 0 then return "not_wanted", "No merchant buys that." end
    return check_held(who, args)
  end,
  apply = function(who, args)
    trade.sell(who, args.item)
  end,
})

on_turn("choose_perk", {
  doc = "Takes one of the perks that the active creature was offered after the last level.",
  args = { perk = field.prototype { with = "condition", required = true, doc = "Which one." } },
  check = function(who, args)
    if not lists.contains(who.creature.offered, args.perk) then
      return "not_offered", "That is not on offer."
    end
  end,
  apply = function(who, args)
    growth.take_perk(who, args.perk)
  end,
})

on_turn("hire", {
  doc = "In a town, pays for a new member in place of one who has fallen.",
  args = { member = field.prototype { with = "creature", required = true, doc = "Which kind." } },
  check = function(who, args)
    if not lists.contains(growth.vacancies(who.team), args.member) then
      return "no_vacancy", "Only a fallen hero can be replaced, and only in town."
    end
    if trade.wage(args.member) > trade.funds(who) then return "too_dear", "The team cannot afford that." end
  end,
  apply = function(who, args)
    growth.hire(who, args.member)
  end,
})

---@param player Entity
---@return Entity[]
local function on_board_of(player)
  return lists.filter(sight.creatures(), function(who)
    return who.owner == player
  end)
end

command "abandon" {
  doc = "Gives up the player's creatures that are still on the board. Those that have left may yet have won the level.",
  check = function(player)
    if #on_board_of(player) == 0 then return "nobody_left", "You have nobody on the board." end
  end,
  apply = function(player)
    for _, who in ipairs(on_board_of(player)) do
      log.add(info.name(who) .. " is given up for lost.", nil, "bad")
      if who:alive() then objects.destroy(who) end
    end
    match.unjudged, match.resume = true, world.tick()
    turns.advance()
  end,
}
