-- Settlers work the machines, go home when it is dark, eat at dawn, and raise the lighthouse.
local island = require "colony.rules.island"
local works = require "colony.rules.works"

local NAMES = ("Ada Bram Cora Dov Edda Finn Greta Hob Ines Jory Kit Lena Milo Nessa Odo Pia Rolf"):split " "
local LAMPS, NEAR, saved = query { with = trait "lamp" { config = { radius = 4 } } }, 1.6, island.saved

--- Whoever worked there takes the job that this settler leaves.
---@type fun(player: Entity?, args: { settler: Entity, machine: Entity })
local function assign(_, args)
  local other, left = args.machine.machine.worker, args.settler.settler.job
  if other then other.settler.job = left end
  if left then left.machine.worker = other end
  args.settler.settler.job, args.machine.machine.worker = args.machine, args.settler
end

trait "settler" {
  state = {
    name = "",
    knack = field.prototype(),
    hungry = false,
    job = field.entity(),
    goal = field.entity(),
  },
  every = 5,
  tick = function(self)
    local own = self.settler
    if own.job and not own.job:alive() then own.job = nil end
    for _, machine in ipairs(own.job and {} or world.all "machine") do
      if not (own.job or machine.machine.worker) then assign(nil, { settler = self, machine = machine }) end
    end
    local lamp = own.job and own.job:nearest(LAMPS, 20)
    local can_see = world.tick() % island.DAY < island.DUSK
      or lamp and lamp:distance(own.job) <= lamp.lamp.radius
    local goal = can_see and own.job or saved.lighthouse
    if goal ~= own.goal or not self:moving() and self:distance(goal) > NEAR then
      self:move_to(goal, { within = 1.1 })
    end
    own.goal, self.look.animation = goal, not self:moving() and goal.machine and goal.look.animation or nil
  end,
}

on("pace", function(pace, entity)
  local own = entity.settler
  if own.goal ~= own.job or entity:distance(own.job) > NEAR then return end
  pace.speed = (own.knack == own.job.prototype and 2 or 1) / (own.hungry and 2 or 1)
end)

---@param count any how many come; at the start, four
local function welcome(count)
  local crafts, x, y = prototypes.with "machine", saved.lighthouse:cell()
  for number = #world.all "settler", #world.all "settler" + (tonumber(count) or 4) - 1 do
    local own =
      { name = NAMES[(world.seed() + 5 * number) % #NAMES + 1], knack = crafts[math.random(#crafts)] }
    world.spawn("settler", { x = x + number % 3, y = y + 3, team = number % 8 + 1, settler = own })
  end
end
on("started", welcome)

local function dawn()
  if world.tick() % island.DAY ~= 0 then return end
  if world.tick() >= world.setup().days * island.DAY then return world.finish { result = "lost" } end
  local all_ate = saved.stores.fish >= #world.all "settler"
  for _, entity in ipairs(world.all "settler") do
    entity.settler.hungry, saved.stores.fish = saved.stores.fish == 0, math.max(saved.stores.fish - 1, 0)
  end
  welcome(all_ate and 1 or 0)
  cue("dawn", 0, 0, { all_ate = all_ate })
end
system "dawn" { run = dawn }

command "raise" {
  check = function()
    if world.outcome() then return "over", "The ship has passed." end
    return island.check_cost(saved.lighthouse.lighthouse.storeys[saved.lighthouse.lighthouse.built + 1])
  end,
  apply = function()
    local tower = saved.lighthouse.lighthouse
    tower.built = tower.built + 1
    island.store(tower.storeys[tower.built], -1)
    cue("cheer", saved.lighthouse:cell())
    if tower.built < #tower.storeys then return welcome(2) end
    world.finish { result = "won", day = math.floor(world.tick() / island.DAY) + 1 }
  end,
}

local SETTLER = field.entity { with = "settler", required = true }
command "assign" { args = { settler = SETTLER, machine = works.MACHINE }, apply = assign }
command "rename" {
  args = { settler = SETTLER, name = "" },
  check = function(_, args)
    local fits = (utf8.len(args.name) or math.huge) <= 16 and args.name:find "%S" and not args.name:find "%c"
    if not fits then return "name", "A name has from 1 to 16 letters." end
  end,
  apply = function(_, args)
    args.settler.settler.name = args.name
  end,
}
