-- Belts and machines, and the commands that build and fill them.
local island = require "colony.rules.island"

local WAYS, HOPPER, STEP = { { 1, 0 }, { 0, 1 }, { -1, 0 }, { 0, -1 } }, 4, 5
local BUILDINGS, LIGHTHOUSE = query { with = "building" }, query { with = "lighthouse" }
local works = { WAYS = WAYS }

trait "building" { config = { title = "", about = "", cost = field.map(), on = field.prototype() } }
trait "belt" { config = { reach = 1, splits = false }, state = { way = 1, load = field.entity(), turn = 0 } }
trait "machine" {
  config = { makes = field.prototype(), needs = field.list { of = field.prototype() }, seconds = 4 },
  state = { hopper = field.map(), progress = 0, turn = 0, worker = field.entity() },
}
event "pace" { doc = "Asks a settler how fast they work.", fields = { speed = 0 } }
on(event "delivered" {}, function(_, load)
  load:despawn()
end)

--- What stands in a cell, or so many cells from it along a way; and that cell.
---@type fun(x: integer, y: integer, way?: integer, reach?: integer): Entity?, integer, integer
function works.at(x, y, way, reach)
  x, y = x + WAYS[way or 1][1] * (reach or 0), y + WAYS[way or 1][2] * (reach or 0)
  return world.at(x, y, BUILDINGS)[1] or world.at(x, y, LIGHTHOUSE)[1], x, y
end

--- Whether a good that travels this way can go into something.
---@type fun(target: Entity, good: Prototype, way: integer): any
local function takes(target, good, way)
  if target.belt then return not target.belt.load and math.abs(target.belt.way - way) ~= 2 end
  if not target.machine then return target.lighthouse end
  return table.find(target.machine.needs, good) and (target.machine.hopper[good] or 0) < HOPPER
end

--- Passes a good on by each open way in turn. Belts ahead move first, so that a full line moves as one.
---@type fun(from: Entity, waiting: table<integer, any>): boolean?
local function pass(from, waiting)
  local belt, own, x, y = from.belt, from.belt or from.machine, from:cell()
  local good, ways = belt and belt.load.prototype or own.makes, belt and { belt.way } or { 1, 2, 3, 4 }
  if belt and belt.splits then ways = { belt.way, belt.way % 4 + 1, (belt.way + 2) % 4 + 1 } end
  waiting[from.id] = false
  for try = own.turn + 1, own.turn + #ways do
    local way = ways[try % #ways + 1]
    local target, to_x, to_y = works.at(x, y, way, belt and belt.reach or 1)
    if target and waiting[target.id] then pass(target, waiting) end
    if target and takes(target, good, way) then
      local load = belt and belt.load or world.spawn(good, { x = x, y = y })
      load:set_position(to_x, to_y)
      if belt then belt.load = nil end
      if target.belt then target.belt.load = load end
      if target.machine then target.machine.hopper[good] = (target.machine.hopper[good] or 0) + 1 end
      if target.lighthouse then island.store({ [good.short] = 1 }, 1) end
      if not target.belt then load:after(STEP, "delivered") end
      own.turn = try % #ways
      return true
    end
  end
end

---@type fun(entity: Entity): Prototype? the first of its needs that a machine has run out of
function works.lacks(entity)
  for _, good in ipairs(entity.machine.needs) do
    if (entity.machine.hopper[good] or 0) == 0 then return good end
  end
end

local function run()
  local belts, waiting = world.all "belt", {}
  for _, entity in ipairs(belts) do
    waiting[entity.id] = entity.belt.load
  end
  for _, entity in ipairs(belts) do
    if waiting[entity.id] then pass(entity, waiting) end
  end
  for _, entity in ipairs(world.all "machine") do
    local machine = entity.machine
    local can_work = machine.worker and machine.progress < machine.seconds and not works.lacks(entity)
    local done = can_work and ask("pace", {}, machine.worker).speed * STEP / world.ticks(1) or 0
    machine.progress, entity.look.animation = machine.progress + done, done > 0 and "work" or nil
    if machine.progress >= machine.seconds and pass(entity, waiting) then
      machine.progress = 0
      for _, good in ipairs(machine.needs) do
        machine.hopper[good] = machine.hopper[good] - 1
      end
    end
  end
end
system "works" { every = STEP, run = run }

local WHERE = { trees = "Build it on trees.", rocks = "Build it on rocks.", beach = "Build it on the beach." }

--- Refuses a place for a building. A belt may replace another.
---@type fun(kind: Prototype, x: integer, y: integer): string?, string?
function works.check_site(kind, x, y)
  local there, on, deposit = works.at(x, y), kind.building.on, grid.get("deposit", x, y)
  if there and not (there.belt and kind.belt) or deposit and not on then return "taken", "That is taken." end
  if not grid.open("walk", x, y) then return "water", "That is the sea." end
  if on and on ~= (deposit or grid.get("ground", x, y)) then return "ground", WHERE[on.short] end
end

---@type fun(player: Entity?, args: { building: Entity })
local function salvage(_, args)
  if args.building.belt and args.building.belt.load then args.building.belt.load:despawn() end
  island.store(args.building.building.cost, 1)
  args.building:despawn()
end
command "salvage" { args = { building = field.entity { with = "building", required = true } }, apply = salvage }

local CELL, KIND = field.integer { 0 }, field.prototype { with = "building", required = true }
command "build" {
  args = { kind = KIND, x = CELL, y = CELL, way = field.integer { 1, min = 1, max = 4 } },
  check = function(_, args)
    if works.check_site(args.kind, args.x, args.y) then return works.check_site(args.kind, args.x, args.y) end
    return island.check_cost(args.kind.building.cost)
  end,
  apply = function(player, args)
    if works.at(args.x, args.y) then salvage(player, { building = works.at(args.x, args.y) }) end
    island.store(args.kind.building.cost, -1)
    local built = world.spawn(args.kind, { x = args.x, y = args.y })
    if not built.belt then return cue("dust", args.x, args.y) end
    built.belt.way, built.look.rotation = args.way, (args.way - 1) * math.pi / 2
  end,
}

works.MACHINE = field.entity { with = "machine", required = true }
command "feed" {
  args = { machine = works.MACHINE, good = field.prototype { with = "good", required = true } },
  check = function(_, args)
    if not takes(args.machine, args.good, 1) then return "unwanted", "It has no room or use for that." end
    return island.check_cost { [args.good.short] = 1 }
  end,
  apply = function(_, args)
    local hopper, stores, name = args.machine.machine.hopper, island.saved.stores, args.good.short
    local count = math.min(HOPPER - (hopper[args.good] or 0), stores[name])
    hopper[args.good], stores[name] = (hopper[args.good] or 0) + count, stores[name] - count
  end,
}

return works
