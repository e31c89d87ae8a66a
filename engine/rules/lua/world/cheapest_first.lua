-- `grid.reach`: where a piece can get to, when steps differ in cost and depend on the moment, as with zones of control.
local api = require "sandbox.api"
local fields = require "definitions.fields"
local native = require "native"
local phase = require "sandbox.phase"
local problems = require "sandbox.problems"
local values = require "sandbox.values"

local field, own = fields.of, phase.own

local OPTIONS = fields.record({
  cost = field.callback { required = true },
  limit = field.number { min = 0 },
  directions = field.choice { 4, 8, 6 },
}, false, "grid.reach")

---@param a Cell
---@param b Cell
---@return boolean
local function is_before(a, b)
  if a.cost ~= b.cost then return a.cost < b.cost end
  return a.y < b.y or a.y == b.y and a.x < b.x
end

---@param heap Cell[]
---@param cell Cell
local function push(heap, cell)
  local at = #heap + 1
  while at > 1 and is_before(cell, heap[math.floor(at / 2)]) do
    heap[at], at = heap[math.floor(at / 2)], math.floor(at / 2)
  end
  heap[at] = cell
end

---@param heap Cell[]
---@return Cell
local function pop(heap)
  local first, last, at = heap[1], table.remove(heap), 1
  while heap[2 * at] do
    local child = heap[2 * at + 1] and is_before(heap[2 * at + 1], heap[2 * at]) and 2 * at + 1 or 2 * at
    if not is_before(heap[child], last) then break end
    heap[at], at = heap[child], child
  end
  if heap[1] then heap[at] = last end
  return first
end

---@param x integer
---@param y integer
---@param options { cost: function, limit: number?, directions: integer? }
---@return Cell[]
function api.grid.reach(x, y, options)
  phase.must_read "grid.reach"
  options = fields.conform(OPTIONS, options, fields.context "grid.reach")
  local cost_of, limit, width = options.cost, options.limit or math.huge, native.size()
  local reached, best, heap = own {}, {}, {}
  if native.contains(x, y) then heap[1] = own { x = x, y = y, cost = 0 } end
  best[y * width + x] = heap[1]
  while heap[1] do
    local from = pop(heap)
    if best[from.y * width + from.x] == from then
      reached[#reached + 1] = from
      for _, to in ipairs(native.neighbours(from.x, from.y, options.directions)) do
        local known = best[to.y * width + to.x]
        local step = not (known and known.cost <= from.cost) and cost_of(from.x, from.y, to.x, to.y)
        if step and not (type(step) == "number" and step > 0) then
          problems.fail(
            "the `cost` of grid.reach must give a number above 0 or nil, not " .. values.show(step, 1)
          )
        elseif step and from.cost + step <= limit and not (known and known.cost <= from.cost + step) then
          to.cost, to.from, best[to.y * width + to.x] = from.cost + step, from, own(to)
          push(heap, to)
        end
      end
    end
  end
  return reached
end
