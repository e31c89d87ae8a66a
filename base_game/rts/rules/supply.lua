-- Supply: buildings feed units. It is kept up as units come and go, and counted afresh when buildings do
-- and at each roll call.

local supply = {}

local saved = state { supply_stale = true }

trait "supply" {
  doc = "How many units a player feeds.",
  state = {
    used = field.integer { 0, doc = "Taken by living units, and reserved for those in training." },
    most = field.integer { 0, doc = "Given by finished buildings." },
  },
}

--- Asks for a new count at the start of the next tick.
function supply.changed()
  saved.supply_stale = true
end

--- Takes a player's supply, or with less than 0 gives it back.
---@param player Entity?
---@param amount integer
function supply.take(player, amount)
  local fed = player and player.supply
  if fed then fed.used = math.max(fed.used + amount, 0) end
end

function supply.count()
  saved.supply_stale = false
  local used, most = {}, {}
  for _, unit in ipairs(world.all "unit") do
    local owner = unit.owner
    if owner then used[owner] = (used[owner] or 0) + unit.unit.supply end
  end
  for _, building in ipairs(world.all "building") do
    local owner, producer = building.owner, building.producer
    if owner and not building.site then
      most[owner] = (most[owner] or 0) + building.building.supply
      if producer then used[owner] = (used[owner] or 0) + producer.reserved end
    end
  end
  for _, player in ipairs(world.players()) do
    player.supply.used, player.supply.most = used[player] or 0, most[player] or 0
  end
end

system "supply" {
  before = "production",
  run = function()
    if saved.supply_stale then supply.count() end
  end,
}

on("changed_hands", supply.changed)

return supply
