-- Enemies take a shortest route to the wizard, break any room that lies on it, and strike when they get there.

local budget = require "tower.rules.budget"
local health = require "core.rules.health"
local pieces = require "tower.rules.pieces"
local presence = require "core.rules.presence"
local site = require "tower.rules.site"
local walker = require "tower.rules.walker"
local wizard = require "tower.rules.wizard"

local FALL_SPEED = 10
-- Ticks between looks at its route, for an enemy that is waiting to strike again.
local GLANCE = 6

local enemies = {}

enemies.STEPPED = event "stepped" {
  doc = "An enemy has finished a step; addressed to it.",
  fields = { x = field.integer {}, y = field.integer {} },
}

enemies.SEEKING = event "seeking" {
  doc = "An enemy is about to choose its next step; addressed to it. Change the cell that it makes for, which is the wizard's.",
  fields = { x = field.integer { required = true }, y = field.integer { required = true } },
}

trait "profile" {
  doc = "A way for enemies to move.",
  config = {
    navigation = field.reference { kind = "navigation", required = true },
    last_resort = field.reference { kind = "navigation", doc = "Used while the first has no route." },
    airborne = field.boolean { false, doc = "Enters at half the wizard's height, and clings to nothing." },
  },
}

---@param kind Entity|Prototype An enemy.
---@param x integer
---@param y integer
---@param goal Cell? By default the wizard's cell.
---@return Cell[]? route
function enemies.route(kind, x, y, goal)
  local profile = kind.enemy.profile.profile
  local to_x, to_y = wizard.get():cell()
  if goal then
    to_x, to_y = goal.x, goal.y
  end
  local route = grid.path(profile.navigation, x, y, to_x, to_y)
  return route or profile.last_resort and grid.path(profile.last_resort, x, y, to_x, to_y) or nil
end

---@param kind Prototype
---@param side "left"|"right"
---@return integer x
---@return integer y
function enemies.entrance(kind, side)
  local _, top = wizard.get():cell()
  return side == "left" and 0 or site.WIDTH - 1,
    kind.enemy.profile.profile.airborne and math.ceil(top / 2) or 0
end

---Turns its feet to whatever it will cling to after a step.
---@param self Entity
---@param from Cell
---@param to Cell
local function pose(self, from, to)
  local look = self.look
  if not look then return end
  local wall = site.solid(to.x + 1, to.y) and 1 or site.solid(to.x - 1, to.y) and -1
  local floor = to.y == 0 or site.solid(to.x, to.y - 1)
  look.animation, look.face_y = "walk", 0
  if to.x ~= from.x then look.face_x = to.x - from.x end
  if self.enemy.profile.profile.airborne then return end
  if wall and (to.x == from.x or not floor) then
    look.animation, look.face_x = to.y < from.y and "descend" or "climb", wall
  elseif not floor and site.solid(to.x, to.y + 1) then
    look.animation = "hang"
  end
end

---@param self Entity
---@param target Entity?
local function strike(self, target)
  local enemy = self.enemy
  if not (target and presence.on_board(target, "health")) then
    enemy.stuck = true
    return
  end
  enemy.striking = true
  if self.look then self.look.animation = "attack" end
  if enemy.struck and world.tick() < enemy.struck + world.ticks(enemy.reload) then return end
  enemy.struck = world.tick()
  health.hit(target, { damage = enemy.attack, by = self, kind = "strike" })
end

---@param self Entity
local function act(self)
  local mage_x, mage_y = wizard.get():cell()
  local goal = self:emit(enemies.SEEKING, { x = mage_x, y = mage_y })
  if not (self.walker and presence.on_board(self, "enemy")) then return end
  local enemy, x, y = self.enemy, self:cell()
  local route = enemies.route(self, x, y, goal) or enemies.route(self, x, y)
  -- With no route, what it clung to has collapsed.
  enemy.falling = (enemy.toppled or not route) and y > 0 and not site.solid(x, y - 1)
  enemy.toppled, enemy.stuck, enemy.striking = enemy.toppled and enemy.falling, false, false
  if enemy.falling then
    walker.step(self, { x = x, y = y - 1 })
  elseif not route then
    enemy.stuck = true
  elseif #route == 1 then
    strike(self, x == mage_x and y == mage_y and wizard.get() or nil)
  elseif site.solid(route[2].x, route[2].y) then
    strike(self, pieces.at("room", route[2].x, route[2].y))
  else
    walker.step(self, route[2])
    pose(self, route[1], route[2])
  end
end

---Keeps an enemy where it is for a while, once it has finished its step. It can still fall.
---@param enemy Entity
---@param seconds number
function enemies.pause(enemy, seconds)
  if presence.on_board(enemy, "enemy") then enemy.enemy.paused_until = world.tick() + world.ticks(seconds) end
end

---@param enemy table The trait.
---@return boolean
local function is_waiting(enemy)
  local now = world.tick()
  if enemy.toppled then return false end
  if enemy.paused_until and now < enemy.paused_until then return true end
  return enemy.striking and now % GLANCE ~= 0 and now < (enemy.struck or 0) + world.ticks(enemy.reload)
end

---Whether an enemy is still a threat: on the board, and able to move or to do harm.
---@param enemy Entity
---@return boolean
function enemies.is_coming(enemy)
  return enemy.walker ~= nil and not enemy.enemy.stuck and not enemy:suspended()
end

trait "enemy" {
  doc = "Comes in waves to kill the wizard. It also needs `walker` and `health`.",
  config = {
    profile = field.prototype { with = "profile", required = true },
    speed = field.number { 3, min = 0, doc = "Steps a second." },
    attack = field.integer { 1, min = 0 },
    reload = field.number { 1, min = 0, doc = "Seconds between blows." },
    bounty = field.integer { 0, min = 0, doc = "Gold for killing it." },
    waves = field.list { of = field.integer { min = 0 }, doc = "How many come in each wave." },
    growth = field.number { 0, min = 0, doc = "How many more come with each wave of endless play." },
    threat = field.number { min = 1, doc = "What one counts for in a warband; by default its health." },
  },
  state = {
    struck = field.integer { doc = "The tick of its last blow." },
    chilled_until = field.integer {},
    paused_until = field.integer {},
    last_hurt_by = field.prototype { with = "tower_tactic" },
    striking = false,
    falling = false,
    stuck = field.boolean { false, doc = "It has no way on, and nothing that it can harm." },
    toppled = field.boolean { false, doc = "Set it, and the enemy drops to the nearest roof or the ground." },
    slipped = field.boolean { false, doc = "A cornice or steam has thrown it down, and will not again." },
  },
  tick = function(self)
    if not self.walker or self:suspended() then return end
    if self.walker.to then
      if not walker.advance(self, self.enemy.falling and FALL_SPEED or self.enemy.speed) then return end
      local x, y = self:cell()
      self:emit(enemies.STEPPED, { x = x, y = y })
      if not (self.walker and presence.on_board(self, "enemy")) then return end
    end
    if not is_waiting(self.enemy) then act(self) end
  end,
  on = {
    ["core:died"] = function(self)
      local x, y = self:position()
      budget.earn(self.enemy.bounty)
      cue("slain", x, y, { bounty = self.enemy.bounty })
      self:despawn()
    end,
  },
}

validate "enemies" {
  run = function(problem)
    for _, kind in ipairs(prototypes.with "enemy") do
      if not (kind.walker and kind.health and kind.info) then
        problem('An enemy must extend "tower:enemy", and have `health` and `info`.', kind)
      end
    end
  end,
}

return enemies
