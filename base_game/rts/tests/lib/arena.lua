-- An open field with a hall in two corners, no units and no bots. Blue is the Kingdom and Red the Horde.

local lists = require "core.rules.lists"
local terrain = require "rts.rules.terrain"

local arena = {}

arena.FIELD = map "field" { file = "tests/lib/field.json" }

local LEGEND = { ["#"] = "stone", ["T"] = "forest", ["~"] = "water", ["."] = "grass" }

function arena.open(t, changes)
  local setup = { map = arena.FIELD, people = 4, faction_1 = "kingdom", faction_2 = "horde" }
  for key, value in pairs(changes or {}) do
    setup[key] = value
  end
  t:start { seed = 1, setup = setup }
  for _, unit in ipairs(world.all "unit") do
    unit:despawn()
  end
  local players = world.players()
  return players[1], players[2], players[3]
end

function arena.put(player, prototype, x, y)
  return world.spawn(prototype, { x = x, y = y, owner = player })
end

--- Stands on the field, takes blows, and does nothing.
function arena.dummy(player, prototype, x, y)
  local entity = arena.put(player, prototype, x, y)
  if entity.weapon then entity:remove "weapon" end
  return entity
end

function arena.draw(left, top, rows)
  for y, row in ipairs(rows) do
    for x = 1, #row do
      terrain.set(left + x - 1, top + y - 1, prototypes.get(LEGEND[row:sub(x, x)]))
    end
  end
end

function arena.owned(player, prototype)
  local handle = prototypes.get(prototype)
  return lists.filter(world.all(handle.unit and "unit" or "building"), function(entity)
    return entity.owner == player and entity.prototype == handle
  end)
end

function arena.hall(player)
  return arena.owned(player, player.commander.faction.faction.hall.name)[1]
end

function arena.funds(player)
  return { player.purse.gold, player.purse.wood }
end

function arena.enrich(player)
  player.purse.gold, player.purse.wood = 10000, 10000
end

--- A command must be refused with a reason, and cost nothing.
function arena.refused(t, name, args, code, player)
  local payer = player or world.players()[1]
  local before = arena.funds(payer)
  t:ok(#t:refused(name, args, code, payer) > 10, "a reason is given")
  t:equal(arena.funds(payer), before)
end

function arena.until_idle(t, unit, most)
  t:wait(most, function()
    return not unit.unit.order
  end)
end

function arena.told(player, text)
  return lists.find(player.journal.log, function(entry)
    return entry.text:find(text, 1, true)
  end) ~= nil
end

return arena
