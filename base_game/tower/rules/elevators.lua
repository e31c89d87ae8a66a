-- Elevators. Each unbroken shaft has one car, which serves its riders and then the nearest call.
-- A soldier calls it by setting `soldier.floor`, the row that he wants.

local lists = require "core.rules.lists"
local pieces = require "tower.rules.pieces"
local presence = require "core.rules.presence"
local run = require "tower.rules.run"
local site = require "tower.rules.site"
local walker = require "tower.rules.walker"

trait "shaft" {
  doc = "A cell of an elevator's shaft.",
  config = { car = field.prototype { with = "car", required = true } },
}

---@param x integer
---@param y integer
---@return boolean
local function is_shaft(x, y)
  return grid.get(site.SHAFTS, x, y) ~= 0
end

---@param self Entity
---@return Entity[] callers The soldiers who wait in its shaft.
local function callers(self)
  return lists.filter(world.all "soldier", function(other)
    local x, y = other:cell()
    local waiting = other.soldier.floor and not other.soldier.riding and not other:suspended()
    return waiting and x == self:cell() and y >= self.car.bottom and y <= self.car.top
  end)
end

---@param self Entity
---@param x number
---@param y number
local function stand(self, x, y)
  self:set_position(x + (self.walker and self.walker.lean or 0), y)
end

---@param rider Entity
---@return boolean
local function rides(rider)
  return rider.soldier ~= nil and rider.soldier.riding and rider:alive()
end

---Lets riders off and on, and sets off for the nearest floor that is wanted.
---@param self Entity
local function stop_at_floor(self)
  local car, x, y = self.car, self:cell()
  local riders, wanted = {}, {}
  for _, rider in ipairs(lists.filter(car.riders, rides)) do
    if rider.soldier.floor == y then
      rider.soldier.floor, rider.soldier.riding = nil, false
    else
      riders[#riders + 1] = rider
    end
  end
  for _, caller in ipairs(callers(self)) do
    local _, floor = caller:cell()
    if floor == y and #riders < car.capacity then
      riders[#riders + 1], caller.soldier.riding = caller, true
    else
      wanted[#wanted + 1] = floor
    end
  end
  car.riders = riders
  if #riders > 0 then wanted = lists.map(riders, function(rider)
    return rider.soldier.floor
  end) end
  local goal = lists.least(wanted, function(floor)
    return floor ~= y and math.abs(floor - y) or nil
  end)
  if goal then walker.step(self, { x = x, y = goal > y and y + 1 or y - 1 }) end
end

trait "car" {
  doc = "Carries soldiers up and down a shaft. It also needs `walker`.",
  config = {
    capacity = field.integer { 6, min = 1 },
    speed = field.number { 2, min = 0, doc = "Cells a second." },
  },
  state = { bottom = 0, top = 0, riders = field.list { of = field.entity {} } },
  tick = function(self)
    if run.phase() ~= "attack" or not self.walker or self:suspended() then return end
    local arrived = not self.walker.to or walker.advance(self, self.car.speed)
    local x, y = self:position()
    for _, rider in ipairs(self.car.riders) do
      if rides(rider) then stand(rider, x, y) end
    end
    if arrived then stop_at_floor(self) end
  end,
}

---Gives each shaft a new car at its foot. After a collapse, riders step out where they are and think again.
local function refit()
  for _, car in ipairs(world.all "car") do
    car:despawn()
  end
  for _, soldier in ipairs(world.all "soldier") do
    if soldier.soldier.floor then
      stand(soldier, soldier:cell())
      soldier.soldier.floor, soldier.soldier.riding = nil, false
    end
  end
  for _, piece in ipairs(pieces.all "shaft") do
    local x, bottom = piece:cell()
    if presence.on_board(piece, "shaft") and not is_shaft(x, bottom - 1) then
      local top = bottom
      while is_shaft(x, top + 1) do
        top = top + 1
      end
      world.spawn(piece.shaft.car, { x = x, y = bottom, car = { bottom = bottom, top = top } })
    end
  end
end

on(pieces.CHANGED, { phase = "shape" }, refit)
