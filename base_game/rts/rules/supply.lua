-- Supply: buildings feed units. It is counted afresh after each change, so it cannot drift.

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

function supply.count()
  saved.supply_stale = false
  for _, player in ipairs(world.players()) do
    player.supply.used, player.supply.most = 0, 0
  end
  for _, unit in ipairs(world.all "unit") do
    local fed = unit.owner and unit.owner.supply
    if fed then fed.used = fed.used + unit.unit.supply end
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
