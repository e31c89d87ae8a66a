-- Keeps workers coming, busy and fed.

local lists = require "core.rules.lists"
local places = require "rts.bot.places"

--- The workers that every bot wants in the end, and after how many seconds.
local WORKFORCE, FILLING_OUT = 21, 210

---@param survey rts.Survey
---@param propose fun(task: rts.Task)
local function workers(survey, propose)
  local worker = survey.catalogue.worker
  local have = survey.count[worker] or 0
  -- Even a bot that starts lean fills out as the match goes on.
  local opening = 5 + survey.nature.economy * 10
  local wanted = opening + (WORKFORCE - opening) * math.min(survey.seconds / FILLING_OUT, 1)
  wanted = survey.mind.earning and wanted * survey.difficulty.workers / 100 or math.min(#survey.mines, 1)
  for _, hall in ipairs(survey.halls) do
    if worker and have < wanted and hall.producer and #hall.producer.queue == 0 then
      local urgency = have < 5 and 2 or 0.9
      propose { kind = "produce", key = hall, concern = "economy", urgency = urgency, item = worker, at = hall }
    end
  end
end

---@param survey rts.Survey
---@param propose fun(task: rts.Task)
local function farms(survey, propose)
  local farm, fed = survey.catalogue.farm, survey.player.supply
  if not farm then return end
  local coming = survey.count[farm] or 0
  local mouths = 1
  for _, building in ipairs(survey.buildings) do
    if building.prototype == farm and not building.site then coming = coming - 1 end
    if building.producer then mouths = mouths + 1.2 end
  end
  local spare = fed.most + coming * farm.building.supply - fed.used
  if spare < (survey.mind.earning and mouths or 1) and coming < 3 then
    propose {
      kind = "construct",
      key = "farm " .. world.tick(),
      concern = "economy",
      urgency = spare <= 1 and 1.8 or 1.1,
      item = farm,
      near = survey.home,
    }
  end
end

--- A depot beside the woods, when the cutters have a long way to walk.
---@param survey rts.Survey
---@param propose fun(task: rts.Task)
local function lumberyard(survey, propose)
  local yard = survey.catalogue.lumberyard
  local cutter = lists.find(survey.workers, function(worker)
    local order = worker.unit.order
    return order and order.kind == "gather" and not order.target
  end)
  if not (yard and cutter and survey.mind.earning) or (survey.count[yard] or 0) >= 3 then return end
  local tree = { x = cutter.unit.order.x, y = cutter.unit.order.y }
  local depots = lists.filter(survey.buildings, function(building)
    return building.depot and building.depot.wood
  end)
  if places.gap(depots, tree) > 12 then
    propose {
      kind = "construct",
      key = yard,
      concern = "economy",
      urgency = 0.6,
      item = yard,
      near = tree,
      radius = 6,
    }
  end
end

---@param survey rts.Survey
---@param propose fun(task: rts.Task)
return function(survey, propose)
  propose { kind = "labour", concern = "economy", urgency = 0 }
  workers(survey, propose)
  farms(survey, propose)
  lumberyard(survey, propose)
end
