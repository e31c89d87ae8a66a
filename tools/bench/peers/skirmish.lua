local N, TICKS, seed = 10000, 100, 1 -- the benchmark replaces this line
-- The skirmish mod's battle as one would write it for LuaJIT alone: plain tables, and a grid of buckets for each team.

local floor = math.floor
local SIDE, RADIUS, CELL = floor(2 * math.sqrt(N)), 6, 3
local COLS = floor(SIDE / CELL) + 1
local buckets = { {}, {} }
for team = 1, 2 do
  for i = 1, COLS * COLS do
    buckets[team][i] = {}
  end
end

---@return integer
local function coordinate()
  seed = seed * 16807 % 2147483647
  return seed % SIDE
end

---@param u table
---@param x number
---@param y number
local function place(u, x, y)
  u.x, u.y = x, y
  local new = buckets[u.team][floor(y / CELL) * COLS + floor(x / CELL) + 1]
  local old = u.bucket
  if new == old then return end
  if old then
    local last = old[#old]
    old[u.slot], last.slot = last, u.slot
    old[#old] = nil
  end
  new[#new + 1] = u
  u.bucket, u.slot = new, #new
end

---@param u table
---@return table?
local function nearest(u)
  local grid, x, y = buckets[3 - u.team], u.x, u.y
  local cx, cy = floor(x / CELL), floor(y / CELL)
  local best, best_d = nil, RADIUS * RADIUS
  for ring = 1, 2 do
    for by = math.max(cy - ring, 0), math.min(cy + ring, COLS - 1) do
      for bx = math.max(cx - ring, 0), math.min(cx + ring, COLS - 1) do
        local bucket = grid[by * COLS + bx + 1]
        for i = 1, #bucket do
          local o = bucket[i]
          local dx, dy = o.x - x, o.y - y
          local d = dx * dx + dy * dy
          if d < best_d or (d == best_d and (not best or o.id < best.id)) then
            best, best_d = o, d
          end
        end
      end
    end
    if best_d < CELL * CELL then break end
  end
  return best
end

---@param v number
---@return integer
local function sign(v)
  return v > 0 and 1 or v < 0 and -1 or 0
end

local units, kills = {}, 0
for i = 1, N do
  units[i] = { id = i, team = i % 2 + 1, hp = 3, cooldown = 0 }
  local x = coordinate()
  place(units[i], x, coordinate())
end

local started = os.clock()
for _ = 1, TICKS do
  for i = 1, N do
    local u = units[i]
    if u.cooldown > 0 then u.cooldown = u.cooldown - 1 end
    local foe = nearest(u)
    if foe then
      local dx, dy = foe.x - u.x, foe.y - u.y
      if dx * dx + dy * dy > 2.25 then
        place(u, u.x + 0.25 * sign(dx), u.y + 0.25 * sign(dy))
      elseif u.cooldown == 0 then
        u.cooldown, foe.hp = 5, foe.hp - 1
        if foe.hp == 0 then
          kills, foe.hp = kills + 1, 3
          local x = coordinate()
          place(foe, x, coordinate())
        end
      end
    end
  end
end
print(("%d %f"):format(kills, os.clock() - started))
