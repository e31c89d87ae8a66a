-- Shares the free workers out between gold and wood.

local crews = require "rts.bot.crews"
local islands = require "rts.bot.islands"
local lists = require "core.rules.lists"
local places = require "rts.bot.places"

--- The share of the workers who should cut wood, by what is in the purse.
---@param survey rts.Survey
---@return number
local function wood_share(survey)
  local purse = survey.player.purse
  local stock = math.max(250 + 600 * survey.nature.technology, math.min(purse.gold * 0.7, 1000))
  if survey.seconds < 20 or purse.wood > stock + 200 then return 0 end
  if purse.wood < stock / 2 and purse.gold > 500 then return purse.gold > 1300 and 0.7 or 0.45 end
  return purse.wood > stock and 0.15 or 0.3
end

---@param survey rts.Survey
---@param mines rts.Sighting[]
---@param worker Entity
---@return boolean sent
local function send_to_mine(survey, mines, worker)
  local mine = lists.least(mines, function(seen)
    return places.gap(survey.halls, seen) + worker:distance(seen.x, seen.y) / 5
  end)
  if mine then crews.send(survey, "gather", { worker }, mine) end
  return mine ~= nil
end

---@param survey rts.Survey
---@param worker Entity
---@return boolean sent
local function send_to_woods(survey, worker)
  local mind = survey.mind
  if mind.no_trees > survey.seconds then return false end
  local tree = places.tree(survey.player.team, survey.home, 30)
  if tree then crews.send(survey, "gather", { worker }, tree) end
  if not tree then mind.no_trees = survey.seconds + 20 end
  return tree ~= nil
end

---@type rts.TaskKind
return {
  start = function(_, survey)
    local mines, idle, miners, cutters = places.safe_mines(survey), {}, {}, {}
    if #mines == 0 then
      mines = lists.filter(survey.mines, function(mine)
        return not places.guarded(survey, mine) and islands.joined(survey.home, mine)
      end)
    end
    for _, worker in ipairs(crews.free(survey, survey.workers)) do
      local order = worker.unit.order
      if not order then
        table.insert(idle, worker)
      elseif order.kind == "gather" then
        table.insert(order.target and miners or cutters, worker)
      end
    end
    survey.mind.earning = #mines > 0 and #survey.halls > 0 and #survey.workers > 0
    if #survey.halls == 0 then return false end

    local short = math.floor((#idle + #miners + #cutters) * wood_share(survey) + 0.4) - #cutters
    for _, worker in ipairs(idle) do
      if short > 0 and send_to_woods(survey, worker) then
        short = short - 1
      else
        send_to_mine(survey, mines, worker)
      end
    end
    -- One worker at a time changes jobs, and only on the way out, so that no work is wasted.
    local spare = lists.find(short > 0 and miners or cutters, function(worker)
      return worker.unit.order.stage == "going"
    end)
    if spare and short > 0 then send_to_woods(survey, spare) end
    if spare and short < 0 then send_to_mine(survey, mines, spare) end
    return true
  end,
}
