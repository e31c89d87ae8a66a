-- Draws from the match's generator, or from a stream of one's own.

local lists = require "core.rules.lists"

local chance = {}

-- Their product stays exact in a double.
local MODULUS, MULTIPLIER = 2147483647, 1583458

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
---@param draw (fun(count: integer): integer)? A `stream`; by default the match's generator.
---@return T[] shuffled A new list.
function chance.shuffled(list, draw)
  local shuffled = lists.copy(list)
  for index = #shuffled, 2, -1 do
    local other = (draw or math.random)(index)
    shuffled[index], shuffled[other] = shuffled[other], shuffled[index]
  end
  return shuffled
end

---Draws that depend only on the match's seed and a name, however the match has gone. The view and checks may use one.
---@param name string
---@return fun(count: integer): integer draw From 1 to `count`.
function chance.stream(name)
  local bits = world.seed() % MODULUS
  ---@param salt integer
  local function stir(salt)
    bits = (bit32.bxor(bits, bit32.rshift(bits, 13)) * MULTIPLIER + salt) % MODULUS
  end
  for index = 1, #name do
    stir(name:byte(index))
  end
  return function(count)
    stir(1)
    stir(2)
    return math.floor(bits / MODULUS * count) + 1
  end
end

return chance
