-- Uses classic, middleclass, bump, hump and Jumper as their own pages say to.
local Class = require "hump.class"
local Grid = require "jumper.grid"
local Object = require "classic"
local Pathfinder = require "jumper.pathfinder"
local Signal = require "hump.signal"
local Timer = require "hump.timer"
local bump = require "bump"
local middleclass = require "middleclass"
local vector = require "hump.vector"

local saved = state { heard = "", things = {} }

local function note(text)
  saved.heard = saved.heard .. text .. " "
end

local Point = Object:extend()
function Point:new(x)
  self.x = x
end
local Square = Point:extend()
function Square:area()
  return self.x * self.x
end

local Fruit = middleclass "Fruit"
Fruit.static.picked = 0
function Fruit:initialize()
  Fruit.static.picked = Fruit.picked + 1
end
local Lemon, Lime = middleclass("Lemon", Fruit), middleclass("Lime", Fruit)
Fruit:include {
  peel = function(self)
    return "peeled " .. self.class.name
  end,
}

local Cat = Class {
  __includes = Class {
    init = function(self, lives)
      self.lives = lives
    end,
  },
}

local walls, WALL, BALL = bump.newWorld(50), { name = "wall" }, { name = "ball" }
walls:add(WALL, 0, 0, 64, 256)
walls:add(BALL, 0, -100, 32, 32)

local map = { { 0, 1, 0, 1, 0 }, { 0, 1, 0, 1, 0 }, { 0, 1, 1, 1, 0 }, { 0, 0, 0, 0, 0 } }
local finder = Pathfinder(Grid(map), "JPS", 0)
finder:setMode "ORTHOGONAL"
local length_to = memo(function(x)
  return finder:getPath(1, 1, x, 4):getLength()
end)

Signal.register("rung", note)
Timer.every(4, function()
  note "four"
end)

trait "drifts" {
  state = { at = vector(0, 0) },
  tick = function(self)
    self.drifts.at.x = self.drifts.at.x + self.id
  end,
}
prototype "leaf" { drifts = {} }

command "walk" {
  check = function()
    if not (finder:getPath(1, 1, 5, 1) and Lime()) then return "no_way" end
  end,
  apply = function() end,
}

game {
  start = function()
    local things = saved.things
    things.leaves = { world.spawn "leaf", world.spawn "leaf" }
    things.square, things.lemon, things.cat = Square(3), Lemon(), Cat(9)
    things.space, things.timer, things.spark = bump.newWorld(16), Timer.new(), { at = vector(0, 0) }
    for place = 1, 3 do
      things.space:add({ name = "box" .. place }, 20 * place, 0, 10, 10)
    end
    things.space:add(things.leaves[1], 0, 0, 10, 10)
    things.finder = Pathfinder(Grid("....\n.##.\n....", true), "ASTAR", function(cell)
      return cell == "."
    end)
    things.timer:tween(4, things.spark, { at = { x = 8 } }, "in-out-quad", function()
      note "tweened"
    end)
    local rings = 0
    Timer.every(2, function()
      rings = rings + 1
      Signal.emit("rung", "ring" .. rings)
    end, 3)
  end,
}

local function cross()
  return "cross"
end

system "play" {
  run = function()
    local things, tick = saved.things, world.tick()
    Timer.update(1)
    things.timer:update(1)
    world.players()[1]:command "walk"
    local _, y, hits = walls:move(BALL, 0, -100 + 30 * tick)
    things.ball = y .. " " .. (hits[1] and hits[1].other.name or "free")
    for _, hit in ipairs((select(3, things.space:move(things.leaves[1], 20 * tick, 0, cross)))) do
      if not hit.overlaps then note(hit.other.name) end
    end
    things.lengths = { length_to(1 + tick % 5) }
    for _, name in ipairs(finder:getFinders()) do
      table.insert(things.lengths, finder:setFinder(name):getPath(1, 1, 5, 1 + tick % 4):getLength())
    end
    things.path = things.finder:setMode("ORTHOGONAL"):getPath(1, 1, 4, 1 + tick % 3)
  end,
}

-- selene: allow(unscoped_variables, unused_variable)
function report()
  local things, around = saved.things, 0
  for _ in finder:getGrid():around(finder:getGrid():getNodeAt(2, 2)) do
    around = around + 1
  end
  return table.concat({
    saved.heard .. things.ball,
    things.square:area() .. " " .. tostring(things.square:is(Point)),
    things.lemon:peel() .. " " .. tostring(things.lemon:isInstanceOf(Fruit)) .. " " .. Fruit.picked,
    things.cat.lives .. " " .. tostring(things.spark.at + things.leaves[2].drifts.at),
    things.lengths[1] .. " " .. things.lengths[2] .. " " .. things.path:getLength() .. " " .. around,
  }, "; ")
end
