-- Walls and gates. A gate is open or shut to everyone alike, so all walkers can share one navigation.

local checks = require "rts.rules.checks"
local footprint = require "rts.rules.footprint"
local presence = require "core.rules.presence"
local targeting = require "rts.rules.targeting"
local terrain = require "rts.rules.terrain"

local gates = {}

local WALKERS = query { with = "unit", without = { "flying", "ship" }, team = "other" }
local WALLS = query { with = { "wall", "health" }, team = "other", visible = true }
local GATES = query { with = { "gate", "health" }, team = "other", visible = true }
local ANY_WALL = query { with = "wall" }

--- How near an enemy makes a gate shut, and how far attackers go for a gate or a wall, in cells.
local ALARM, TO_A_GATE, TO_A_WALL = 5, 6, 10

gates.MODES = { "auto", "open", "shut" }

local saved = state { barred = {} }

trait "wall" {
  doc = "A building that only stands in the way. It is not attacked unbidden, and keeps nobody in the match.",
}

trait "gate" {
  doc = "A wall that can be walked through while it is open.",
  state = {
    mode = field.choice { "auto", of = gates.MODES, doc = 'On "auto" it is open unless an enemy is near.' },
    shut = field.boolean { false, doc = "Whether it is shut now." },
  },
}

---@param gate Entity
---@param mode "auto"|"open"|"shut"
function gates.set(gate, mode)
  if gate.gate then gate.gate.mode = mode end
end

--- An enemy in the gateway holds it open.
---@param gate Entity
---@return boolean
local function should_be_shut(gate)
  local mode = gate.gate.mode
  if gate.site or mode == "open" then return false end
  local foe = gate:nearest(WALKERS, ALARM)
  if not foe then return mode == "shut" end
  return gate.gate.shut or gate:distance(foe) > 0.5
end

--- Turns a gate's sprite to the line of the wall that it stands in.
---@param gate Entity
local function show(gate)
  local look, x, y = gate.look, gate:cell()
  if not look or gate.site then return end
  local along_y = #world.at(x, y - 1, ANY_WALL) + #world.at(x, y + 1, ANY_WALL)
    > #world.at(x - 1, y, ANY_WALL) + #world.at(x + 1, y, ANY_WALL)
  local animation = (gate.gate.shut and "shut" or "open") .. (along_y and "_y" or "_x")
  if look.animation ~= animation then look.animation = animation end
end

---@param gate Entity
---@param barred table<integer, Cell> Gains its cells if it is shut.
local function mind(gate, barred)
  local shut, left, top = should_be_shut(gate), gate:cell()
  if shut ~= gate.gate.shut then
    gate.gate.shut = shut
    cue("gate", left, top)
  end
  show(gate)
  if not shut then return end
  local width, height = footprint.size(gate)
  for y = top, top + height - 1 do
    for x = left, left + width - 1 do
      if grid.contains(x, y) then barred[y * grid.size() + x] = { x = x, y = y } end
    end
  end
end

-- The bars are worked out afresh from the gates that stand, so none outlasts its gate, whatever became of that.
system "gates" {
  before = "movement",
  every = 3,
  run = function()
    local all = world.all "gate"
    if #all == 0 and next(saved.barred) == nil then return end
    local barred = {}
    for _, gate in ipairs(all) do
      if presence.on_board(gate, "gate") then mind(gate, barred) end
    end
    for key, cell in pairs(saved.barred) do
      if not barred[key] and grid.contains(cell.x, cell.y) then
        grid.set(terrain.BARRED, cell.x, cell.y, 0)
      end
    end
    for _, cell in pairs(barred) do
      grid.set(terrain.BARRED, cell.x, cell.y, 1)
    end
    saved.barred = barred
  end,
}

--- Whether a walker has no way to a place, and would have one if nothing were built.
---@param entity Entity
---@param place { x: number?, y: number? }
---@return boolean
function gates.shut_out(entity, place)
  if not terrain.walks(entity) then return false end
  local x, y = entity:cell()
  local to_x, to_y = grid.nearest_open(terrain.WAYS, place.x or x, place.y or y)
  return to_x ~= nil
    and not grid.reachable(terrain.WAYS, x, y, to_x, to_y)
    and grid.reachable(terrain.LAND, x, y, to_x, to_y)
end

--- What a fighter who has got as far as it can toward a place should break to get further: a gate before a wall.
---@param entity Entity
---@param place { x: number?, y: number? }
---@return Entity?
function gates.in_the_way(entity, place)
  if not (entity.weapon and entity.team and gates.shut_out(entity, place)) then return nil end
  local standing = targeting.filter(entity, nil, function(wall)
    return not wall.gate or wall.gate.shut
  end)
  return entity:nearest(GATES, TO_A_GATE, standing) or entity:nearest(WALLS, TO_A_WALL, standing)
end

command "gate" {
  doc = "Open a gate, shut it, or leave it to shut while an enemy is near.",
  args = {
    building = field.entity { with = "gate", required = true, doc = "The gate." },
    mode = field.choice { "auto", of = gates.MODES, doc = "What it is to do." },
  },
  check = function(player, args)
    return checks.building(player, args.building)
  end,
  apply = function(_, args)
    gates.set(args.building, args.mode)
  end,
}

return gates
