-- `grid.search`, for the routes that no navigation can hold: those whose steps depend on who walks, on entities or on
-- what a fog remembers, and those whose goal is a test. Nothing is baked, so its functions may read anything.
local api = require "sandbox.api"
local fields = require "definitions.fields"
local game = require "world.game"
local native = require "native"
local phase = require "sandbox.phase"
local problems = require "sandbox.problems"

local field, own = fields.of, phase.own

local ACROSS, DOWN = { 1, 0, -1, 0, 1, -1, -1, 1 }, { 0, 1, 0, -1, 1, 1, -1, -1 }
--- The steps out of a hex, clockwise: across and down from an even row or column, and then from an odd one.
local HEX_STEPS = {
  hex_rows = {
    { { 1, 0, -1, -1, -1, 0 }, { 0, 1, 1, 0, -1, -1 } },
    { { 1, 1, 0, -1, 0, 1 }, { 0, 1, 1, 0, -1, -1 } },
  },
  hex_columns = {
    { { 1, 0, -1, -1, 0, 1 }, { 0, 1, 0, -1, -1, -1 } },
    { { 1, 0, -1, -1, 0, 1 }, { 1, 1, 1, 0, -1, 0 } },
  },
}

local OPTIONS = fields.record({
  step = field.callback(),
  goal = field.callback { required = true },
  limit = field.number { min = 0 },
  directions = field.choice { 4, 8, 6 },
}, false, "grid.search")

---@param xs integer[]
---@param ys integer[]
---@param parents integer[]
---@param last integer
---@param steps integer
---@return Cell[]
local function trace(xs, ys, parents, last, steps)
  local route = own(table.create(steps + 1))
  for index = steps + 1, 1, -1 do
    route[index], last = own { x = xs[last], y = ys[last] }, parents[last]
  end
  return route
end

---@param x integer
---@param y integer
---@param options { step: function?, goal: function, limit: number?, directions: integer? }
---@return Cell[]? route
---@return any found
function api.grid.search(x, y, options)
  phase.must_read "grid.search"
  if type(x) ~= "number" or type(y) ~= "number" or x % 1 ~= 0 or y % 1 ~= 0 then
    problems.fail "grid.search starts from a cell, whose x and y are whole numbers"
  end
  options = fields.conform(OPTIONS, options, fields.context "grid.search")
  local step, goal, limit = options.step, options.goal, options.limit or math.huge
  local cells = game.definition.spec.cells
  local hex_steps, across, down = HEX_STEPS[cells], ACROSS, DOWN
  local directions, width, height = hex_steps and 6 or options.directions or 4, native.size()
  if directions == 6 and not hex_steps then problems.fail "grid.search has 4 or 8 directions on squares" end
  local xs, ys, parents, seen = { x }, { y }, { 0 }, {}
  if native.contains(x, y) then seen[y * width + x] = true end
  local head, tail, ring_end, steps = 1, 1, 1, 0
  while head <= tail do
    if head > ring_end then
      ring_end, steps = tail, steps + 1
    end
    x, y = xs[head], ys[head]
    local found = goal(x, y, steps)
    if found then return trace(xs, ys, parents, head, steps), found end
    if hex_steps then
      local steps_out = hex_steps[(cells == "hex_rows" and y or x) % 2 + 1]
      across, down = steps_out[1], steps_out[2]
    end
    for direction = 1, steps + 1 <= limit and directions or 0 do
      local to_x, to_y = x + across[direction], y + down[direction]
      local key = to_y * width + to_x
      local fresh = to_x >= 0 and to_y >= 0 and to_x < width and to_y < height and not seen[key]
      if fresh and (not step or step(x, y, to_x, to_y)) then
        tail = tail + 1
        xs[tail], ys[tail], parents[tail], seen[key] = to_x, to_y, head, true
      end
    end
    head = head + 1
  end
  return nil
end
