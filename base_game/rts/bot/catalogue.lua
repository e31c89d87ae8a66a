-- What a faction can make, sorted by purpose. It is read from traits alone, so a bot can play a mod's faction.

local lists = require "core.rules.lists"

---@class rts.Catalogue
---@field hall Prototype
---@field worker Prototype?
---@field farm Prototype?
---@field tower Prototype?
---@field lumberyard Prototype? Takes wood, and costs less than a hall.
---@field shipyard Prototype?
---@field wall Prototype?
---@field gate Prototype?
---@field workshops Prototype[] The buildings inland that make troops or upgrades, in the order that workers list them.

---@type fun(faction: Prototype): rts.Catalogue
return memo(function(faction)
  local hall = faction.faction.hall
  local worker = lists.find(hall.producer and hall.producer.makes or {}, function(item)
    return item.worker
  end)
  local catalogue = { hall = hall, worker = worker, workshops = {} }
  for _, building in ipairs(worker and worker.worker.builds or {}) do
    if building ~= hall then
      if building.building.supply > 0 then catalogue.farm = catalogue.farm or building end
      if building.weapon then catalogue.tower = catalogue.tower or building end
      if building.depot and building.depot.wood then
        catalogue.lumberyard = catalogue.lumberyard or building
      end
      if building.rts_wall then
        local purpose = building.rts_gate and "gate" or "wall"
        catalogue[purpose] = catalogue[purpose] or building
      end
      if building.producer and building.rts_coastal then
        catalogue.shipyard = catalogue.shipyard or building
      elseif building.producer then
        table.insert(catalogue.workshops, building)
      end
    end
  end
  return catalogue
end)
