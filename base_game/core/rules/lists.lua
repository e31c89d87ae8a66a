-- Lists. Only `extend` and `remove` change the one that they are given.

local lists = {}

---@generic T, U
---@param list T[]
---@param change fun(item: T, index: integer): U?
---@return U[] results Without those that are nil.
function lists.map(list, change)
  local results = {}
  for index, item in ipairs(list) do
    results[#results + 1] = change(item, index)
  end
  return results
end

---@generic T
---@param list T[]
---@param keep fun(item: T): any
---@return T[]
function lists.filter(list, keep)
  local kept = {}
  for _, item in ipairs(list) do
    if keep(item) then kept[#kept + 1] = item end
  end
  return kept
end

---@generic T
---@param list T[]
---@param matches fun(item: T): any
---@return T? first
function lists.find(list, matches)
  for _, item in ipairs(list) do
    if matches(item) then return item end
  end
  return nil
end

---@param list any[]
---@param wanted any
---@return boolean
function lists.contains(list, wanted)
  for _, item in ipairs(list) do
    if item == wanted then return true end
  end
  return false
end

---@generic T
---@param list T[]
---@param amount fun(item: T): number
---@return number
function lists.sum(list, amount)
  local total = 0
  for _, item in ipairs(list) do
    total = total + amount(item)
  end
  return total
end

---The item with the lowest score; the first of them on a tie. A score of nil leaves an item out.
---@generic T
---@param list T[]
---@param score fun(item: T): number?
---@return T? item
---@return number? score
function lists.least(list, score)
  local best, lowest
  for _, item in ipairs(list) do
    local value = score(item)
    if value and (not lowest or value < lowest) then
      best, lowest = item, value
    end
  end
  return best, lowest
end

---@generic T
---@param list T[]
---@return T[]
function lists.copy(list)
  local copy = {}
  for _, item in ipairs(list) do
    copy[#copy + 1] = item
  end
  return copy
end

---Adds the items of another list to the end.
---@param list any[]
---@param more any[]
function lists.extend(list, more)
  for _, item in ipairs(more) do
    list[#list + 1] = item
  end
end

---Takes out the first item that equals `unwanted`.
---@param list any[]
---@param unwanted any
---@return boolean found
function lists.remove(list, unwanted)
  for index, item in ipairs(list) do
    if item == unwanted then
      table.remove(list, index)
      return true
    end
  end
  return false
end

return lists
