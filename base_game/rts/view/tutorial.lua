-- The first minute.

local lists = require "core.rules.lists"
local selection = require "rts.view.selection"
local tutorial = require "core.view.tutorial"

local options = preferences { tutorial = field.boolean { true, doc = "Show the first steps of a match." } }

--- Makes a step's test of whether the player owns something.
---@param with string
---@param test fun(entity: Entity, me: Me): any
---@return fun(me: Me): Entity?
local function owns(with, test)
  return function(me)
    return lists.find(selection.owned(me, with), function(entity)
      return test(entity, me)
    end)
  end
end

---@param building Entity
---@return boolean
local function trains_soldiers(building)
  return lists.find(building.producer.makes, function(item)
    return item.soldier
  end) ~= nil
end

panel "tutorial" {
  dock = "bottom_right",
  width = 260,
  view = tutorial(options, {
    {
      text = "Drag a box around your workers, to select them.",
      when = function(me)
        return selection.owned(me, "worker")[1] ~= nil
      end,
      done = function(me)
        return #selection.own(me, "worker") > 0
      end,
    },
    {
      text = "Right-click the gold mine to dig, or a tree to cut wood. Workers go on until they are told otherwise.",
      done = owns("worker", function(worker)
        return worker.unit and worker.unit.order and worker.unit.order.kind == "gather"
      end),
    },
    {
      text = function(me)
        return ("Click your hall, and train another worker with its button or %s."):format(me:key "w")
      end,
      done = owns("producer", function(building, me)
        return building.producer.queue[1] or me.player.tally.trained > 0
      end),
    },
    {
      text = function(me)
        return ("Farms feed more units. Select a worker, press %s and then %s, and click on open ground."):format(
          me:key "b",
          me:key "f"
        )
      end,
      done = owns("building", function(building)
        return building.building.supply > 0 and not building.producer
      end),
    },
    {
      text = "Build a barracks in the same way, and train soldiers there. Point at any button to see its price.",
      done = owns("producer", trains_soldiers),
    },
    {
      text = function(me)
        return ("%s selects your army, and %s marches it to a click. Raze every enemy building to win. Good luck!"):format(
          me:key "q",
          me:key "a"
        )
      end,
    },
  }),
}
