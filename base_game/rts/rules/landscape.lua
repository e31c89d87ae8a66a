-- Makes a map from the match's generator. It is fair because it is the same when turned about its centre:
-- by half a turn for two players, and by a quarter for more.

local lists = require "core.rules.lists"
local noise = require "rts.rules.noise"
local terrain = require "rts.rules.terrain"

local landscape = {}

--- The centres of the first corner's hall and its two mines. Halls and mines are 3 cells wide.
local HALL, HOME_MINES = { x = 11, y = 11 }, { { x = 3, y = 12 }, { x = 12, y = 3 } }
local CLEARING, MINE_CLEARING, ROAD_WIDTH = 8, 5, 1.6
local MINE_SPACING = 15
local BINS = 1024

---@class rts.Plan
---@field size integer
---@field turns 2|4
---@field ground table<integer, Prototype> What has been settled so far, by `y * size + x`.
---@field mines Cell[] The centres of one player's share of the mines.

--- A cell, and its images under the map's turns.
---@param plan rts.Plan
---@param x integer
---@param y integer
---@return Cell[]
local function images(plan, x, y)
  local last = plan.size - 1
  local cells = { { x = x, y = y }, { x = last - x, y = last - y } }
  if plan.turns == 4 then
    cells[3], cells[4] = { x = last - y, y = x }, { x = y, y = last - x }
  end
  return cells
end

---@param plan rts.Plan
---@param x integer
---@param y integer
---@param ground Prototype
local function settle(plan, x, y, ground)
  local size, last = plan.size, plan.size - 1
  plan.ground[y * size + x], plan.ground[(last - y) * size + last - x] = ground, ground
  if plan.turns == 4 then
    plan.ground[x * size + last - y], plan.ground[(last - x) * size + y] = ground, ground
  end
end

---@param plan rts.Plan
---@param centre Cell
---@param radius number
---@param ground Prototype
local function disc(plan, centre, radius, ground)
  for y = math.max(math.ceil(centre.y - radius), 0), math.min(centre.y + radius, plan.size - 1) do
    for x = math.max(math.ceil(centre.x - radius), 0), math.min(centre.x + radius, plan.size - 1) do
      local dx, dy = x - centre.x, y - centre.y
      if dx * dx + dy * dy <= radius * radius then settle(plan, x, y, ground) end
    end
  end
end

---@param a Cell
---@param b Cell
---@return number
local function distance(a, b)
  return math.sqrt((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y))
end

--- A winding road, which nothing will be allowed to block.
---@param plan rts.Plan
---@param from Cell
---@param to Cell
local function road(plan, from, to)
  local length = math.max(distance(from, to), 1)
  local bend, waves = (math.random() - 0.5) * 0.25, math.random(1, 2)
  for step = 0, math.ceil(length) do
    local along = math.min(step / length, 1)
    local aside = bend * math.sin(along * math.pi * waves) / waves
    local x = from.x + (to.x - from.x) * along - (to.y - from.y) * aside
    local y = from.y + (to.y - from.y) * along + (to.x - from.x) * aside
    local point = { x = math.max(1, math.min(x, plan.size - 2)), y = math.max(1, math.min(y, plan.size - 2)) }
    disc(plan, point, ROAD_WIDTH, prototypes.get "dirt")
  end
end

--- Whether a mine here, and its images, would keep their distance from each other, the halls and the other mines.
---@param plan rts.Plan
---@param cell Cell
---@return boolean
local function has_room(plan, cell)
  for index, image in ipairs(images(plan, cell.x, cell.y)) do
    if index > 1 and distance(image, cell) < MINE_SPACING * 0.6 then return false end
    if distance(image, HALL) < MINE_SPACING then return false end
    for _, mine in ipairs(plan.mines) do
      if distance(image, mine) < MINE_SPACING * 0.8 then return false end
    end
  end
  return true
end

--- Mines worth expanding to: more of them on a larger map.
---@param plan rts.Plan
---@return Cell[]
local function scatter_mines(plan)
  local size, added = plan.size, {}
  local wanted = math.max(math.floor(size * math.sqrt(size) / 80 / plan.turns), 1)
  for _ = 1, wanted * 40 do
    local cell = { x = math.random(5, size - 6), y = math.random(5, size - 6) }
    if #added < wanted and has_room(plan, cell) then
      table.insert(plan.mines, cell)
      table.insert(added, cell)
    end
  end
  return added
end

--- Covers the free cells where a field of noise is highest, until the ground has its share of the map.
---@param plan rts.Plan
---@param ground Prototype
---@param share number A percentage of the map.
---@param grain integer The size of a patch, in cells.
local function cover(plan, ground, share, grain)
  local size, half = plan.size, plan.size / 2
  local height, bins = noise.field(size, grain, plan.turns), {}
  -- One cell from each set of images is enough: the top half of the map, or its top left quarter.
  for y = 0, half - 1 do
    for x = 0, (plan.turns == 4 and half or size) - 1 do
      if not plan.ground[y * size + x] then
        local bin = math.floor(height(x, y) * BINS)
        bins[bin] = bins[bin] or {}
        table.insert(bins[bin], y * size + x)
      end
    end
  end
  local wanted = size * size * share / 100
  for index = 0, size * size - 1 do
    if plan.ground[index] == ground then wanted = wanted - 1 end
  end
  for bin = BINS, 0, -1 do
    for _, index in ipairs(bins[bin] or {}) do
      if wanted <= 0 then return end
      settle(plan, index % size, math.floor(index / size), ground)
      wanted = wanted - plan.turns
    end
  end
end

--- Turns the free cells around water to sand.
---@param plan rts.Plan
local function beaches(plan)
  local size, ground = plan.size, plan.ground
  local water, sand = prototypes.get "water", prototypes.get "sand"
  for index = 0, size * size - 1 do
    if ground[index] == water then
      local x, y = index % size, math.floor(index / size)
      for row = math.max(y - 1, 0), math.min(y + 1, size - 1) do
        for beside = row * size + math.max(x - 1, 0), row * size + math.min(x + 1, size - 1) do
          ground[beside] = ground[beside] or sand
        end
      end
    end
  end
end

--- Keeps open the clearings around halls and mines, and roads from each to the centre, and plants the home woods.
---@param plan rts.Plan
local function lay_out(plan)
  local grass, dirt = prototypes.get "grass", prototypes.get "dirt"
  local centre = { x = (plan.size - 1) / 2, y = (plan.size - 1) / 2 }
  local outlying = scatter_mines(plan)
  disc(plan, { x = HALL.x + 2, y = HALL.y + 2 }, CLEARING + 1, grass)
  for _, mine in ipairs(outlying) do
    disc(plan, mine, MINE_CLEARING + 1, grass)
  end
  disc(plan, { x = 1, y = 1 }, CLEARING + 1, prototypes.get "forest")
  for _, mine in ipairs(HOME_MINES) do
    disc(plan, mine, 3.5, grass)
  end
  road(plan, HALL, centre)
  for _, mine in ipairs(outlying) do
    road(plan, mine, centre)
  end
  for _, mine in ipairs(plan.mines) do
    disc(plan, mine, 2.5, dirt)
  end
  disc(plan, centre, 3, dirt)
end

--- Puts a camp beside each player's most out-of-the-way mine, where no army need pass it.
---@param plan rts.Plan
local function pitch_camps(plan)
  local last = plan.size - 1
  local mine = lists.least({ unpack(plan.mines, #HOME_MINES + 1) }, function(cell)
    local aside = math.abs(cell.x - cell.y)
    return -(plan.turns == 4 and math.min(aside, math.abs(last - cell.x - cell.y)) or aside)
  end)
  if not mine then return end
  -- The mine's road leaves toward the centre, so that side is open.
  local centre = { x = last / 2, y = last / 2 }
  local share = 3.5 / math.max(distance(mine, centre), 3.5)
  local x, y = mine.x + (centre.x - mine.x) * share, mine.y + (centre.y - mine.y) * share
  for _, cell in ipairs(images(plan, math.floor(x + 0.5), math.floor(y + 0.5))) do
    world.spawn("brigand_camp", { x = cell.x, y = cell.y })
  end
end

--- Lays the ground and spawns the mines.
---@param size integer The length of a side, which is rounded down to an even number.
---@param players integer
---@param camps boolean? Whether there are neutral camps.
---@return Cell[] starts Where each hall's top left cell goes.
function landscape.generate(size, players, camps)
  size = size - size % 2
  ---@type rts.Plan
  local plan =
    { size = size, turns = players > 2 and 4 or 2, ground = {}, mines = { HOME_MINES[1], HOME_MINES[2] } }
  lay_out(plan)
  for _, ground in ipairs(prototypes.with "terrain") do
    local share = ground.terrain.share
    if share > 0 then cover(plan, ground, share, 4 + math.floor(share * 0.6)) end
  end
  beaches(plan)

  local grass = prototypes.get "grass"
  terrain.level(size, size, grass)
  for index = 0, size * size - 1 do
    local ground = plan.ground[index]
    if ground and ground ~= grass then terrain.set(index % size, math.floor(index / size), ground) end
  end
  for _, mine in ipairs(plan.mines) do
    for _, cell in ipairs(images(plan, mine.x, mine.y)) do
      world.spawn("gold_mine", { x = cell.x - 1, y = cell.y - 1 })
    end
  end
  if camps then pitch_camps(plan) end
  local starts = images(plan, HALL.x, HALL.y)
  for _, start in ipairs(starts) do
    start.x, start.y = start.x - 1, start.y - 1
  end
  return starts
end

return landscape
