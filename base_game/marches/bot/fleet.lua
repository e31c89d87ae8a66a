-- Fights at sea, and ferries an army to a shore.

local army = require "marches.bot.army"
local lists = require "core.rules.lists"
local sight = require "marches.bot.sight"
local transports = require "rts.rules.transports"

local fleet = {}

---@param player Entity
---@param goal Cell
function fleet.attack(player, goal)
  local warships = lists.filter(sight.own(player, "rts_ship"), function(ship)
    return ship.weapon
  end)
  if warships[1] then army.send(player, warships, goal) end
end

--- Fills the ferries from those who are waiting, and sails once nobody is on the way to one.
---@param player Entity
---@param waiting Entity[]
---@param goal Cell
function fleet.ferry(player, waiting, goal)
  local is_boarding = lists.find(waiting, function(unit)
    return unit.unit.order and unit.unit.order.kind == "board"
  end) ~= nil
  if is_boarding then return end
  local ferries, left = sight.own(player, "rts_transport"), lists.copy(waiting)
  for _, ferry in ipairs(ferries) do
    local party = table.move(left, 1, math.min(transports.room(ferry), #left), 1, {})
    if
      party[1]
      and not ferry.unit.order
      and sight.try(player, "rts:board", { units = party, target = ferry })
    then
      left, is_boarding = table.move(left, #party + 1, #left, 1, {}), true
    end
  end
  for _, ferry in ipairs(is_boarding and {} or ferries) do
    if not ferry.unit.order then
      sight.try(player, "rts:unload", { units = { ferry }, x = goal.x, y = goal.y })
    end
  end
end

return fleet
