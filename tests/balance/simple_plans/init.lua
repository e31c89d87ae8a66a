-- Every plan here is a few gold mines, and then one kind of storey again and again. Spikes take the gold that is left.

local lists = require "core.rules.lists"

local TOP = 14
local MINES = { 1, 3, 8 }

-- The ground floor's columns, from the middle outward.
local COLUMNS = { 0, -1, 1, -2, 2, -3, 3, -4, 4, -5, 5, -6, 6 }

local LIKES = {
  "barbed_arrows",
  "cut_crystals",
  "narrow_nozzles",
  "tempered_spikes",
  "silver_basins",
  "true_names",
  "flame_wall",
  "meteor",
  "lightning",
  "blizzard",
  "phoenix_feather",
  "whetstone",
  "headsmans_axe",
  "treadwheel",
}

---@param name string?
---@return string?
local function of_tower(name)
  return name and "tower:" .. name
end

---Adds to a plan's wishes.
---@class simple_plans.Writer
---@field wishes table[]
---@field next_column integer
local Writer = {}

---@param name string
---@param x integer
---@param y integer
function Writer:build(name, x, y)
  table.insert(self.wishes, { build = of_tower(name), x = x, y = y })
end

---@param wish table
function Writer:wish(wish)
  wish.fit, wish.study = of_tower(wish.fit), of_tower(wish.study)
  table.insert(self.wishes, wish)
end

---Widens the ground floor by a room.
---@param name string
---@return integer? x
function Writer:widen(name)
  local x = COLUMNS[self.next_column]
  self.next_column = self.next_column + 1
  if x then self:build(name, x, 0) end
  return x
end

---@param name string
---@param subject string?
---@return fun(plan: simple_plans.Writer, y: integer)
local function turrets(name, subject)
  return function(plan, y)
    if subject then plan:wish { study = subject } end
    if y > 1 then plan:build("turret", 0, y) end
    if y > 1 then plan:build(name, 0, y) end
    if y > 2 then plan:widen "moonwell" end
  end
end

---@param way string
---@param mixed boolean? Every second storey is a storm turret.
---@return fun(plan: simple_plans.Writer, y: integer)
local function slots(way, mixed)
  return function(plan, y)
    if y == 1 then return plan:build("barracks", 0, 1) end
    if mixed and y % 2 == 1 then return turrets("storm_turret", "crystals")(plan, y) end
    if y > (mixed and 8 or 6) then return end
    local crew = 4 * (mixed and y / 2 or y - 1)
    plan:build("slot", 0, y)
    plan:wish { build = of_tower(y == 2 and "stair" or way), y = 1, up_to = y }
    plan:wish { soldiers = math.min(crew - 2, 10), y = 1 }
    plan:wish { fit = "gallery", y = y }
    if crew > 4 then plan:wish { fit = "bunks", y = 1 } end
    plan:wish { soldiers = math.min(crew, 10), y = 1 }
    if crew <= 10 then return end
    plan:build("spire", 1, 0)
    plan:build("barracks", 1, 1)
    if crew > 15 then plan:wish { fit = "bunks", x = 1, y = 1 } end
    plan:wish { soldiers = crew - 10, x = 1, y = 1 }
  end
end

---@type table<string, fun(plan: simple_plans.Writer, y: integer)>
local STOREYS = {
  turrets = turrets "turret",
  flames = turrets("flame_turret", "crystals"),
  storms = turrets("storm_turret", "crystals"),
  stairs = slots "stair",
  elevator = slots "elevator",
  slots_and_storms = slots("elevator", true),
}

function STOREYS.spiked_mines(plan, y)
  plan:build("gold_mine", 0, y)
  plan:wish { fit = "spikes", y = y }
end

function STOREYS.spikes(plan, y)
  plan:wish { fit = "spikes", y = y, level = 2 }
end

function STOREYS.murder_holes(plan, y)
  plan:wish { study = "fortification" }
  if y == 2 or y % 4 == 1 and y > 1 then return plan:build("turret", 0, y) end
  plan:wish { build = of_tower "spire", x = -1, up_to = y }
  if y > 2 then plan:build("murder_hole", -1, y) end
end

function STOREYS.sorcery(plan, y)
  plan:wish { study = "pyromancy" }
  plan:wish { fit = "spikes", y = y }
  plan:widen "moonwell"
end

function STOREYS.ground_slots(plan, y)
  local x = y % 2 == 1 and plan:widen "barracks"
  local beside = x and plan:widen "slot"
  if not beside then return end
  plan:wish { soldiers = 2, x = x }
  plan:wish { fit = "gallery", x = beside }
  plan:wish { soldiers = 4, x = x }
end

function STOREYS.ballistas(plan, y)
  plan:wish { study = "engineering" }
  if y == 1 then return plan:build("workshop", 0, 1) end
  if y % 4 == 2 then return plan:build("turret", 0, y) end
  -- Three workshops house the nine engineers.
  local crew = y - 1 - math.floor((y + 2) / 4)
  if crew > 9 then return end
  local x = COLUMNS[math.ceil(crew / 3)]
  plan:build("spire", x, 0)
  plan:build("workshop", x, 1)
  plan:build("ballista", 0, y)
  plan:wish { build = of_tower "elevator", y = 1, up_to = y }
  plan:wish { soldiers = (crew - 1) % 3 + 1, x = x, y = 1 }
end

function STOREYS.steam(plan, y)
  plan:wish { study = "steamworks" }
  if y == 1 then return plan:wish { fit = "spikes" } end
  if y == 2 then
    plan:build("boiler", 0, 1)
    return plan:build("pipe", 0, 0)
  end
  plan:build("turret", 0, y)
  plan:build("steam_turret", 0, y)
  plan:build("pipe", 0, y - 1)
  plan:wish { fit = "bellows", y = 1, level = math.min(y - 2, 2) }
  local x = ({ [5] = 1, [6] = -1 })[y]
  if x then
    plan:build("spire", x, 0)
    plan:build("boiler", x, 1)
    plan:build("pipe", x, 0)
    plan:wish { fit = "bellows", x = x, y = 1, level = 2 }
  end
  if y > 4 then plan:widen "moonwell" end
end

local names = {}

for name, storey in pairs(STOREYS) do
  for _, mines in ipairs(MINES) do
    local plan = setmetatable({ wishes = {}, next_column = 1 }, { __index = Writer })
    for y = 1, TOP do
      -- One more mine with each storey, so that the first waves are not met with mines alone.
      if y <= mines then plan:widen "gold_mine" end
      plan:build("spire", 0, y)
      storey(plan, y)
    end
    for level = 1, 3 do
      plan:wish { fit = "spikes", up_to = TOP, level = level }
    end
    names[#names + 1] = ("%s_%d"):format(name, mines)
    prototype(names[#names]) {
      info = { name = name },
      plan = { wishes = plan.wishes, likes = lists.map(LIKES, of_tower) },
    }
  end
end

return names
