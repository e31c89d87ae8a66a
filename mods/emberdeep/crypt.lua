-- The floors: digging one, lighting its braziers, and going down.
local chance = require "core.rules.chance"
local health = require "core.rules.health"
local lists = require "core.rules.lists"

local PLOT, GUARDIANS = 13, { [4] = "lich", [8] = "king" }
local GROUND, ROCK = layer "ground" { holds = "prototypes" }, layer "rock" {}
local saved = state { floor = 0, unlit = 0, slain = 0, guardian = false }
local crypt = { FLOORS = 8, HEROES = query { with = "hero" }, saved = saved }
crypt.WALK = navigation "walk" { blocked_by = ROCK, directions = 8 }
crypt.EYES = vision "eyes" { blocked_by = ROCK }

---@param from Cell
---@param to Cell
---@param ground "floor"|"wall"
local function lay(from, to, ground)
  for y = from.y, to.y do
    for x = from.x, to.x do
      grid.set(ROCK, x, y, ground == "wall" and 1 or 0)
      grid.set(GROUND, x, y, ground)
    end
  end
end

---@param columns integer Of plots. Each has a room, joined to the one above it, to its left, or both.
---@return Cell[] middles
local function dig_rooms(columns)
  grid.resize(columns * PLOT + 1, 3 * PLOT + 1)
  lay({ x = 0, y = 0 }, { x = columns * PLOT, y = 3 * PLOT }, "wall")
  local rooms = {}
  for index = 0, 3 * columns - 1 do
    local x, y = index % columns * PLOT + 6, math.floor(index / columns) * PLOT + 6
    local wide, tall, way = math.random(3, 5), math.random(3, 5), math.random(5)
    local left, above = x > PLOT and rooms[index], rooms[index + 1 - columns]
    rooms[index + 1] = { x = x, y = y }
    lay({ x = x - wide, y = y - tall }, { x = x + wide + 1, y = y + tall + 1 }, "floor")
    if left and (way <= 3 or not above) then lay(left, { x = x + 1, y = y + 1 }, "floor") end
    if above and (way >= 3 or not left) then lay(above, { x = x + 1, y = y + 1 }, "floor") end
    for corner = 0, math.min(wide, tall) > 3 and 3 or -1 do
      local pillar = { x = x - 2 + corner % 2 * 5, y = y - 2 + math.floor(corner / 2) * 5 }
      lay(pillar, pillar, "wall")
    end
  end
  return rooms
end

---@param around Entity
---@param count integer
---@param kind Name? With none, any monsters that belong this deep.
---@return Entity last
function crypt.summon(around, count, kind)
  local x, y = around:position()
  local kinds, monster = lists.filter(prototypes.with "monster", function(each)
    return each.monster.from <= saved.floor
  end)
  for index = 1, count do
    local way = math.tau * (index + math.random()) / count
    local at_x, at_y = grid.nearest_open(crypt.WALK, x + 3.4 * math.cos(way), y + 3.4 * math.sin(way))
    monster = world.spawn(kind or kinds[math.random(#kinds)], { x = at_x, y = at_y, team = 2 })
    monster.monster.ready = world.tick() + world.ticks(1)
    cue("rise", monster:position())
  end
  return monster
end

function crypt.descend()
  if saved.floor == crypt.FLOORS then return world.finish { result = "won", floor = saved.floor } end
  local heroes = world.all "hero"
  world.reset { keep = heroes }
  saved.floor, saved.unlit = saved.floor + 1, math.min(3 + math.floor(saved.floor / 2), 5)
  local rooms = chance.shuffled(dig_rooms(saved.floor < 4 and 3 or 4))
  local start = table.remove(rooms)
  for index, room in ipairs(rooms) do
    local prize = index <= 1 + saved.unlit and "brazier" or index % 2 == 0 and "oil" or "potion"
    crypt.summon(world.spawn(index == 1 and "hatch" or prize, room), math.ceil(saved.floor / 3) + #heroes)
  end
  for index, hero in ipairs(heroes) do
    hero:set_position(start.x + (index - 1) % 2, start.y + math.floor((index - 1) / 2))
    health.heal(hero, 4)
    hero.hero.offer = saved.floor > 1 and { unpack(chance.shuffled(prototypes.with "boon"), 1, 3) }
  end
end

trait "brazier" {
  doc = "A torch lights it, which wakes the dead. Once it burns, it feeds torches.",
  config = { lit = false },
  tick = function(self)
    local near = self:within(crypt.HEROES, self.brazier.lit and 2 or 1.1)
    for _, hero in ipairs(near) do
      hero.hero.fuel = math.min(hero.hero.fuel + 2, hero.hero.torch)
    end
    if self.brazier.lit or not near[1] then return end
    self:become "fire"
    cue("kindle", self:position())
    crypt.summon(self, 2 + math.floor(saved.floor / 2) + #world.all "hero")
    saved.unlit = saved.unlit - 1
    saved.guardian = saved.unlit == 0
      and GUARDIANS[saved.floor]
      and crypt.summon(self, 1, GUARDIANS[saved.floor])
  end,
}

trait "stairs" {
  doc = "They open when every brazier burns and the floor's guardian is dead.",
  tick = function(self)
    if saved.unlit > 0 or saved.guardian then return end
    if self.prototype:is "hatch" then return self:become "stairs" end
    if self:nearest(crypt.HEROES, 0.8) then crypt.descend() end
  end,
}

game {
  title = "Emberdeep",
  tick_rate = 30,
  setup = {
    players = field.integer { 1, min = 1, max = 4, doc = "Heroes. All but the first take a gamepad." },
    bots = field.integer { 0, min = 0, max = 3, doc = "How many of them the computer plays." },
  },
  start = function(setup)
    for seat = 1, setup.players do
      local bot = seat > math.max(setup.players - setup.bots, 1) and "delver" or nil
      local player = world.add_player("player", { team = 1, bot = bot })
      player.delver.hero = world.spawn("hero", { owner = player })
    end
    crypt.descend()
  end,
}

return crypt
