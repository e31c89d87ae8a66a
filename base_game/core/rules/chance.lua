-- Draws from the match's generator.

local lists = require "core.rules.lists"

local chance = {}

---One item, each as likely as its share of the weights.
---@generic T
---@param list T[]
---@param weight fun(item: T): number
---@return T? item Nil if nothing has any weight.
function chance.weighted(list, weight)
  local roll, last = math.random() * lists.sum(list, weight), nil
  for _, item in ipairs(list) do
    local share = weight(item)
    if share > 0 then
      if roll < share then return item end
      roll, last = roll - share, item
    end
  end
  return last -- Rounding can leave a sliver of the roll.
end

---@generic T
---@param list T[]
---@return T[] shuffled A new list.
function chance.shuffled(list)
  local shuffled = lists.copy(list)
  for index = #shuffled, 2, -1 do
    local other = math.random(index)
    shuffled[index], shuffled[other] = shuffled[other], shuffled[index]
  end
  return shuffled
end

return chance
