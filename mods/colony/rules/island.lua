-- The island, its clock, and the stores that pay for everything.
local saved = state { stores = { plank = 20, fish = 8 }, lighthouse = false }
local island = { DAY = 1000, DUSK = 700, saved = saved }
local MIDDLE_X, MIDDLE_Y = 15, 11

layer "ground" { holds = "prototypes" }
layer "deposit" { holds = "prototypes" }
navigation "walk" { blocked_by = layer "blocked" {}, directions = 8 }
trait "good" { doc = "Travels on belts.", config = { title = "" } }
trait "lighthouse" { config = { storeys = field.list { of = field.map() } }, state = { built = 0 } }

--- Refuses a command that costs more than the stores hold.
---@param cost table<string, integer>
---@return string?, string?
function island.check_cost(cost)
  for good, count in pairs(cost) do
    if (saved.stores[good] or 0) < count then return "poor", "The stores have too little." end
  end
end

---@type fun(goods: table<string, integer>, times: integer)
function island.store(goods, times)
  for good, count in pairs(goods) do
    saved.stores[good] = (saved.stores[good] or 0) + times * count
  end
end

--- A wavy oval with a beach, and a ring of woods and rocks around the lighthouse.
local function start()
  local turn = math.random() * 2 * math.pi
  grid.resize(2 * MIDDLE_X + 1, 2 * MIDDLE_Y + 1)
  for y = 0, 2 * MIDDLE_Y do
    for x = 0, 2 * MIDDLE_X do
      local across, down = x / MIDDLE_X - 1, y / MIDDLE_Y - 1
      local out = math.sqrt(across ^ 2 + down ^ 2) + 0.05 * math.sin(3 * math.atan2(down, across) + 5 * turn)
      grid.set("ground", x, y, out < 0.8 and "grass" or out < 0.94 and "beach" or "water")
      grid.set("blocked", x, y, out < 0.94 and 0 or 1)
    end
  end
  for index = 1, 48 do
    local angle, kind = turn + index * math.pi / 3, index % 3 == 0 and "rocks" or "trees"
    local x, y = MIDDLE_X * (1 + 0.6 * math.cos(angle)), MIDDLE_Y * (1 + 0.6 * math.sin(angle))
    grid.set("deposit", math.round(x) + math.random(-1, 1), math.round(y) + math.random(-1, 1), kind)
  end
  saved.lighthouse = world.spawn("lighthouse", { x = MIDDLE_X - 1, y = MIDDLE_Y - 1 })
end

local DAYS = field.integer { 12, min = 6, max = 30, doc = "Days until the last ship passes." }
game { title = "Last Light", tick_rate = 10, setup = { days = DAYS }, start = start }

return island
