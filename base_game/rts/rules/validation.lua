-- What `moonkeep check` asks of a mod's content.

local lists = require "core.rules.lists"

validate "content" {
  doc = "Whatever a worker builds or a building makes can be priced, named and placed.",
  run = function(problem)
    for _, worker in ipairs(prototypes.with "worker") do
      for _, building in ipairs(worker.worker.builds) do
        if not (building.price and building.body and building.health and building.info) then
          problem("a building that workers raise needs the traits price, body, health and info", building)
        end
      end
    end
    for _, producer in ipairs(prototypes.with "producer") do
      local odd = lists.find(producer.producer.makes, function(item)
        return not (item.info and (item.unit or item.upgrade or item.building))
      end)
      if odd then
        problem("what a building makes needs the trait info, and one of unit, upgrade and building", odd)
      end
    end
  end,
}
