-- Two armies of one price meet in the open, with no orders but to march on each other. Ships have water under them.

local arena = require "rts.tests.lib.arena"
local lists = require "core.rules.lists"
local terrain = require "rts.rules.terrain"

local function price(kind)
  return kind.price.gold + kind.price.wood
end

-- An army is a kind, or a list of kinds that share the budget.
local function raise(player, army, budget, front, step)
  local kinds, units = type(army) == "string" and { army } or army, {}
  for _, name in ipairs(kinds) do
    local kind = prototypes.get("rts:" .. name)
    for _ = 1, math.floor(budget / #kinds / price(kind) + 0.5) do
      units[#units + 1] = arena.put(player, kind, front + step * math.floor(#units / 6), 21 + #units % 6)
    end
  end
  for cell = 0, units[1].rts_ship and 16 * 16 - 1 or -1 do
    terrain.set((step < 0 and 8 or 24) + cell % 16, 16 + math.floor(cell / 16), prototypes.get "rts:water")
  end
  return units
end

local function left(units)
  return lists.sum(units, function(unit)
    return unit:alive() and 100 / #units or 0
  end)
end

-- Returns the percentage of each army that is left.
return function(t, first, second, budget)
  local blue, red = arena.open(t)
  local ours, theirs = raise(blue, first, budget, 17, -1), raise(red, second, budget, 31, 1)
  for _ = 1, 30 do
    for player, units in pairs { [blue] = ours, [red] = theirs } do
      local idle = lists.filter(units, function(unit)
        return unit:alive() and not unit.unit.order
      end)
      local foe = lists.find(player == blue and theirs or ours, function(unit)
        return unit:alive()
      end)
      if not foe then return math.floor(left(ours) + 0.5), math.floor(left(theirs) + 0.5) end
      local x, y = foe:cell()
      if #idle > 0 then t:command("rts:attack_move", { units = idle, x = x, y = y }, player) end
    end
    t:ticks(50)
  end
  return math.floor(left(ours) + 0.5), math.floor(left(theirs) + 0.5)
end
