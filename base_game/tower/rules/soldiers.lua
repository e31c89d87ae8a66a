-- Soldiers in a wave: they walk from barracks to slot, queue for the stairs, and shoot in volleys.

local corridors = require "tower.rules.corridors"
local garrison = require "tower.rules.garrison"
local info = require "core.rules.info"
local lists = require "core.rules.lists"
local log = require "core.rules.log"
local pieces = require "tower.rules.pieces"
local presence = require "core.rules.presence"
local run = require "tower.rules.run"
local site = require "tower.rules.site"
local walker = require "tower.rules.walker"
local weapons = require "tower.rules.weapons"

local LEANS = { -0.125, 0.125, -0.3125, 0.3125 }

-- For each flight of stairs, by its lower cell, those who want it. The first may climb.
local saved = state { queues = {} }

local soldiers = {}

---@param slot Entity
---@return Entity[] soldiers Those who have arrived.
function soldiers.present(slot)
  return lists.filter(world.all "soldier", function(other)
    return other.soldier.posted and other.soldier.slot == slot and not other:suspended()
  end)
end

---@param self Entity
local function leave_queue(self)
  local flight = self.soldier.queue
  if flight then lists.remove(saved.queues[flight], self) end
  self.soldier.queue = nil
end

---@param self Entity
---@param flight integer
---@return boolean first
local function join_queue(self, flight)
  if self.soldier.queue ~= flight then
    leave_queue(self)
    self.soldier.queue, saved.queues[flight] = flight, saved.queues[flight] or {}
    table.insert(saved.queues[flight], self)
  end
  local queue = saved.queues[flight]
  -- One who has stopped being a soldier had no chance to leave.
  while not (presence.on_board(queue[1], "soldier") and queue[1].soldier.queue == flight) do
    local gone = table.remove(queue, 1)
    if gone.soldier and gone:alive() and gone.soldier.queue == flight then gone.soldier.queue = nil end
  end
  return queue[1] == self
end

---@param self Entity
---@param animation string?
---@param face_x integer?
local function pose(self, animation, face_x)
  local look = self.look
  if not look then return end
  look.animation = animation
  if face_x then
    look.face_x, look.face_y = face_x, 0
  end
end

---@param route Cell[] It begins with a ride in an elevator.
---@return integer row
local function end_of_ride(route)
  local last = 2
  while
    route[last + 1]
    and route[last + 1].x == route[1].x
    and corridors.by_elevator(route[1].x, route[last].y, route[last + 1].y)
  do
    last = last + 1
  end
  return route[last].y
end

---@param self Entity
local function set_off(self)
  local x, y = self:cell()
  local route = self.soldier.slot and corridors.route(self, self.soldier.slot)
  local ahead = route and route[2]
  if route and ahead and ahead.y ~= y and corridors.by_elevator(x, y, ahead.y) then
    leave_queue(self)
    self.soldier.floor = end_of_ride(route)
    return pose(self, nil)
  elseif ahead and ahead.y ~= y then
    local first = join_queue(self, math.min(y, ahead.y) * site.WIDTH + x)
    pose(self, first and "climb" or nil)
    if first then walker.step(self, ahead) end
    return
  end
  leave_queue(self)
  self.soldier.posted, self.soldier.stranded = route ~= nil and not ahead, not route
  pose(
    self,
    ahead and "walk" or route and "aim" or nil,
    ahead and ahead.x - x or self.walker.lean < 0 and -1 or 1
  )
  if ahead then walker.step(self, ahead) end
end

trait "soldier" {
  doc = "Is recruited in a barracks, and mans a slot. It also needs `walker`.",
  config = {
    price = field.integer { 4, min = 0, doc = "Gold to recruit." },
    upkeep = field.integer { 2, min = 0, doc = "Gold for each wave that it is sent out." },
    speed = field.number { 2, min = 0, doc = "Cells a second, sideways." },
    climb_speed = field.number { 0.4, min = 0, doc = "Cells a second, on stairs." },
  },
  state = {
    home = field.entity {},
    slot = field.entity {},
    posted = false,
    stranded = false,
    queue = field.integer { doc = "The flight of stairs that it has, or waits for." },
    floor = field.integer { doc = "The row to which it wants the elevator." },
    riding = false,
  },
  tick = function(self)
    local soldier = self.soldier
    if soldier.posted or soldier.stranded or soldier.floor then return end
    if not self.walker or self:suspended() then return leave_queue(self) end
    local speed = soldier.queue and soldier.climb_speed or soldier.speed
    if not self.walker.to or walker.advance(self, speed) then set_off(self) end
  end,
  on = {
    despawned = leave_queue,
    ["core:died"] = function(self)
      local home = self.soldier.home
      if presence.on_board(home, "barracks") then
        home.barracks.roster = math.max(home.barracks.roster - 1, 0)
      end
      log.add(("One of your %ss has been killed."):format(info.name(self):lower()), { colour = "red" })
      self:despawn()
    end,
  },
}

on(weapons.FIRING, function(shot, shooter)
  if not shooter.slot then return end
  local crew, volleys = soldiers.present(shooter), shooter.slot.volleys
  shot.cancelled = #crew == 0
  local _, storey = shooter:cell()
  local volley = shot.damage + (volleys[math.min(#crew, #volleys)] or 0)
  shot.damage, shot.missiles = math.floor(volley * garrison.vantage(shooter, storey) + 0.5), #crew
  for _, soldier in ipairs(crew) do
    if soldier.look then soldier.look.face_x = shot.target:position() < shooter:position() and -1 or 1 end
  end
end)

on(run.PHASE_BEGAN, function(began)
  if began.phase == "defeat" then return end
  for _, soldier in ipairs(world.all "soldier") do
    soldier:despawn()
  end
  if began.phase ~= "attack" then return end

  local sent = {}
  for _, posting in ipairs(garrison.muster()) do
    local place = sent[posting.slot] or 0
    sent[posting.slot] = place + 1
    local lean, x, y = LEANS[place % #LEANS + 1], posting.barracks:cell()
    local values = {
      x = x + lean,
      y = y,
      owner = posting.slot.owner,
      soldier = { home = posting.barracks, slot = posting.slot },
      walker = { lean = lean },
    }
    if presence.on_board(posting.barracks, "barracks") then
      world.spawn(posting.barracks.barracks.recruits, values)
    end
  end
  for _, slot in ipairs(pieces.all "slot") do
    local warning = garrison.warning(slot)
    if warning then log.add(info.name(slot) .. ": " .. warning, { colour = "gold" }) end
  end
end)

-- A soldier whose floor or slot has fallen is out of the wave, but stays on the roster.
on(pieces.CHANGED, function()
  for _, soldier in ipairs(world.all "soldier") do
    local cell, slot = soldier.walker and soldier.walker.to, soldier.soldier and soldier.soldier.slot
    local footing = site.solid(soldier:cell()) and (not cell or site.solid(cell.x, cell.y))
    if soldier.soldier and (not footing or slot and not slot:alive()) then soldier:despawn() end
  end
end)

return soldiers
