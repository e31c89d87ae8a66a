-- An audit that trusts none of the rules' own totals: it prices what appears in the world, tick by tick.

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

on("despawned", function(_, entity)
  add_holdings(sunk, entity)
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
    local order = entity.unit and entity.unit.order
    if order and order.kind == "build" and not order.target then add(total, order.building.price) end
  end
  return total
end

test("gold and wood are conserved over a whole match", function(t)
  t:start { seed = 5, setup = { size = 48, people = 0, personality_1 = "boomer", personality_2 = "turtle" } }
  local at_first = audit()
  while not world.outcome() and world.tick() < 36000 do
    t:ticks(97)
    t:equal(audit(), at_first, "at tick " .. world.tick())
  end
  t:ok(world.outcome().winner, "the match was played to its end")
  t:ok(sunk.gold > 20000 and sunk.wood > 5000, "and much changed hands")
end)
