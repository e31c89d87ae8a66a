-- Every mission has the same four seats, so that its map and its triggers can name them by number.

local seats = {}

--- Maren's, Sir Odo's, the enemy's, and that of friends whom only triggers order about.
seats.WARDEN, seats.COMPANION, seats.ENEMY, seats.FOLK = 1, 2, 3, 4

local saved = state { recruits = 0 }

trait "marches_odds" {
  doc = "What a difficulty does to the enemy.",
  config = {
    rank = field.integer { 1, min = 1, doc = "The harder, the higher." },
    numbers = field.integer { 100, min = 1, doc = "The percentage that comes of those whom a trigger brings." },
    health = field.integer { 100, min = 1, doc = "The percentage of their health that units have." },
    attack = field.integer { 100, min = 1, doc = "The percentage of their attack that units have." },
  },
}

---@return boolean
function seats.has_companion()
  return world.setup().players > 1
end

--- Who owns what a map or a trigger gives to each seat. With one player, the companion's things are theirs too.
---@return Entity[]
function seats.owners()
  local players = world.players()
  if not seats.has_companion() then players[seats.COMPANION] = players[seats.WARDEN] end
  return players
end

---@param name string
---@param team integer
---@param bot string?
---@return Entity
local function add(name, team, bot)
  return world.add_player("rts:player", {
    name = name,
    team = team,
    bot = bot,
    purse = { gold = 0, wood = 0 },
    commander = { faction = prototypes.get "rts:kingdom", personality = prototypes.get "rts:balanced" },
  })
end

---@param setup table
function seats.fill(setup)
  add("Maren", 1)
  add("Odo", 1, setup.players == 1 and "sentry" or nil)
  local enemy = add("Enemy", 2, "sentry")
  add("Friends", 1, "sentry")
  local odds = setup.difficulty.marches_odds
  enemy:modify_owned("health.max", { key = "odds", with = "unit", times = odds.health / 100 })
  enemy:modify_owned("weapon.attack", { key = "odds", with = "unit", times = odds.attack / 100 })
end

---@param inner fun(args: table): any
---@param args table
---@return any
local function for_the_real_owner(inner, args)
  local changed = table.clone(args)
  if args.seat == seats.COMPANION and not seats.has_companion() then changed.seat = seats.WARDEN end
  if args.seat == seats.ENEMY and args.count and args.count > 1 then
    changed.count = math.max(math.round(args.count * world.setup().difficulty.marches_odds.numbers / 100), 1)
  end
  return inner(changed)
end

patch.action "core:spawn" { run = wrap(for_the_real_owner) }
patch.action "core:give" { run = wrap(for_the_real_owner) }

-- The first player runs the town, and every second soldier that it trains joins the other.
on("rts:produced", function(made)
  if not (made.unit and made.unit.soldier and seats.has_companion()) then return end
  saved.recruits = saved.recruits + 1
  if saved.recruits % 2 == 0 then made.unit.owner = world.players()[seats.COMPANION] end
end)

return seats
