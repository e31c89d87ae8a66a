-- An audit that trusts none of the rules' own totals: it prices what appears in the world, tick by tick.

local lists = require "core.rules.lists"
local supply = require "rts.rules.supply"
local terrain = require "rts.rules.terrain"

local sunk = { gold = 0, wood = 0 }

local function add(total, sum, times)
  total.gold, total.wood = total.gold + sum.gold * (times or 1), total.wood + sum.wood * (times or 1)
end

--- What a unit or a building holds that has not yet turned into anything.
local function add_holdings(total, entity)
  if entity.worker then add(total, entity.worker) end
  for _, item in ipairs(entity.producer and entity.producer.queue or {}) do
    add(total, item.price)
  end
  if entity.site then add(total, entity.price) end
end

on("produced", function(made)
  add(sunk, made.item.price)
end)

on("built", function(_, building)
  add(sunk, building.price)
end)

on("core:heal", { phase = "after" }, function(heal, patient)
  if not patient.building then return end
  local price, after, whole = patient.price, patient.building.mended, 2 * patient.health.max
  for _, resource in ipairs { "gold", "wood" } do
    local cost = math.floor(price[resource] * after / whole)
      - math.floor(price[resource] * (after - heal.amount) / whole)
    sunk[resource] = sunk[resource] + cost
  end
end)

-- What is found in the wilds comes from outside.
on("cleared", function(cleared, camp)
  if cleared.by then sunk.gold = sunk.gold - camp.rts_camp.gold end
end)

on("took", function(took)
  sunk.gold = sunk.gold - took.item.rts_item.gold
end)

on("despawned", function(_, entity)
  local cancelled = entity.site and entity.health.left > 0
  if not cancelled then add_holdings(sunk, entity) end
end)

local function audit()
  local total = { gold = sunk.gold, wood = sunk.wood }
  local size = grid.size()
  for y = 0, size - 1 do
    for x = 0, size - 1 do
      total.wood = total.wood + terrain.wood(x, y)
    end
  end
  for _, mine in ipairs(world.all "mine") do
    total.gold = total.gold + mine.mine.gold
  end
  for _, player in ipairs(world.players()) do
    add(total, player.purse)
    if player.purse.gold < 0 or player.purse.wood < 0 then error "a purse is overdrawn" end
  end
  for _, entity in ipairs(world.all "health") do
    add_holdings(total, entity)
    for _, order in
      ipairs(entity.unit and entity.unit.order and { entity.unit.order, unpack(entity.unit.queue) } or {})
    do
      if order.kind == "build" and not order.target then add(total, order.building.price) end
    end
  end
  return total
end

test("gold and wood are conserved over a whole match", function(t)
  sunk.gold, sunk.wood = 0, 0
  t:start { seed = 5, setup = { size = 48, people = 0, personality_1 = "boomer", personality_2 = "turtle" } }
  local at_first = audit()
  while not world.outcome() and world.tick() < 36000 do
    t:ticks(97)
    t:equal(audit(), at_first, "at tick " .. world.tick())
  end
  t:ok(world.outcome().winner, "the match was played to its end")
  t:ok(sunk.gold > 20000 and sunk.wood > 5000, "and much changed hands")
end)

local function pick(list)
  return list[math.random(math.max(#list, 1))]
end

--- Any command at all, on the player's own things more often than not.
local function whim(player)
  local function own(with)
    return pick(lists.filter(world.all(with), function(entity)
      return entity.owner == player or math.random(20) == 1
    end))
  end
  local units, building, target = { own "unit", own "unit" }, own "building", pick(world.all "health")
  local x, y = (building or target):cell()
  x, y = x + math.random(-9, 9), math.random(50) == 1 and -1e18 or y + math.random(-9, 9)
  local item, queue = building and building.producer and pick(building.producer.makes), math.random(2) == 1
  return unpack(pick {
    { pick { "move", "attack_move", "patrol", "gather" }, { units = units, x = x, y = y, queue = queue } },
    { pick { "hold", "deliver" }, { units = units, queue = queue } },
    { "stop", { units = units } },
    { "attack", { units = units, target = target, queue = queue } },
    { "repair", { units = units, target = building, queue = queue } },
    { "cast", { units = units, spell = pick(prototypes.with "spell"), target = target, queue = queue } },
    { "build", { units = units, building = pick(prototypes.with "building"), x = x, y = y, queue = queue } },
    { "train", { building = building, unit = item } },
    { "research", { building = building, upgrade = item } },
    { "cancel", { building = building, slot = pick { 1, 2, 9 } } },
    { "rally", { building = building, x = x, y = y } },
  })
end

test("gold, wood and supply are conserved when bots' orders are meddled with at random", function(t)
  sunk.gold, sunk.wood = 0, 0
  t:start { seed = 9, setup = { size = 48, players = 3, people = 0 } }
  local at_first, obeyed = audit(), 0
  while world.tick() < 2500 and not world.outcome() do
    for _, player in ipairs(world.players()) do
      local name, args = whim(player)
      if player:can(name, args) then
        t:command(name, args, player)
        obeyed = obeyed + 1
      end
    end
    t:ticks(4)
    if world.tick() % 100 == 48 then
      t:equal(audit(), at_first, "at tick " .. world.tick())
      local kept = world.players()[1].supply.used
      supply.count()
      t:equal(kept, world.players()[1].supply.used)
    end
  end
  t:ok(obeyed > 500)
end)
