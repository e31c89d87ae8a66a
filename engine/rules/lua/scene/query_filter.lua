-- Testing single entities against a prepared query, since what is on screen is not a region of the board.
local problems = require "sandbox.problems"
local values = require "sandbox.values"

---@return boolean
local function anything()
  return true
end

---@param query table? nil accepts everything
---@param team integer? the searcher's
---@return fun(entity: Entity): boolean
return function(query, team)
  if query == nil then return anything end
  if type(query) ~= "table" or type(query[1]) ~= "number" or not query.without then
    problems.fail(
      "expected a query, not " .. values.show(query, 1),
      "make one at the top of a file, with query { … }"
    )
  end
  local with, without, wanted, visible = query.with, query.without, query.team, query.visible
  return function(entity)
    for _, trait in ipairs(with) do
      if not rawget(entity, trait) then return false end
    end
    for _, trait in ipairs(without) do
      if rawget(entity, trait) then return false end
    end
    if visible and not (team and entity:visible_to(team)) then return false end
    local own = entity.team
    return wanted == "any"
      or wanted == own
      or wanted == "same" and own == team
      or wanted == "other" and own ~= nil and own ~= team
  end
end
