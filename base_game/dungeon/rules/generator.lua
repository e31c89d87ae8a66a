-- Levels made from the seed: a tree of chambers on an uneven lattice, with secret doors as short cuts.
local chance = require "core.rules.chance"
local lists = require "core.rules.lists"
local tiles = require "dungeon.rules.tiles"

local generator = {}
local LATTICE = 6

---@class dungeon.Chamber
---@field column integer
---@field row integer
---@field parent dungeon.Chamber?
---@field depth integer
---@field x integer
---@field y integer
---@field width integer
---@field height integer

---@class dungeon.Draft
---@field config table
---@field level integer
---@field things dungeon.Thing[]
---@field taken table<string, boolean> tiles that hold something, or must be kept clear

---@generic T
---@param list T[]
---@return T?
local function any(list)
  return #list > 0 and list[math.random(#list)] or nil
end

---@param draft dungeon.Draft
---@param stock table[]
---@param budget number?
---@return table?
local function draw(draft, stock, budget)
  local open = lists.filter(stock, function(choice)
    return choice.from <= draft.level and choice.cost <= (budget or math.huge)
  end)
  return chance.weighted(open, function(choice)
    return choice.cost
  end)
end

---@param count integer
---@return dungeon.Chamber[]
local function grow(count)
  local chambers, used = { { column = 3, row = 3, depth = 0 } }, { ["3,3"] = true }
  while #chambers < count do
    -- Growing mostly from the newest chambers makes a long way, and not a clump.
    local parent = chambers[math.max(math.random(#chambers), math.random(#chambers))]
    local side = tiles.SIDES[math.random(4)]
    local column, row = parent.column + side.x, parent.row + side.y
    local inside = math.min(column, row) >= 1 and math.max(column, row) <= LATTICE
    if inside and not used[column .. "," .. row] then
      used[column .. "," .. row] = true
      table.insert(chambers, { column = column, row = row, parent = parent, depth = parent.depth + 1 })
    end
  end
  return chambers
end

---Gives each line of the lattice that is in use a size, and returns their sum with a margin.
---@param chambers dungeon.Chamber[]
---@param line "column"|"row"
---@param start "x"|"y"
---@param extent "width"|"height"
---@return integer
local function measure(chambers, line, start, extent)
  local at = 1
  for index = 1, LATTICE do
    local size, used = math.random(4, extent == "width" and 7 or 6), false
    for _, chamber in ipairs(chambers) do
      if chamber[line] == index then
        chamber[start], chamber[extent], used = at, size, true
      end
    end
    if used then at = at + size end
  end
  return at + 1
end

---@param draft dungeon.Draft
---@param prototype Prototype?
---@param x integer
---@param y integer
local function put(draft, prototype, x, y)
  if not prototype then return end
  table.insert(draft.things, { prototype = prototype, x = x, y = y })
end

---Puts an object down, unless one of its tiles is taken.
---@param draft dungeon.Draft
---@param prototype Prototype?
---@param x integer
---@param y integer
local function claim(draft, prototype, x, y)
  local cells = prototype and tiles.touched(prototype, x, y) or {}
  for _, cell in ipairs(cells) do
    if draft.taken[cell.x .. "," .. cell.y] then return end
  end
  for _, cell in ipairs(cells) do
    draft.taken[cell.x .. "," .. cell.y] = true
  end
  put(draft, prototype, x, y)
end

---Walls off a chamber from the one to its right or below it.
---@param draft dungeon.Draft
---@param a dungeon.Chamber
---@param b dungeon.Chamber
local function divide(draft, a, b)
  local edge = a.row == b.row and "right" or "bottom"
  ---@param walls Prototype[]
  ---@return Prototype?
  local function fitting(walls)
    return any(lists.filter(walls, function(wall)
      return wall.wall.edge == edge
    end))
  end
  local joined, config = a.parent == b or b.parent == a, draft.config
  local door = joined and fitting(config.doors) or math.random(2) == 1 and fitting(config.secret_doors)
  local length = edge == "right" and a.height or a.width
  local gap = (door or joined) and math.random(length - 2)
  for i = 0, length - 1 do
    local x = edge == "right" and b.x - 1 or a.x + i
    local y = edge == "right" and a.y + i or b.y - 1
    if i ~= gap then
      put(draft, fitting(config.walls), x, y)
    elseif door then
      claim(draft, door, x, y)
    end
  end
end

---Furniture keeps to the corners and traps to the middle, so neither can shut a chamber.
---@param draft dungeon.Draft
---@param chamber dungeon.Chamber
local function furnish(draft, chamber)
  local config = draft.config
  for _ = 1, math.random(1, 2) do
    local piece = draw(draft, config.furniture)
    if piece then
      local cells = tiles.touched(piece.what, 0, 0)
      local spare_x, spare_y = chamber.width - 1 - cells[#cells].x, chamber.height - 1 - cells[#cells].y
      claim(
        draft,
        piece.what,
        chamber.x + spare_x * math.random(0, 1),
        chamber.y + spare_y * math.random(0, 1)
      )
    end
  end
  if not chamber.parent then return end
  local trap = math.random(3) == 1 and draw(draft, config.traps)
  if trap then
    claim(
      draft,
      trap.what,
      chamber.x + math.random(chamber.width - 2),
      chamber.y + math.random(chamber.height - 2)
    )
  end
  local budget = (config.danger + config.danger_per_level * draft.level) * (0.5 + math.random())
  for _ = 1, chamber.width do
    local monster = draw(draft, config.monsters, budget)
    if not monster then break end
    budget = budget - monster.cost
    local x, y = math.random(0, chamber.width - 1), math.random(0, chamber.height - 1)
    claim(draft, monster.what, chamber.x + x, chamber.y + y)
  end
end

---@param prototype Prototype
---@param level integer the level's number, which sets its size and danger
---@return dungeon.Layout
function generator.make(prototype, level)
  local config = prototype.generator
  local draft = { config = config, level = level, things = {}, taken = {} }
  local chambers = grow(math.min(config.chambers + level - 1, config.most_chambers))
  local width, height = measure(chambers, "column", "x", "width"), measure(chambers, "row", "y", "height")
  local deepest = chambers[1]
  for _, chamber in ipairs(chambers) do
    local floor = draw(draft, config.floors)
    for i = 0, chamber.width * chamber.height - 1 do
      put(
        draft,
        floor and floor.what,
        chamber.x + i % chamber.width,
        chamber.y + math.floor(i / chamber.width)
      )
    end
    for _, other in ipairs(chambers) do
      local across, down = other.column - chamber.column, other.row - chamber.row
      if across + down == 1 and across * down == 0 then divide(draft, chamber, other) end
    end
    if chamber.depth > deepest.depth then deepest = chamber end
  end
  claim(draft, config.arrival, chambers[1].x + 2, chambers[1].y + 2)
  claim(draft, config.exit, deepest.x + 2, deepest.y + 2)
  for _, chamber in ipairs(chambers) do
    furnish(draft, chamber)
  end
  return { width = width, height = height, things = draft.things }
end

return generator
