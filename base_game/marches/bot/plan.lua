-- What the bot knows of a mission beyond its objectives.

trait "marches_plan" {
  doc = "How the bot plays a mission. With none, it takes its army to each objective's mark.",
  config = {
    workers = field.integer { 0, min = 0, doc = "How many it wants." },
    builds = field.list {
      of = field.prototype { with = "building" },
      doc = "What it adds to the town, in order.",
    },
    trains = field.list { of = field.prototype { with = "unit" }, doc = "What it trains, in turn." },
    army = field.integer {
      0,
      min = 0,
      doc = "With a town, how many soldiers its team gathers before it attacks.",
    },
    hurries = field.boolean { false, doc = "Whether it walks past whatever does not attack it." },
    flees = field.text { doc = "The objective for which it stops neither to fight nor to rest." },
    escorts = field.text { doc = "The name of the one whom it stays beside." },
  },
}

local mission = require "marches.rules.mission"

local NO_PLAN = { workers = 0, builds = {}, trains = {}, army = 0 }

---@return table
return function()
  return mission.current().marches_plan or NO_PLAN
end
