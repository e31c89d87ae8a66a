-- The match: three orders and a card in each turn, until one side has the points.
local battle = require "banners.battle"

local ORDERS, HAND = 3, 4
local saved = state { turn = 0, orders = 0, played = false }
local turns = { GOAL = 50, ROUNDS = 20 }

trait "side" { state = { points = 0, hand = field.list(), deck = field.list() } }
prototype "general" { side = {} }

---@type fun(): Entity
function turns.player()
  return world.players()[(saved.turn - 1) % 2 + 1]
end

---@type fun(player: Entity): integer
function turns.villages(player)
  local count = 0
  for _, hex in ipairs(world.setup().field.things) do
    if hex.layer == "land" and grid.get("held", hex.x, hex.y) == player.team then count = count + 1 end
  end
  return count
end

---@type fun(side: table)
local function draw(side)
  for _, kind in ipairs(side.deck[1] and {} or prototypes.with "card") do
    table.insert(side.deck, math.random(#side.deck + 1), kind)
  end
  table.insert(side.hand, table.remove(side.deck))
end

local function next_turn()
  local west, east = world.players()[1].side.points, world.players()[2].side.points
  -- Both get as many turns, and a tie plays on.
  local is_won = west ~= east and math.max(west, east) >= turns.GOAL
  if is_won and saved.turn % 2 == 0 or saved.turn == 2 * turns.ROUNDS then
    return world.finish { winner = west > east and 1 or west < east and 2 or 0, round = saved.turn / 2 }
  end
  saved.turn, saved.orders, saved.played = saved.turn + 1, ORDERS, false
  for _, unit in ipairs(world.all "troop") do
    local troop = unit.troop
    troop.ordered, troop.moved, troop.struck, troop.spurred, troop.unseen = false, false, false, false, false
  end
  local player = turns.player()
  local villages = turns.villages(player)
  player.side.points = player.side.points + villages
  if villages > 0 then battle.tell(message("harvest", { villages = villages }), player) end
  while #player.side.hand < HAND do
    draw(player.side)
  end
end

turns.march = script "march" {
  run = function(unit, route)
    for _, step in ipairs(route) do
      unit:set_position(step.x, step.y)
      cue("step", step.x, step.y)
      wait(3)
    end
    local x, y = unit:cell()
    if grid.get("land", x, y).ground.prize then grid.set("held", x, y, unit.team) end
  end,
}

--- Why a player may do nothing now, or nothing with `args.unit`.
---@type fun(player: Entity, args: { unit: Entity? }?): string?, string?
function turns.refusal(player, args)
  local unit = args and args.unit
  if player ~= turns.player() then return "turn", message "not-your-turn" end
  if turns.march:running()[1] then return "busy", message "marching" end
  if unit and unit.owner ~= player then return "foreign", message "not-yours" end
  if unit and unit.troop.struck then return "spent", message "spent" end
  if unit and not unit.troop.ordered and saved.orders == 0 then return "orders", message "no-orders" end
end

---@type fun(unit: Entity)
local function order(unit)
  saved.orders = saved.orders - (unit.troop.ordered and 0 or 1)
  unit.troop.ordered, unit.troop.moved = true, true
end

--- The hexes of a troop's way to (x, y), without its own. It is empty if there is none.
---@type fun(unit: Entity, x: integer, y: integer): Cell[]
function turns.route(unit, x, y)
  local route = {}
  for _, cell in ipairs(battle.moves(unit)) do
    local step = cell.x == x and cell.y == y and cell or nil
    while step and step.from do
      table.insert(route, 1, { x = step.x, y = step.y })
      step = step.from
    end
  end
  return route
end

local TROOP, WHOLE = field.entity { with = "troop", required = true }, field.integer { required = true }

command "move" {
  args = { unit = TROOP, x = WHOLE, y = WHOLE },
  check = function(player, args)
    if turns.refusal(player, args) then return turns.refusal(player, args) end
    if not turns.route(args.unit, args.x, args.y)[1] then return "far", message "no-way" end
  end,
  apply = function(_, args)
    turns.march:start_for(args.unit, turns.route(args.unit, args.x, args.y))
    order(args.unit)
  end,
}

command "strike" {
  args = { unit = TROOP, foe = TROOP },
  check = function(player, args)
    if turns.refusal(player, args) then return turns.refusal(player, args) end
    local is_in_reach = args.foe.owner ~= player and battle.blow(args.unit, args.foe)
    if not is_in_reach then return "far", message "no-blow" end
  end,
  apply = function(player, args)
    local unit, foe, x, y = args.unit, args.foe, args.unit:cell()
    local dealt, taken = battle.blow(unit, foe)
    order(unit)
    unit.troop.struck = true
    local troop, other = message(unit.prototype.short), message(foe.prototype.short)
    battle.tell(message("struck", { troop = troop, foe = other, men = dealt }), player)
    cue("shaft", x, y, { foe:cell() })
    battle.wound(foe, dealt or 0)
    battle.wound(unit, taken)
  end,
}

command "play" {
  args = { slot = WHOLE, x = WHOLE, y = WHOLE },
  check = function(player, args)
    if turns.refusal(player) then return turns.refusal(player) end
    local kind = player.side.hand[args.slot]
    if saved.played or not kind then return "played", message "one-card" end
    if not kind.card.suits(player, battle.troop_at(args.x, args.y), args.x, args.y) then
      return "unsuited", message(kind.short .. "-text")
    end
  end,
  apply = function(player, args)
    local kind = table.remove(player.side.hand, args.slot)
    saved.played = true
    battle.tell(message("played", { card = message(kind.short) }), player)
    cue("boon", args.x, args.y, message(kind.short))
    kind.card.play(player, battle.troop_at(args.x, args.y), args.x, args.y)
  end,
}

command "end_turn" {
  check = turns.refusal,
  apply = function(player)
    -- With no card played, the oldest makes way for another.
    if not saved.played then table.remove(player.side.hand, 1) end
    if battle.near(0, 0, math.huge, player.team, false)[1] then return next_turn() end
    world.finish { winner = player.team, round = math.ceil(saved.turn / 2) }
  end,
}

game {
  title = "Two Banners",
  cells = "hex_rows",
  setup = {
    field = field.reference { "fords", kind = "map", doc = "Where the battle is fought." },
    people = field.integer { 1, min = 1, max = 2, doc = "With 2, you take turns at one screen." },
  },
  start = function(setup)
    local sides, rival = {}, setup.people == 1 and "marshal" or nil
    sides.west = world.add_player("general", { name = "West", team = 1 })
    sides.east = world.add_player("general", { name = "East", team = 2, bot = rival })
    grid.resize(setup.field.width, setup.field.height)
    for _, thing in ipairs(setup.field.things) do
      if sides[thing.layer] then
        battle.muster(thing.prototype, thing.x, thing.y, sides[thing.layer])
      else
        grid.set("land", thing.x, thing.y, thing.prototype)
        grid.set("screens", thing.x, thing.y, thing.prototype.ground.hides and 1 or 0)
      end
    end
    next_turn()
  end,
}

return turns
