local UNITS, TICKS = 10000, 100 -- the benchmark replaces this line
-- The skirmish mod's battle as one would write it for LuaJIT alone, with a grid of buckets.

local SIGHT, REACH, SPEED, RELOAD, TOUGHNESS = 6, 1.5, 0.25, 5, 3
local side, seed, kills = math.floor(2 * math.sqrt(UNITS)), 1, 0
local columns = math.floor(side / SIGHT) + 3
local units, buckets = {}, {}
for index = 0, columns * columns - 1 do
  buckets[index] = {}
end

---@return integer
local function coordinate()
  seed = seed * 16807 % 2147483647
  return seed % side
end

---@param v number
---@return integer
local function sign(v)
  return v > 0 and 1 or v < 0 and -1 or 0
end

---@param unit table
---@param x number
---@param y number
local function place(unit, x, y)
  local index = (math.floor(y / SIGHT) + 1) * columns + math.floor(x / SIGHT) + 1
  unit.x, unit.y = x, y
  if index == unit.bucket then return end
  local old, new = buckets[unit.bucket], buckets[index]
  if old then
    local last = old[#old]
    old[unit.slot], last.slot = last, unit.slot
    old[#old] = nil
  end
  unit.bucket, unit.slot, new[#new + 1] = index, #new + 1, unit
end

---@param unit table
---@return table?
local function nearest_foe(unit)
  local best, least = nil, SIGHT * SIGHT
  for row = unit.bucket - columns, unit.bucket + columns, columns do
    for index = row - 1, row + 1 do
      local bucket = buckets[index]
      for slot = 1, #bucket do
        local other = bucket[slot]
        if other.team ~= unit.team then
          local dx, dy = other.x - unit.x, other.y - unit.y
          local distance = dx * dx + dy * dy
          if distance < least or distance == least and (not best or other.id < best.id) then
            best, least = other, distance
          end
        end
      end
    end
  end
  return best
end

for id = 1, UNITS do
  local x = coordinate()
  units[id] = { id = id, team = id % 2 + 1, wounds = 0, cooldown = 0, bucket = -1, slot = 0, x = 0, y = 0 }
  place(units[id], x, coordinate())
end

local started = os.clock()
for _ = 1, TICKS do
  for id = 1, UNITS do
    local unit = units[id]
    if unit.cooldown > 0 then unit.cooldown = unit.cooldown - 1 end
    local foe = nearest_foe(unit)
    if foe then
      local dx, dy = foe.x - unit.x, foe.y - unit.y
      if dx * dx + dy * dy > REACH * REACH then
        place(unit, unit.x + SPEED * sign(dx), unit.y + SPEED * sign(dy))
      elseif unit.cooldown == 0 then
        unit.cooldown, foe.wounds = RELOAD, foe.wounds + 1
        if foe.wounds == TOUGHNESS then
          foe.wounds, kills = 0, kills + 1
          local x = coordinate()
          place(foe, x, coordinate())
        end
      end
    end
  end
end
print(kills .. " " .. os.clock() - started)
