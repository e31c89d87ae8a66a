-- Supply: buildings feed units. It is kept up as units come and go, and counted afresh when buildings do.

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
  if fed then fed.used = fed.used + amount end
end

function supply.count()
  saved.supply_stale = false
  for _, player in ipairs(world.players()) do
    player.supply.used, player.supply.most = 0, 0
  end
  for _, unit in ipairs(world.all "unit") do
    supply.take(unit.owner, unit.unit.supply)
  end
  for _, building in ipairs(world.all "building") do
    local fed = building.owner and building.owner.supply
    if fed and not building.site then
      fed.most = fed.most + building.building.supply
      if building.producer then fed.used = fed.used + building.producer.reserved end
    end
  end
end

system "supply" {
  before = "production",
  run = function()
    -- Counting now and then regardless lets an edited figure, or a mod's change of owner, take effect.
    if saved.supply_stale or world.tick() % 50 == 0 then supply.count() end
  end,
}

return supply
